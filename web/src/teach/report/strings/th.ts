// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "report.empty": "ยังไม่มีคำตอบ",
  "report.heatMap": "ความถูกต้องรายคนและรายข้อ",
  "report.byTone": "ตอบถูก แยกตามเสียงวรรณยุกต์",
  "report.roman": "คำอ่านอักษรโรมัน",
  "report.meaning": "ความหมาย",
  "report.answered": "ตอบ",
  "report.helpedKey": "* ถูกโดยมีตัวช่วย: คำใบ้บอกคำตอบหรือใช้กระดานแบบง่าย จึงไม่นับเป็นความก้าวหน้าของนักเรียน",
  "report.confusions": "สับสนบ่อยที่สุด",
  "report.confusion": "{symbol} ตอบเป็น {chosen} ×{count}",
  "report.playMissed": "เล่นอีกครั้งกับตัวที่ตอบผิด",
  "report.export": "ส่งออก CSV",
  "report.key": "ช่องว่างคือไม่ได้ถาม เพราะนักเรียนออฟไลน์หรือยังไม่ได้เข้าห้อง",
  "report.csvKey": "คำอธิบาย: ตัวเลขใต้แต่ละข้อคือ % ที่ถูกจากที่ถาม – คือไม่ได้ตอบ ช่องว่างคือไม่ได้ถาม",
} satisfies typeof en;
