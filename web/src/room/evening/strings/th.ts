// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "evening.title": "ชื่องาน",
  "evening.prizeLines": "รางวัล บรรทัดละหนึ่งรอบ",
  "evening.about": "เมื่อมีคนชนะ ตัวขานอัตโนมัติจะรอคุณ เพื่อให้คนที่ชนะพร้อมกันได้แจ้ง",
  "evening.atRound": "ตอนนี้เป็นรอบที่ {round} ซึ่งใช้รางวัลบรรทัดที่ {round}",
  "evening.longTitle": "ชื่อยาวได้ไม่เกิน {most} ตัวอักษร",
  "evening.longPrize": "รางวัลที่ {number} ยาวเกิน {most} ตัวอักษร",
  "evening.manyPrizes": "มีรางวัลได้ไม่เกิน {most} รางวัล",
  "evening.export": "ส่งออกรายชื่อผู้ชนะ (CSV)",
  "evening.edit": "แก้ชื่องานหรือรางวัล",
  "evening.anew": "เริ่มรอบที่ 1 ใหม่",
  "evening.anewAsk": "รายชื่อผู้ชนะจะถูกลบ ถ้าต้องการให้ส่งออกก่อน",
  "evening.column.round": "รอบ",
  "evening.column.prize": "รางวัล",
  "evening.column.place": "อันดับ",
  "evening.column.name": "ชื่อ",
  "evening.column.paper": "ใบบิงโก",
  "evening.anewEnds": "เกมนี้จะจบด้วย",
  "evening.lastClaims": "มีใครชนะอีกไหม",
  "evening.lastClaimsAsk": "ถามทุกคนก่อน ถ้าจับสลากแล้วมีคนชนะเพิ่มในการขานครั้งเดียวกัน จะต้องจับใหม่",
  "evening.drawAmong": "จับสลากจาก {count} คนนี้",
} satisfies typeof en;
