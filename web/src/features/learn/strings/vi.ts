// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "learn.signs": "Dấu, số",
  "learn.practise": "Luyện tập",
  "learn.mastered": "Đã thuộc {count}/{total}. Đúng ba lần liên tiếp là thuộc.",
  "learn.level": "đúng liên tiếp {count}/{total}",
  "learn.export": "Xuất tiến độ",
  "learn.import": "Nhập tiến độ",
  "learn.imported": "Đã nhập tiến độ.",
  "learn.badProgress": "Chữ hoặc số liệu trong tệp bị hỏng. Chưa có gì thay đổi.",
} satisfies typeof en;
