// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "reading.tone.mid": "thanh ngang",
  "reading.tone.low": "thanh thấp",
  "reading.tone.falling": "thanh xuống",
  "reading.tone.high": "thanh cao",
  "reading.tone.rising": "thanh lên",
  "reading.toneNamed": "{tone}",

  "reading.rule.live": "âm tiết sống",
  "reading.rule.dead": "âm tiết chết",
  "reading.rule.deadShort": "âm tiết chết, nguyên âm ngắn",
  "reading.rule.deadLong": "âm tiết chết, nguyên âm dài",
  "reading.mark.first": "dấu mai ek",
  "reading.mark.second": "dấu mai tho",
  "reading.mark.third": "dấu mai tri",
  "reading.mark.fourth": "dấu mai chattawa",
  "reading.via.leader": "{class} (có {leader} dẫn)",
  "reading.via.borrowed": "{class} (theo âm tiết trước)",
  "reading.said": "đọc là {said}",
  "reading.final": "Ở cuối âm tiết, {letter} đọc là {sound}.",

  "reading.spell": "Nghe đánh vần",
  "reading.bySyllable": "Đọc từng âm tiết",
  "reading.unsure": "Cách viết của từ này không cho biết chắc thanh điệu, nên không hiển thị.",
} satisfies typeof en;
