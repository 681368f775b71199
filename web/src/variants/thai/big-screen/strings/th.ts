// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default { "reveal.howToRead": "วิธีอ่าน" } satisfies typeof en;
