// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "paper.title": "กระดานกระดาษ",
  "paper.about": "สำหรับคนที่ไม่มีโทรศัพท์ ทุกใบมีเลขที่ไว้ตรวจเมื่อมีคนชนะ",
  "paper.inRoom": "ใบที่ 1 ถึง {count} ของชุด {set} อยู่ในห้องแล้ว",
  "paper.useEarlier": "ใช้ {count} ใบที่พิมพ์ไว้ ชุด {set}",
  "paper.howManyMore": "พิมพ์เพิ่มกี่ใบ",
  "paper.printMore": "พิมพ์กระดานเพิ่ม",
  "paper.printAgain": "พิมพ์ทั้งหมดอีกครั้ง",
  "paper.haveSome": "มีกระดานที่พิมพ์ไว้แล้ว",
  "paper.setCode": "รหัสชุดบนกระดาน",
  "paper.highest": "เลขที่สูงสุด",
  "paper.use": "ใช้กระดานชุดนี้",
  "paper.compare": "นี่คือใบที่ 1 ถ้าไม่ตรงกับของคุณ แสดงว่าเป็นคนละชุดหรือคนละบทเรียน ให้นำออกแล้วลองใหม่",
  "paper.same": "ตรงกัน",
  "paper.remove": "นำออก",
  "paper.removeAsk": "นำกระดานกระดาษออกจากห้องนี้ไหม ใส่รหัสชุดเพื่อนำกลับมาได้",
  "paper.number": "ใบที่",
  "paper.name": "ชื่อ (ไม่ใส่ก็ได้)",
  "paper.checkIt": "ตรวจ",
  "paper.notStarted": "เกมยังไม่เริ่ม",
  "paper.notCalled": "ยังไม่ได้ขาน: {symbols}",
  "paper.takeBack": "ยกเลิก",
  "paper.near": "ใบไหนใกล้ชนะ (เห็นเฉพาะคุณ)",
  "paper.complete": "ครบแล้ว ({count})",
  "paper.waiting": "ขาดอีกหนึ่ง ({count})",
  "paper.notHosted":
    "รหัสนี้ใช้ตรวจกระดานชุด {set} ให้สแกนด้วยเครื่องของเจ้าของห้องที่ใส่ชุดนี้ไว้แล้ว หรือบอกเลขที่ของคุณกับเจ้าของห้อง",
} satisfies typeof en;
