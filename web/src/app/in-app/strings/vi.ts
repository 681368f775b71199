// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "inApp.title": "Không thấy gì xảy ra?",
  "inApp.someApp": "ứng dụng khác",
  "inApp.why": "Trang này đang mở trong {app}, nơi có thể không lưu tệp hay in được.",
  "inApp.open": "Mở bằng trình duyệt",
  "inApp.how":
    "Chạm dấu ba chấm ở góc rồi chọn “Mở bằng trình duyệt”. Hoặc chép liên kết này vào Safari hay Chrome.",
  "inApp.link": "Liên kết đến trang này",
  "inApp.staysBehind": "Chỗ của bạn và những gì đã lưu ở đây vẫn nằm trong {app}.",
} satisfies typeof en;
