// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "letter.short": "สระเสียงสั้น",
  "letter.long": "สระเสียงยาว",
  "letter.mid": "อักษรกลาง",
  "letter.high": "อักษรสูง",
  "letter.low": "อักษรต่ำ",
} satisfies typeof en;
