// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "learn.heading": "Tiến độ của tôi",
  "learn.signs": "Dấu, số",
  "learn.words": "Từ",
  "learn.syllables": "Âm tiết",
  "learn.run": "{count} ngày liên tiếp",
  "learn.read": "Đọc từ bất kỳ",
  "learn.practise": "Luyện tập",
  "learn.meet": "Học chữ mới",
  "learn.noWords":
    "Âm tiết và từ trong các bài học và ván chơi sẽ nằm ở đây. Bạn cũng có thể tự thêm từ.",

  "learn.new": "Mới",
  "learn.learning": "Đang học",
  "learn.due": "Cần ôn",
  "learn.known": "Đã thuộc",
  "learn.knownOf": "Đã thuộc {count}/{total}",
  "learn.howKnown":
    "Đã thuộc nghĩa là đúng ba lần liên tiếp, qua đủ số ngày để nhớ được một tuần. Chỉ tính câu trả lời đầu tiên.",
  "learn.more": "Xem thêm",
  "learn.aboutClass": "Nhóm phụ âm là gì?",
  "learn.counts": "{right} đúng, {missed} sai",
  "learn.tomorrow": "Ôn lại vào ngày mai",
  "learn.inDays": "Ôn lại sau {count} ngày",
  "learn.confused": "Bạn đã nhầm với",
  "learn.obsolete": "Ngày nay không còn từ nào viết bằng chữ này.",
  "learn.forget": "Bỏ khỏi phần ôn tập",
  "learn.forgetAsk": "Các câu trả lời trước đây của từ này cũng sẽ bị xóa.",

  "learn.classes":
    "Mỗi phụ âm thuộc nhóm trung, cao hoặc thấp. Nhóm không phải là âm của chữ: nó quyết định thanh điệu của âm tiết bắt đầu bằng chữ đó.",
  "learn.marks":
    "Dấu thanh viết trên phụ âm. Dấu cho thanh nào là tùy nhóm của phụ âm đó. Chạm để nghe.",
  "learn.noMark": "Không dấu",
  "learn.vowels":
    "◌ là chỗ của phụ âm; phụ âm luôn đọc trước, dù nguyên âm viết ở đâu. Hầu hết nguyên âm có cặp ngắn và dài, và độ dài làm đổi nghĩa.",
} satisfies typeof en;
