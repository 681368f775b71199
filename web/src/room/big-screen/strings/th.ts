// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "show.scan": "สแกนเพื่อเล่น",
  "show.nobodyYet": "ใครจะมาเป็นคนแรก",
  "show.listen": "ฟังนะ!",
  "show.ready": "เตรียมตัว!",
  "show.gotIt": "ถูก {count} จาก {total}",
  "show.allRight": "ทุกคำตอบถูกต้อง!",
  "show.tricky": "ข้อนี้ยากจัง!",
  "show.wellDone": "เก่งมากทุกคน!",
  "show.nextRound": "ต่อไป: รอบที่ {round} จาก {total}",
  "show.thanks": "ขอบคุณที่มาเล่นด้วยกัน!",
  "show.stars": "ดาว {count} ดวง",
  "show.practise": "มาฝึกกัน",
  "show.bag": "ฟังคนขานเลข",
  "show.checking": "กำลังตรวจใบที่ {number}",
  "show.notCalled": "ยังไม่ได้ขาน:",
  "show.tie": "เสมอกัน! จับสลาก…",
  "show.share": "แบ่งรางวัล",
  "show.greetings": "คำอวยพร",
  "show.fullScreen": "เต็มจอ",
  "show.stop": "หยุดนำเสนอ",
  "show.space": "Space",
  "show.held": "รอตรวจ: ใบที่ {numbers}",
  "show.unwon": "รอบนี้ยังไม่มีผู้ชนะ",
} satisfies typeof en;
