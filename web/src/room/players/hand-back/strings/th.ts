export default {
  "handBack.title": "คืนที่นั่ง",
  "handBack.twin": "{player} คือ {seat} ที่ใช้อีกเครื่องหรือเปล่า",
  "handBack.help": "ผู้เล่นที่ใช้อีกเครื่องเข้าห้องด้วยชื่อใดก็ได้ แล้วจะได้ชื่อ กระดาน และคำตอบเดิมคืน",
  "handBack.seat": "ที่นั่งของใคร",
  "handBack.player": "ตอนนี้เข้ามาด้วยชื่ออะไร",
  "handBack.choose": "เลือก…",
  "handBack.do": "คืนให้",
};
