// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "report.empty": "ยังไม่มีคำตอบ",
  "report.heatMap": "ความถูกต้องรายคนและรายข้อ",
  "report.byTone": "ตอบถูก แยกตามเสียงวรรณยุกต์",
  "report.roman": "คำอ่านอักษรโรมัน",
  "report.meaning": "ความหมาย",
  "report.right": "ถูก",
  "report.answered": "ตอบ",
  "report.asked": "ถาม",
  "report.percent": "% ถูก",
  "report.everyone": "ทั้งห้อง",
  "report.confusions": "สับสนบ่อยที่สุด",
  "report.confusion": "{symbol} ตอบเป็น {chosen} ×{count}",
  "report.playMissed": "เล่นอีกครั้งกับตัวที่ตอบผิด",
  "report.export": "ส่งออก CSV",
} satisfies typeof en;
