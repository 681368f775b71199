// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "game.firstCall": "ขานตัวแรกได้เลย",
  "game.getReady": "เตรียมฟังให้ดี",
  "game.listen": "ฟังแล้วแตะตัวอักษร",
  "game.listenToCaller": "ฟังคนขาน แล้วแตะตัวอักษร",
  "game.onlyYouSee": "คุณเห็นคนเดียว",
  "game.pick": "เลือก",
  "game.pickTitle": "เลือกตัวอักษรที่จะขาน",
  "game.askForClue": "ขอให้เจ้าของห้องเปิดคำใบ้ให้",
  "game.noClue": "คำนี้ไม่มีคำใบ้",

  "win.bingo": "บิงโก!",

  "mic.say": "พูดชื่อตัวอักษร",
  "mic.listening": "กำลังฟัง… พูดชื่อตัวอักษรได้เลย",
  "mic.confirm": "ได้ยินว่า “{heard}” แตะตัวอักษรเพื่อขาน",
  "mic.noMatch": "ได้ยินว่า “{heard}” แต่ไม่ตรงกับตัวที่เหลือในเกมนี้",
  "mic.denied": "ไมโครโฟนถูกปิดกั้น แต่ยังเลือกหรือสุ่มได้",
  "mic.failed": "ฟังไม่ออก ลองอีกครั้งหรือเลือกตัวอักษรเอง",

  "review.youChose": "คุณเลือก",
  "review.chose": "{name} เลือก",
  "review.itWas": "ที่ถูกคือ",
  "review.classChose": "คำตอบของทั้งห้อง",
} satisfies typeof en;
