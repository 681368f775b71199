// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "levels.title": "กระดานแบบง่าย",
  "levels.about": "แตะชื่อเพื่อให้นักเรียนคนนั้นได้กระดานที่เล็กลงและมีรูป ทุกคนฟังคำขานเดียวกัน มีแต่ครูที่เห็นรายชื่อนี้",
  "levels.kept": "สมุดประจำชั้นจะจำไว้ใช้กับเกม การบ้าน และการพิมพ์",
  "levels.nobody": "ชื่อจะขึ้นที่นี่เมื่อนักเรียนเข้าห้อง",
  "levels.nextGame": "รูปจะขึ้นทันที ส่วนกระดานที่เล็กลงจะได้ในเกมถัดไป",
  "levels.link": "ลิงก์สำหรับกระดานแบบง่าย",
  "levels.linkAbout": "ส่งลิงก์นี้ให้เฉพาะ {names} ลิงก์ของทั้งห้องไม่บอกว่าใครได้กระดานแบบง่าย",
} satisfies typeof en;
