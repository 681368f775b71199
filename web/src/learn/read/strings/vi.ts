// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "read.title": "Đọc từ bất kỳ",
  "read.field": "Gõ hoặc dán một từ tiếng Thái",
  "read.try": "Hoặc thử một trong các từ này",
  "read.notThai":
    "Không có chữ Thái nào ở đây. Hãy dán một từ viết bằng chữ Thái, hoặc chuyển sang bàn phím tiếng Thái.",
  "read.choose": "Chạm vào một từ",
  "read.guessed": "Tiếng Thái không có khoảng trắng giữa các từ. Đây là cách trình duyệt đoán.",
  "read.cut": "Chỉ hiện {count} từ đầu tiên.",
  "read.badWord":
    "Không đọc được thành một từ: quá dài, hoặc các dấu chồng nhau. Hãy kiểm tra chính tả.",
  "read.unreachable":
    "Không kết nối được bộ đọc. Hãy nối mạng, rồi chọn lưu ngoại tuyến ở trang chủ để luôn dùng được.",
  "read.reading": "Đang đọc…",
  "read.silent": "Máy này không có giọng nào đọc được từ này.",
  "read.meaning": "Nghĩa (không bắt buộc)",
  "read.meaningNeeded": "Nghĩa, để phần ôn tập có thể hỏi",
  "read.longMeaning": "Nghĩa dài tối đa {count} ký tự.",
  "read.add": "Thêm vào phần ôn tập",
  "read.added": "Đã có trong phần ôn tập",
  "read.progress": "Tiến độ của tôi",
} satisfies typeof en;
