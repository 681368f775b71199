// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "clue.whichTone": "Thanh điệu nào?",
  "clue.beginsWith": "Bắt đầu bằng",
  "clue.helped": "Tính là có trợ giúp",
  "letter.short": "nguyên âm ngắn",
  "letter.long": "nguyên âm dài",
  "letter.mid": "nhóm trung",
  "letter.high": "nhóm cao",
  "letter.low": "nhóm thấp",
} satisfies typeof en;
