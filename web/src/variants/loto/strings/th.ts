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
  "cards.dropAsk": "รอยกาจะหายไป",
  "cards.ownAsk": "บัตรที่นำเข้าไว้จะหายไป",
  "cards.putAway": "ลดจำนวนบัตร",
  "cards.replace": "แทนที่บัตร",
  "cards.needNetwork": "ต้องต่อเครือข่ายจึงจะเปลี่ยนบัตรได้ รอยกายังอยู่ครบ",
  "cards.badCrosses": "รอยกาในไฟล์ไม่ตรงกับเลขบนบัตร",
  "cards.cameClean": "นำเข้าบัตรโดยไม่มีรอยกา เพราะเกมนี้เป็นเกมใหม่",
  "cards.import": "นำเข้า",
  "cards.saveImage": "บันทึกรูป",
  "cards.saveJson": "บันทึกไฟล์",
  "cards.menu": "เปลี่ยน นำเข้า หรือบันทึก",
} satisfies typeof en;
