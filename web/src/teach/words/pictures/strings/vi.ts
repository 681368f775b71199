// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "picture.add": "Thêm hình",
  "picture.help": "Đặt tên mỗi hình theo từ hoặc nghĩa của nó, rồi thêm tất cả một lần.",
  "picture.for": "Hình cho {word}",
  "picture.forRow": "Hình cho dòng {number}",
  "picture.choose": "Chọn tệp",
  "picture.take": "Chụp ảnh",
  "picture.remove": "Bỏ hình",
  "picture.dropOrPaste": "Hoặc kéo thả hay dán hình vào đây.",
  "picture.private": "Chỉ giữ một bản nhỏ, không kèm nơi chụp hay ngày chụp.",
  "picture.search": "Tìm hình có sẵn",
  "picture.searchHint": "mèo, แมว, cat",
  "picture.notFound": "Không có sẵn hình đó. Hãy dùng hình của bạn.",
  "picture.yours": "Hình của bạn",
  "picture.yours.one": "Hình {number} của bạn",
  "picture.ours": "Hình có sẵn",
  "picture.working": "Đang thêm hình…",
  "picture.matched": "Đã ghép {count} hình với từ theo tên tệp.",
  "picture.newRows": "{count} hình nằm ở dòng mới. Hãy kiểm tra lại các từ.",
  "picture.unreadable":
    "Trình duyệt này không mở được {names}. Hãy lưu thành JPEG hoặc PNG, hoặc chụp màn hình.",
  "picture.tooLarge": "{names} lớn hơn {limit} MB.",
  "picture.tooMany": "Mỗi bài có tối đa {limit} hình riêng, nên một số hình chưa được thêm.",
} satisfies typeof en;
