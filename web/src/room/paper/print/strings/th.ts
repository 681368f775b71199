// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "print.paper": "กระดาษ",
  "print.count": "จำนวนใบที่ไม่ซ้ำกัน",
  "print.easier": "ในจำนวนนี้เป็นแบบง่ายกี่ใบ",
  "print.easierAtMost": "พิมพ์ตัวเลขตั้งแต่ 0 ถึง {count}",
  "print.easierRange": "แบบง่ายใบที่ {first} ถึง {last} อยู่ในห้องแล้ว",
  "print.highestEasier": "เลขที่สูงสุดที่เกิน 500 ถ้ามีใบแบบง่าย",
  "print.new": "พิมพ์ใบบิงโกใหม่พร้อมใบคนขาน",
  "print.callCards": "พิมพ์บัตรคำสำหรับชูให้ดูด้วย",
  "print.own": "พิมพ์บัตรของฉัน",
  "print.callerSheet": "ใบคนขาน",
  "print.perPage": "จำนวนใบต่อหน้า",
  "print.pictures": "ใส่รูปในใบบิงโก",
  "print.set": "ชุด {set}",
} satisfies typeof en;
