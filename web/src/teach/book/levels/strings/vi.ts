// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "levels.title": "Bảng dễ",
  "levels.about":
    "Chạm vào tên để em đó nhận bảng nhỏ hơn, có hình. Cả lớp vẫn nghe cùng một lượt hô. Chỉ bạn thấy danh sách này.",
  "levels.kept": "Sổ lớp sẽ nhớ cho các ván chơi, bài tập về nhà và khi in.",
  "levels.nobody": "Tên sẽ hiện ở đây khi học sinh vào phòng.",
  "levels.nextGame": "Hình hiện ngay, còn bảng nhỏ hơn sẽ có từ ván sau.",
  "levels.noPictures":
    "Số từ chưa có hình cho bảng dễ: {count}. Hãy sửa các từ, rồi chạm “Điền ô trống” hoặc thêm hình của bạn.",
  "levels.needsLink": "Bảng dễ cần một liên kết riêng",
  "levels.link": "Liên kết cho bảng dễ",
  "levels.linkAbout":
    "Chỉ gửi liên kết này cho {names}. Liên kết của cả lớp không cho biết đó là ai.",
} satisfies typeof en;
