// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "lesson.what": "เรียนอะไรดี",
  "lesson.kind.letters": "ตัวอักษร",
  "lesson.kind.topic": "หมวดคำ",
  "lesson.kind.words": "คำของฉัน",
  "lesson.task": "ในแต่ละตา",
  "lesson.clear": "ล้าง",

  "lesson.chooseLetters": "เลือกตัวอักษรเอง",
  "lesson.lookAlikes": "ตัวที่คล้ายกัน",
  "lesson.toneMarks": "วรรณยุกต์",
  "lesson.digits": "เลขไทย",

  "lesson.part": "ส่วนของพยางค์",
  "lesson.initials": "พยัญชนะต้น",
  "lesson.vowels": "สระ",
  "lesson.finals": "ตัวสะกด",
  "lesson.marks": "วรรณยุกต์",
  "lesson.add": "+ เพิ่ม",
  "lesson.clusters": "อักษรควบ",
  "lesson.leading": "ห นำ",
  "lesson.noFinal": "ไม่มีตัวสะกด",
  "lesson.liveFinals": "ตัวสะกดคำเป็น",
  "lesson.deadFinals": "ตัวสะกดคำตาย",
  "lesson.noMark": "ไม่มีรูปวรรณยุกต์",

  "lesson.tones.mid": "อักษรกลาง",
  "lesson.tones.paired": "อักษรคู่",
  "lesson.tones.leading": "ห นำ",
  "lesson.tones.words": "คำที่ใช้บ่อย",
  "lesson.tones.own": "พิมพ์เอง",
  "lesson.typeSyllables": "พยางค์ คั่นด้วยเว้นวรรค",

  "lesson.editWords": "แก้ไขคำ",

  "lesson.noPreview": "โหลดตัวอย่างไม่ได้",
  "lesson.tapToHear": "แตะเพื่อฟัง",
  "lesson.count.letters": "{count} ตัว",
  "lesson.count.syllables": "{count} พยางค์",
  "lesson.count.words": "{count} คำ",
  "lesson.repeats": "ใช้ซ้ำจนเต็มกระดาน",
  "lesson.someEachGame": "เกมละไม่เกิน {count}",

  "lesson.tooFew": "ต้องมีอย่างน้อย {count} รายการจึงจะเล่นได้",
  "lesson.tooFewMade": "ได้พยางค์ที่เขียนได้จริงไม่ถึง {count} พยางค์ โปรดเพิ่มอีก",
  "lesson.needsParts": "เลือกพยัญชนะต้นและสระอย่างน้อยอย่างละหนึ่งตัว",
  "lesson.needsSyllable": "พิมพ์พยางค์ภาษาไทย เช่น ปา",
  "lesson.notASyllable": "“{text}” ไม่ใช่พยางค์เดียวในภาษาไทย",
  "lesson.tooManyTones": "ใส่ได้ไม่เกิน {count} พยางค์",

  "lesson.soundAlike": "คำเหล่านี้ออกเสียงเหมือนกัน ตอบคำใดก็ถูก: {words}",
  "lesson.meaningIsShown": "ตอนขานจะแสดงความหมายด้วย",
  "lesson.addMeanings": "ใส่ความหมายเพื่อให้แสดงตอนขาน",
  "lesson.meanAlike": "คำเหล่านี้มีความหมายเดียวกัน ตอบคำใดก็ถูก: {words}",
  "lesson.noVoice": "เครื่องนี้ไม่มีเสียงที่อ่าน {words} ได้",
  "lesson.needsDeviceVoice": "เครื่องที่ไม่มีเสียงอ่านในตัวจะอ่าน {words} ไม่ได้",
  "lesson.respell": "เพิ่มคำอ่านเป็นอักษรไทย หรืออัดเสียงเอง",
  "lesson.recordThem": "อัดเสียงหรืออ่านออกเสียงเอง",
  "lesson.withoutMeaning": "หากต้องการเล่นโดยไม่ใช้เสียง ให้ใส่ความหมายของ {words}",
  "lesson.longWords": "คำยาว เช่น {words} จะตัวเล็กบนโทรศัพท์",
  "lesson.useSize": "ใช้ {size}",

  "lesson.linkAbout": "ลิงก์นี้เก็บตัวเลือกทั้งหมดไว้ เก็บไว้ใช้ครั้งหน้า หรือส่งให้นักเรียนฝึกเองได้",
} satisfies typeof en;
