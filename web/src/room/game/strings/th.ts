// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "friends.title": "ผู้เล่นคนอื่น",
  "friends.calling": "กำลังขาน",
  "friends.thinking": "กำลังคิด",
  "friends.answered": "ตอบแล้ว",
  "friends.right": "ตอบถูก",

  "ending.won": "มีผู้ชนะแล้ว",
  "ending.standings": "อันดับ",
  "ending.practise": "ควรฝึกเพิ่ม",
  "ending.noMistakes": "ไม่ผิดเลย!",
  "ending.forSecond": "เล่นต่อเพื่อชิงที่สอง",
  "ending.seeBoard": "ดูกระดาน",
  "ending.ask": "ขอเล่นอีกครั้ง",
  "ending.asked": "ขอแล้ว รอ {name} เริ่มเกม",
  "ending.wantAnother": "อยากเล่นอีกครั้ง:",
} satisfies typeof en;
