// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "learn.heading": "ความก้าวหน้าของฉัน",
  "learn.signs": "วรรณยุกต์ เลข",
  "learn.words": "คำ",
  "learn.syllables": "พยางค์",
  "learn.run": "เรียนติดกัน {count} วัน",
  "learn.read": "อ่านคำไหนก็ได้",
  "learn.practise": "เริ่มฝึก",
  "learn.meet": "เรียนตัวใหม่",
  "learn.noWords": "พยางค์และคำจากบทเรียนและเกมจะมารวมอยู่ที่นี่ และเพิ่มคำของตัวเองได้",

  "learn.new": "ใหม่",
  "learn.learning": "กำลังเรียน",
  "learn.due": "ต้องทบทวน",
  "learn.known": "จำได้",
  "learn.knownOf": "จำได้ {count} จาก {total}",
  "learn.howKnown": "จำได้ คือตอบถูกติดกันสามครั้ง โดยเว้นวันจนจำได้นานหนึ่งสัปดาห์ นับเฉพาะคำตอบแรก",
  "learn.more": "เพิ่มเติม",
  "learn.aboutClass": "อักษรสามหมู่คืออะไร",
  "learn.counts": "ถูก {right} พลาด {missed}",
  "learn.tomorrow": "ทบทวนครั้งต่อไปพรุ่งนี้",
  "learn.inDays": "ทบทวนครั้งต่อไปในอีก {count} วัน",
  "learn.confused": "เคยสับสนกับ",
  "learn.obsolete": "ปัจจุบันไม่มีคำที่เขียนด้วยตัวนี้แล้ว",
  "learn.forget": "เอาออกจากการทบทวน",
  "learn.forgetAsk": "คำตอบที่ผ่านมาของคำนี้จะถูกลบด้วย",

  "learn.classes":
    "พยัญชนะทุกตัวเป็นอักษรกลาง อักษรสูง หรืออักษรต่ำ หมู่ของอักษรไม่ใช่เสียงของตัวมันเอง แต่กำหนดเสียงวรรณยุกต์ของพยางค์ที่ขึ้นต้นด้วยตัวนั้น",
  "learn.marks": "รูปวรรณยุกต์เขียนไว้บนพยัญชนะ จะได้เสียงใดขึ้นอยู่กับหมู่ของพยัญชนะตัวนั้น แตะเพื่อฟัง",
  "learn.noMark": "ไม่มีรูป",
  "learn.vowels":
    "◌ แทนพยัญชนะ ซึ่งออกเสียงก่อนเสมอไม่ว่าสระจะเขียนไว้ตรงไหน สระส่วนใหญ่มีคู่สั้นกับยาว และความยาวทำให้เป็นคนละคำ",
} satisfies typeof en;
