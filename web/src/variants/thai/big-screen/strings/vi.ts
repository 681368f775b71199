// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default { "reveal.howToRead": "Cách đọc" } satisfies typeof en;
