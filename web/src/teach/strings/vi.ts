// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "teach.mine": "Bài học của tôi",
  "teach.new": "Bài học mới",
  "teach.none":
    "Hãy tạo bài từ danh sách từ của bạn, hoặc chơi một bài có sẵn. Trình duyệt này giữ bài cho tuần sau.",
  "teach.all": "Tất cả bài học của tôi ({count})",
  "teach.find": "Tìm theo tên hoặc từ",
  "teach.notFound": "Không có bài nào như vậy.",
  "teach.unreadable":
    "Bài học bị hỏng hoặc thuộc phiên bản mới hơn: {count}. Chúng vẫn nằm trong tệp sổ lớp.",
  "teach.badFile": "Bài học trong tệp này bị hỏng hoặc thuộc phiên bản mới hơn.",
  "teach.yourName": "Tên của bạn mà học sinh thấy",
  "teach.ready": "Bài có sẵn",
  "teach.ready.mid": "Phụ âm nhóm trung",
  "teach.ready.high": "Phụ âm nhóm cao",
  "teach.ready.low": "Phụ âm nhóm thấp",
  "teach.ready.digits": "Chữ số Thái",
  "teach.words": "Từ",
  "teach.stepLetters": "{name}: chữ cái",
  "teach.play": "Chơi",
  "teach.homework": "Bài về nhà",
  "teach.edit": "Sửa",
  "teach.copy": "Tạo bản sao",
  "teach.delete": "Xoá bài học",
  "teach.deleteAsk": "Xoá hẳn “{name}”? Kết quả và bài về nhà của bài này vẫn còn.",
  "teach.name": "Tên bài học",
  "teach.kept": "Mỗi thay đổi được giữ lại ngay.",
  "teach.undo": "Hoàn tác hết",
  "teach.redo": "Làm lại",
  "teach.finish": "Xong",
  "teach.justCall": "Chỉ hô, cho lớp chơi trên giấy",
} satisfies typeof en;
