// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "inApp.title": "ไม่มีอะไรเกิดขึ้นใช่ไหม",
  "inApp.someApp": "แอปอื่น",
  "inApp.why": "หน้านี้เปิดอยู่ใน {app} ซึ่งอาจบันทึกไฟล์หรือพิมพ์ไม่ได้",
  "inApp.open": "เปิดในเบราว์เซอร์",
  "inApp.how": "แตะจุดสามจุดที่มุมจอ แล้วเลือก “เปิดในเบราว์เซอร์” หรือคัดลอกลิงก์นี้ไปวางใน Safari หรือ Chrome",
  "inApp.link": "ลิงก์ของหน้านี้",
  "inApp.staysBehind": "ที่นั่งและสิ่งที่คุณบันทึกไว้ที่นี่จะยังอยู่ใน {app}",
} satisfies typeof en;
