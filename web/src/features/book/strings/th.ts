// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "book.problem.full":
    "บันทึกไม่ได้ เพราะพื้นที่ของเบราว์เซอร์เต็ม ส่งออกสมุดประจำชั้นก่อน แล้วเพิ่มพื้นที่ว่างหรือลบชั้นเรียนเก่า",
  "book.problem.blocked": "เบราว์เซอร์นี้ไม่ให้บันทึกสมุดประจำชั้น โปรดอนุญาตให้เว็บนี้เก็บข้อมูล หรือออกจากโหมดส่วนตัว",
  "book.problem.newer": "เกมรุ่นใหม่กว่าเปิดสมุดประจำชั้นไว้ โปรดโหลดหน้านี้ใหม่",
  "book.title": "สมุดประจำชั้น",
  "book.class": "ชั้นเรียน",
  "book.noClass": "ไม่ระบุชั้น",
} satisfies typeof en;
