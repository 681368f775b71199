// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "lobby.options": "ตั้งค่าห้อง",
  "lobby.youAreIn": "{name} เข้าห้องแล้ว!",
  "lobby.alone": "ยังไม่มีใครเข้ามา ส่งลิงก์ หรือให้เพื่อนสแกนคิวอาร์โค้ด",
  "screen.which": "ทุกคนจะดูจอไหน",
  "screen.this": "จอนี้",
  "screen.another": "จออื่น",
} satisfies typeof en;
