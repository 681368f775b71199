// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "print.paper": "กระดาษ",
  "print.count": "จำนวนกระดานที่ไม่ซ้ำกัน",
  "print.easier": "ในจำนวนนี้เป็นกระดานแบบง่าย",
  "print.easierAtMost": "พิมพ์ตัวเลขตั้งแต่ 0 ถึง {count}",
  "print.easierRange": "กระดานแบบง่ายใบที่ {first} ถึง {last} อยู่ในห้องแล้ว",
  "print.highestEasier": "เลขของกระดานแบบง่ายใบสุดท้าย ถ้ามี (501 ขึ้นไป)",
  "print.new": "พิมพ์กระดานใหม่พร้อมใบคนขาน",
  "print.callCards": "พิมพ์บัตรสำหรับชูให้ดูด้วย",
  "print.own": "พิมพ์บัตรของฉัน",
  "print.callerSheet": "ใบคนขาน",
  "print.perPage": "จำนวนกระดานต่อหน้า",
  "print.pictures": "ใส่รูปในกระดาน",
  "print.set": "ชุด {set}",
} satisfies typeof en;
