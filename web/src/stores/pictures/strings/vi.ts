// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "pictures.visitor": "Không gửi được hình của bạn qua liên kết chia sẻ. Người chơi sẽ thấy nghĩa.",
  "pictures.full": "Máy chủ không đủ chỗ cho mọi hình của bạn. Người chơi sẽ thấy nghĩa.",
  "pictures.notStored": "Trình duyệt này không lưu được hình. Hãy dọn bớt chỗ rồi thêm lại.",
  "pictures.damaged": "Hình bị hỏng, đã bỏ qua: {count}",
  "pictures.notInLink":
    "Liên kết không chứa được hình riêng của bạn, nên nghĩa của từ sẽ thay cho hình.",
  "pictures.notInLink.listen": "Có từ chưa có nghĩa, nên bài sẽ chơi bằng cách nghe.",
  "pictures.inFile": "Tệp có kèm hình của bạn.",
} satisfies typeof en;
