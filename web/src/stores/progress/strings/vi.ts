// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "progress.title": "Tiến độ",
  "progress.add": "Thêm người học",
  "progress.learners": "Người học",
  "progress.learnersAbout":
    "Mỗi người có bài học và phần ôn tập riêng trên máy này. Trong ván chơi, bảng mang tên ai thì được tính cho người đó.",
  "progress.learner": "Người học {number}",
  "progress.soFar": "Người đang học",
  "progress.newcomer": "Người mới",
  "progress.nameTaken": "Hai người học không thể trùng tên.",
  "progress.nowLearning": "Bây giờ {name} đang học.",
  "progress.remove": "Xóa {name}",
  "progress.removeAsk": "Toàn bộ tiến độ của {name} trên máy này sẽ bị xóa vĩnh viễn.",

  "progress.export": "Xuất tiến độ",
  "progress.import": "Nhập tiến độ",
  "progress.imported": "Đã nhập tiến độ.",
  "progress.importedFor": "Đã nhập tiến độ của {names}.",
  "progress.exportNamed": "Chỉ xuất của {name}",
  "progress.exportMine": "Chỉ xuất của tôi",
  "progress.whose": "Tiến độ này của ai?",
  "progress.whoseAbout": "Tệp không ghi tên. Bài đã qua: {lessons}. Chữ và từ: {items}.",
  "progress.joinNamed": "Gộp vào của {name}",
  "progress.joinMine": "Gộp vào của tôi",
  "progress.keepApart": "Lưu thành người học mới",
  "progress.undo": "Hoàn tác lần nhập",
  "progress.undone": "Đã hoàn tác lần nhập.",
  "progress.damaged": "Tệp bị hỏng ở “{part}”.",
  "progress.tooMany": "Tệp có nhiều người học hơn mức máy này nhận được.",
  "progress.unchanged": "Chưa có gì thay đổi.",

  "progress.keepSafe": "Đừng để mất tiến độ",
  "progress.atRisk":
    "Tiến độ chỉ nằm trong trình duyệt này và có thể bị xóa nếu lâu không mở. Hãy xuất một bản, hoặc thêm trò chơi vào Màn hình chính.",
  "progress.homeScreenIos":
    "Hãy xuất trước, rồi chạm Chia sẻ và Thêm vào MH chính. Ở đó trò chơi bắt đầu trống: hãy nhập tệp trong Cài đặt.",
  "progress.unsaved": "Trình duyệt này không lưu tiến độ. Hãy xuất trước khi đóng trang.",
  "progress.later": "Để sau",
} satisfies typeof en;
