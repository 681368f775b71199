// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "book.problem.full":
    "Chưa lưu được vì bộ nhớ của trình duyệt đã đầy. Hãy xuất sổ lớp, rồi giải phóng dung lượng hoặc xóa một lớp cũ.",
  "book.problem.blocked":
    "Trình duyệt này không cho lưu sổ lớp. Hãy cho phép trang lưu dữ liệu, hoặc thoát chế độ riêng tư.",
  "book.problem.newer": "Một phiên bản mới hơn của trò chơi đã mở sổ lớp. Hãy tải lại trang.",
  "book.title": "Sổ lớp",
  "book.class": "Lớp",
  "book.noClass": "Không chọn lớp",
} satisfies typeof en;
