// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "learn.signs": "วรรณยุกต์ เลข",
  "learn.practise": "เริ่มฝึก",
  "learn.mastered": "จำได้แล้ว {count} จาก {total} ตอบถูกติดกันสามครั้งถือว่าจำได้",
  "learn.level": "ถูกติดกัน {count} จาก {total}",
  "learn.export": "ส่งออกความก้าวหน้า",
  "learn.import": "นำเข้าความก้าวหน้า",
  "learn.imported": "นำเข้าแล้ว",
  "learn.badProgress": "ตัวอักษรหรือจำนวนในไฟล์เสียหาย ยังไม่มีอะไรเปลี่ยน",
} satisfies typeof en;
