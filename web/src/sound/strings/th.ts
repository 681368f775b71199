// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "game.replay": "ฟังอีกครั้ง",

  "sound.tap": "แตะเพื่อเปิดเสียง",
  "sound.cantHear": "ไม่ได้ยินใช่ไหม",
  "sound.cantHear.volume": "เพิ่มเสียง และดูว่าต่อหูฟังหรือลำโพงบลูทูธอยู่หรือไม่",
  "sound.cantHear.silent": "ถ้าใช้ iPhone หรือ iPad ให้ปิดโหมดปิดเสียง",
  "sound.cantHear.again": "ฟังอีกครั้ง",
  "sound.cantHear.robot": "ใช้เสียงหุ่นยนต์ ซึ่งดังแม้อยู่ในโหมดปิดเสียง",
  "sound.cantHear.clue": "แสดงคำใบ้ทุกครั้งที่ขาน",
  "sound.cantHear.elsewhere": "เกมนี้เสียงขานมาจากคนขานหรือจอใหญ่ ไม่ได้ออกจากเครื่องนี้",
  "sound.slow": "ฟังแบบช้า",
  "sound.noVoice.th": "เครื่องนี้ไม่มีเสียงอ่านภาษาไทย จึงใช้เสียงหุ่นยนต์พร้อมคำใบ้",
  "sound.noVoice.vi": "เครื่องนี้ไม่มีเสียงภาษาเวียดนาม จึงจะแสดงคำใบ้แทน",
  "sound.noVoice.en": "เครื่องนี้ไม่มีเสียงภาษาอังกฤษ จึงแสดงคำใบ้แทน",
} satisfies typeof en;
