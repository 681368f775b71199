// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "meet.words": "รู้จักคำก่อนเล่น",
  "meet.letters": "รู้จักตัวอักษรก่อนเล่น",
  "meet.previous": "ก่อนหน้า",
  "meet.next": "ถัดไป",
  "meet.done": "เสร็จ",
} satisfies typeof en;
