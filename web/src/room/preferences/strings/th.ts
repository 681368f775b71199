// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "preferences.theme": "ธีม",
  "preferences.theme.auto": "อัตโนมัติ",
  "preferences.theme.light": "สว่าง",
  "preferences.theme.dark": "มืด",
  "preferences.textSize": "ขนาดตัวอักษร",
  "preferences.textSize.normal": "ปกติ",
  "preferences.textSize.large": "ใหญ่",
  "preferences.textSize.larger": "ใหญ่มาก",
  "preferences.effects": "เสียงประกอบ",
  "preferences.haptics": "การสั่น",
  "preferences.clue": "แสดงคำใบ้เสมอ (สำหรับผู้ที่ไม่ได้ยิน)",
  "preferences.stayAwake": "เปิดหน้าจอค้างไว้ระหว่างเล่น",
  "preferences.stayAwake.insecure":
    "หน้าเว็บที่เป็น HTTP ธรรมดาเปิดหน้าจอค้างไว้ไม่ได้ โปรดตั้งเวลาปิดหน้าจอให้นานขึ้นในการตั้งค่าของเครื่อง",
  "preferences.stayAwake.unsupported":
    "เบราว์เซอร์นี้เปิดหน้าจอค้างไว้ไม่ได้ โปรดตั้งเวลาปิดหน้าจอให้นานขึ้นในการตั้งค่าของเครื่อง",
  "preferences.calm": "ลดการเคลื่อนไหว",
  "preferences.cardColour": "สีบัตรโลโต",
  "preferences.colours": "เขียว,แดง,ส้ม,เหลือง,เขียวอ่อน,ฟ้า,น้ำเงิน,ม่วง,ชมพู,น้ำตาล",

  "statistics.title": "สถิติของคุณ",
  "statistics.none": "สถิติจะแสดงที่นี่หลังเล่นเกมแรก",
  "statistics.games": "จำนวนเกม",
  "statistics.wins": "ชนะ",
  "statistics.calls": "จำนวนครั้งที่ขานจนบิงโก (เฉลี่ย)",
  "statistics.fewest": "น้อยที่สุด",
  "statistics.clear": "ล้างสถิติ",
  "statistics.clearAsk": "ล้างสถิติในเครื่องนี้ไหม",
} satisfies typeof en;
