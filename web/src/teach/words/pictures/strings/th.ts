// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "picture.add": "เพิ่มรูป",
  "picture.help": "ตั้งชื่อไฟล์รูปตามคำหรือความหมาย แล้วเพิ่มทั้งหมดในครั้งเดียว",
  "picture.for": "รูปของ {word}",
  "picture.forRow": "รูปของแถวที่ {number}",
  "picture.choose": "เลือกไฟล์",
  "picture.take": "ถ่ายรูป",
  "picture.remove": "เอารูปออก",
  "picture.dropOrPaste": "หรือลากรูปมาวาง หรือวางรูปที่คัดลอกไว้ที่นี่",
  "picture.private": "เก็บเฉพาะสำเนาขนาดเล็ก ไม่มีสถานที่หรือวันที่ถ่าย",
  "picture.search": "ค้นหารูปที่มีให้",
  "picture.searchHint": "แมว, cat, mèo",
  "picture.notFound": "ไม่มีรูปนี้ให้เลือก ใช้รูปของคุณเองได้",
  "picture.yours": "รูปของคุณ",
  "picture.yours.one": "รูปของคุณ รูปที่ {number}",
  "picture.ours": "รูปที่มีให้",
  "picture.working": "กำลังเพิ่มรูป…",
  "picture.matched": "จับคู่รูปกับคำตามชื่อไฟล์แล้ว {count} รูป",
  "picture.newRows": "มี {count} รูปอยู่ในแถวใหม่ โปรดตรวจคำ",
  "picture.unreadable": "เบราว์เซอร์นี้เปิด {names} ไม่ได้ โปรดบันทึกเป็น JPEG หรือ PNG หรือจับภาพหน้าจอแทน",
  "picture.tooLarge": "{names} ใหญ่กว่า {limit} MB",
  "picture.tooMany": "บทเรียนหนึ่งมีรูปของคุณเองได้ไม่เกิน {limit} รูป จึงมีบางรูปที่ไม่ได้เพิ่ม",
} satisfies typeof en;
