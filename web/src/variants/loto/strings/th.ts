// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "loto.kinh": "Kinh! ชนะแล้ว",
  "loto.crossFreely": "กาเลขที่ได้ยิน",
  "loto.noNumberYet": "ยังไม่ได้จับเลข",
  "loto.undo": "เลิกทำ",
  "loto.redo": "ทำซ้ำ",
  "loto.masterBoard": "กระดานรวม",
  "loto.drawOrder": "ลำดับที่",
  "loto.takeBack": "ยกเลิก {number}",
  "loto.enter": "ใส่ตัวเลข",
  "loto.number": "เลขที่จับได้",
  "loto.call": "ขาน",
  "loto.lastCalled": "ล่าสุด: {number}",
  "loto.notANumber": "ใส่เลข 1 ถึง 90",

  "cards.title": "บัตร",
  "cards.count": "จำนวนบัตร",
  "cards.swap": "เปลี่ยนใบ",
  "cards.wipe": "ล้างรอยกา",
  "cards.dropAsk": "รอยกาบนบัตรใบนี้จะหายไป",
  "cards.import": "นำเข้า",
  "cards.saveImage": "บันทึกรูป",
  "cards.saveJson": "บันทึกไฟล์",
} satisfies typeof en;
