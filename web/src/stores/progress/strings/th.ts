// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "progress.title": "ความก้าวหน้า",
  "progress.add": "เพิ่มผู้เรียน",
  "progress.learners": "ผู้เรียน",
  "progress.learnersAbout":
    "แต่ละคนมีบทเรียนและการทบทวนของตัวเองบนเครื่องนี้ ในเกม กระดานที่ใช้ชื่อของใครจะนับให้คนนั้น",
  "progress.learner": "ผู้เรียนคนที่ {number}",
  "progress.soFar": "คนที่เรียนอยู่ตอนนี้",
  "progress.newcomer": "ผู้เรียนคนใหม่",
  "progress.nameTaken": "ผู้เรียนสองคนใช้ชื่อเดียวกันไม่ได้",
  "progress.nowLearning": "ตอนนี้ {name} กำลังเรียน",
  "progress.remove": "ลบ {name}",
  "progress.removeAsk": "ความก้าวหน้าทั้งหมดของ {name} บนเครื่องนี้จะถูกลบถาวร",

  "progress.export": "ส่งออกความก้าวหน้า",
  "progress.import": "นำเข้าความก้าวหน้า",
  "progress.imported": "นำเข้าแล้ว",
  "progress.importedFor": "นำเข้าความก้าวหน้าของ {names} แล้ว",
  "progress.exportNamed": "ส่งออกเฉพาะของ {name}",
  "progress.exportMine": "ส่งออกเฉพาะของฉัน",
  "progress.whose": "ความก้าวหน้านี้เป็นของใคร",
  "progress.whoseAbout": "ไฟล์นี้ไม่มีชื่อ บทเรียนที่ผ่าน: {lessons} ตัวอักษรและคำ: {items}",
  "progress.joinNamed": "รวมกับของ {name}",
  "progress.joinMine": "รวมกับของฉัน",
  "progress.keepApart": "เก็บเป็นผู้เรียนคนใหม่",
  "progress.undo": "ยกเลิกการนำเข้า",
  "progress.undone": "ยกเลิกการนำเข้าแล้ว",
  "progress.damaged": "ไฟล์นี้เสียหายตรง “{part}”",
  "progress.tooMany": "ไฟล์นี้มีผู้เรียนมากกว่าที่เครื่องนี้รับได้",
  "progress.unchanged": "ยังไม่มีอะไรเปลี่ยน",

  "progress.keepSafe": "เก็บความก้าวหน้าไว้ให้ปลอดภัย",
  "progress.atRisk":
    "ความก้าวหน้าอยู่ในเบราว์เซอร์นี้เท่านั้น และอาจถูกล้างถ้าไม่ได้เข้ามานาน ส่งออกเก็บไว้ หรือเพิ่มเกมลงหน้าจอโฮม",
  "progress.homeScreenIos":
    "ส่งออกก่อน แล้วแตะแชร์และเพิ่มไปยังหน้าจอโฮม เกมที่นั่นจะเริ่มจากศูนย์ ให้นำเข้าไฟล์ในการตั้งค่า",
  "progress.unsaved": "เบราว์เซอร์นี้ไม่ได้บันทึกความก้าวหน้า ส่งออกก่อนปิดหน้านี้",
  "progress.later": "ไว้ทีหลัง",
} satisfies typeof en;
