// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "offline.keep": "เก็บไว้เล่นออฟไลน์ ({size} MB)",
  "offline.keeping": "กำลังดาวน์โหลด… {percent}%",
  "offline.starting": "กำลังตรวจว่าเปิดได้…",
  "offline.ready": "พร้อมเล่นออฟไลน์แล้ว",
  "offline.insecure": "เบราว์เซอร์เก็บเว็บไว้ออฟไลน์ได้เฉพาะ HTTPS หรือ localhost แต่หน้านี้เป็น HTTP",
  "offline.unsupported": "เบราว์เซอร์นี้หรือโหมดส่วนตัวเก็บเว็บไว้ออฟไลน์ไม่ได้",
  "offline.noEngine": "บทเรียนและตารางอักษรใช้ออฟไลน์ได้ แต่เบราว์เซอร์นี้เล่นเกมโดยไม่มีเซิร์ฟเวอร์ไม่ได้ ลองอัปเดตดู",
  "offline.noRoom": "พื้นที่ในเครื่องไม่พอ ลบข้อมูลบางส่วนแล้วลองใหม่",
  "offline.interrupted": "การดาวน์โหลดขาดช่วง ลองอีกครั้ง",
  "offline.needsNetwork": "ห้องออนไลน์ต้องใช้เครือข่าย แต่ตอนนี้ติดต่อเซิร์ฟเวอร์ไม่ได้",
  "offline.noServer": "ห้องออนไลน์ต้องใช้เครือข่ายและเซิร์ฟเวอร์ เว็บนี้มีเฉพาะเกมบนเครื่องเดียว",
  "offline.goOnline": "ไปที่เกมออนไลน์",
  "offline.firstGame": "เกมแรกจะดาวน์โหลด {size} MB จากนั้นเล่นออฟไลน์ได้",
} satisfies typeof en;
