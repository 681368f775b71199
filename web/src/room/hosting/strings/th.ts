// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "host.share": "แชร์ผ่านอินเทอร์เน็ต",
  "host.shared": "กำลังแชร์ผ่านอินเทอร์เน็ต",
  "host.share.off": "เพื่อนอยู่ไกลใช่ไหม รับลิงก์ที่ใครก็เปิดได้ผ่าน Cloudflare โดยไม่ต้องมีบัญชี",
  "host.share.starting": "กำลังขอที่อยู่…",
  "host.share.on": "ลิงก์นี้ใช้ได้จากทุกที่ขณะที่เครื่องนี้เปิดอยู่ อาจต้องรอสักนาทีจึงจะเริ่มใช้ได้ และจะเปลี่ยนใหม่ทุกครั้ง",
  "host.share.failing": "ติดต่อ Cloudflare ไม่ได้ ตรวจสอบอินเทอร์เน็ตหรือลองเครือข่ายอื่น กำลังลองใหม่…",
  "host.share.missing": "การแชร์ต้องใช้โปรแกรมฟรีชื่อ cloudflared {download} ติดตั้ง แล้วเปิดบิงโกอักษรไทยใหม่",
  "host.download": "ดาวน์โหลด ({kind})",
  "host.address": "ที่อยู่สาธารณะ",
  "host.stop": "หยุดแชร์",
  "host.stopAbout": "ทุกคนที่เข้ามาทางลิงก์นี้จะหลุด และลิงก์นี้จะใช้ไม่ได้อีก",
  "host.wrongNetwork": "โทรศัพท์เปิดลิงก์ไม่ได้ใช่ไหม",
  "host.network": "เครือข่ายที่โทรศัพท์ใช้อยู่",
  "host.quit": "ปิดบิงโกอักษรไทย",
  "host.quitAbout": "จะไม่มีใครเล่นได้จนกว่าคุณจะเปิดใหม่ เกมถูกบันทึกไว้แล้ว",
  "host.hasQuit": "ปิดบิงโกอักษรไทยแล้ว",
  "host.hasQuitAbout": "ปิดแท็บนี้ได้เลย ถ้าจะเล่นอีก ให้ดับเบิลคลิกที่โปรแกรม",
} satisfies typeof en;
