// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "reading.tone.mid": "เสียงสามัญ",
  "reading.tone.low": "เสียงเอก",
  "reading.tone.falling": "เสียงโท",
  "reading.tone.high": "เสียงตรี",
  "reading.tone.rising": "เสียงจัตวา",
  "reading.toneNamed": "{tone}",

  "reading.rule.live": "คำเป็น",
  "reading.rule.dead": "คำตาย",
  "reading.rule.deadShort": "คำตาย สระสั้น",
  "reading.rule.deadLong": "คำตาย สระยาว",
  "reading.mark.first": "ไม้เอก",
  "reading.mark.second": "ไม้โท",
  "reading.mark.third": "ไม้ตรี",
  "reading.mark.fourth": "ไม้จัตวา",
  "reading.via.leader": "{class} ({leader} นำ)",
  "reading.via.borrowed": "{class} (ตามอักษรนำ)",
  "reading.said": "อ่านว่า {said}",
  "reading.final": "เมื่อเป็นตัวสะกด {letter} ออกเสียง {sound}",

  "reading.spell": "ฟังการสะกดคำ",
  "reading.bySyllable": "อ่านทีละพยางค์",
  "reading.unsure": "คำนี้บอกเสียงวรรณยุกต์จากรูปเขียนได้ไม่แน่ชัด จึงไม่แสดงไว้",
} satisfies typeof en;
