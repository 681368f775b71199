// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "game.replay": "ฟังอีกครั้ง",

  "sound.tap": "แตะเพื่อเปิดเสียง",
  "sound.slow": "ฟังแบบช้า",
  "sound.noVoice.th": "เครื่องนี้ไม่มีเสียงอ่านภาษาไทย จึงใช้เสียงหุ่นยนต์พร้อมคำใบ้",
  "sound.noVoice.vi": "เครื่องนี้ไม่มีเสียงอ่านภาษาเวียดนาม จึงใช้เสียงหุ่นยนต์",
  "sound.noVoice.viWords": "เครื่องนี้ไม่มีเสียงภาษาเวียดนาม จึงจะแสดงคำใบ้แทน",
  "sound.noVoice.en": "อุปกรณ์นี้ไม่มีเสียงภาษาอังกฤษ จึงแสดงคำใบ้แทน",
} satisfies typeof en;
