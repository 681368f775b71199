// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  tagline: "ฟังเสียง หาตัวอักษร เรียงครบห้าช่องก็ชนะ",

  "home.quickPlay": "เล่นเลย",
  "home.quickPlayAbout": "เล่นคนเดียว เริ่มได้ทันที",
  "home.sameScreen": "เล่นด้วยกัน",
  "home.sameScreenAbout": "1–4 คน บนเครื่องเดียวกัน",
  "home.online": "ออนไลน์",
  "home.onlineAbout": "สร้างห้องหรือเข้าร่วมห้อง",
  "home.resume": "เล่นต่อในชื่อ {name}",
  "home.notices": "สัญญาอนุญาต",
  "home.version": "รุ่น {version}",
  "home.feedback": "ติชม",

  "setup.yourName": "ชื่อของคุณ",
  "setup.player": "ผู้เล่น {number}",
  "setup.addPlayer": "เพิ่มผู้เล่น",
  "setup.removePlayer": "ลบผู้เล่น {number}",
  "setup.room": "ห้อง {code}",
  "setup.joinOrCreate": "เข้าร่วมหรือสร้างห้อง",
  "setup.joinRoom": "เข้าร่วมห้อง",
  "setup.newRoom": "ห้องใหม่",
  "setup.join": "เข้าร่วม",
  "setup.create": "สร้างห้อง",

  "connection.rejoining": "กำลังกลับเข้าห้อง…",

  "room.ended.replaced": "ที่นั่งนี้กำลังเล่นอยู่ในแท็บอื่น",
  "room.ended.closed": "ห้องนี้ปิดแล้ว",
  "room.ended.expired": "ห้องนี้ไม่มีคนใช้นานเกินไป จึงถูกลบแล้ว",
  "room.ended.damaged": "ข้อมูลของห้องนี้เสียหาย กรุณาสร้างห้องใหม่",
  "room.ended.lost": "ที่นั่งของคุณไม่อยู่แล้ว ห้องอาจปิดหรือเริ่มเกมใหม่ไปแล้ว",
  "room.playHere": "เล่นที่แท็บนี้แทน",
  "room.joinAgain": "เข้าร่วมอีกครั้ง",
  "room.ended.removed": "เจ้าของห้องนำคุณออกจากห้องแล้ว",
  "room.ended.revoked": "ลิงก์จอใหญ่นี้ใช้ไม่ได้แล้ว ขอลิงก์ใหม่จากเจ้าของห้อง",
  "room.ended.locked": "ห้องนี้ล็อกอยู่",
  "room.ended.full": "ห้องนี้เต็มแล้ว",
  "room.ended.failed": "เริ่มเกมในเครื่องนี้ไม่ได้ แต่เกมยังบันทึกอยู่",

  "watch.offer": "ดูอย่างเดียว",

  "nickname.offer": "สุ่มชื่อเล่น",

  "loto.together": "เล่นด้วยกันออนไลน์",
  "loto.togetherAbout": "ทุกคนใช้โทรศัพท์ของตัวเอง",
  "loto.card": "บัตรอย่างเดียว",
  "loto.cardAbout": "มีคนอื่นจับเลขให้",
  "loto.caller": "คนขานอย่างเดียว",
  "loto.callerAbout": "สำหรับคนที่เล่นบัตรกระดาษ",

  "class.title": "สอน",
  "class.about": "ครูเป็นคนขาน เสียงออกจากจอใหญ่ และปิดแชต",

  "lesson.title": "บทเรียน",
  "lesson.alone": "เล่นคนเดียว",
  "lesson.broken": "ลิงก์บทเรียนไม่สมบูรณ์ หรือมาจากรุ่นใหม่กว่า",
} satisfies typeof en;
