// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "pictures.visitor": "ส่งรูปของคุณผ่านลิงก์ที่แชร์ไม่ได้ ผู้เล่นจะเห็นความหมายแทน",
  "pictures.full": "เซิร์ฟเวอร์มีที่ไม่พอสำหรับรูปทั้งหมดของคุณ ผู้เล่นจะเห็นความหมายแทน",
  "pictures.notStored": "เบราว์เซอร์นี้เก็บรูปไม่ได้ โปรดเพิ่มพื้นที่ว่างแล้วใส่รูปอีกครั้ง",
  "pictures.damaged": "รูปที่เสียและไม่ได้นำเข้า: {count}",
  "pictures.notInLink": "ลิงก์ใส่รูปของคุณเองไม่ได้ จึงแสดงความหมายของคำแทนรูป",
  "pictures.notInLink.listen": "บางคำยังไม่ได้ใส่ความหมาย จึงเล่นด้วยการฟังแทน",
  "pictures.inFile": "ไฟล์นี้มีรูปของคุณอยู่ด้วย",
} satisfies typeof en;
