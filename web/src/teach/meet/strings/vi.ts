// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "meet.words": "Làm quen với từ",
  "meet.letters": "Làm quen với chữ",
  "meet.previous": "Trước",
  "meet.next": "Tiếp",
  "meet.done": "Xong",
} satisfies typeof en;
