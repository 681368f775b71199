// Model-written; no native speaker has reviewed it.
import type en from "./en";

export default {
  "sound.tap": "แตะเพื่อเปิดเสียง",
  "sound.check": "ทดสอบเสียง",
  "sound.noVoice.th": "เครื่องนี้ไม่มีเสียงอ่านภาษาไทย จึงแสดงคำใบ้แทน",
  "sound.noVoice.vi": "เครื่องนี้ไม่มีเสียงอ่านภาษาเวียดนาม ให้ดูตัวเลขแทน",
} satisfies typeof en;
