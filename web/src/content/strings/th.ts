// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "clue.whichTone": "เสียงวรรณยุกต์อะไร",
  "clue.beginsWith": "ขึ้นต้นด้วย",
  "clue.helped": "นับว่ามีตัวช่วย",
  "letter.short": "สระเสียงสั้น",
  "letter.long": "สระเสียงยาว",
  "letter.mid": "อักษรกลาง",
  "letter.high": "อักษรสูง",
  "letter.low": "อักษรต่ำ",
} satisfies typeof en;
