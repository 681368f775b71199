// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "host.share": "Chia sẻ qua Internet",
  "host.shared": "Đang chia sẻ qua Internet",
  "host.share.off":
    "Bạn bè ở xa? Lấy một liên kết ai cũng mở được, qua Cloudflare. Không cần tài khoản.",
  "host.share.starting": "Đang lấy địa chỉ…",
  "host.share.on":
    "Liên kết này mở được từ mọi nơi khi máy này đang bật. Có thể phải chờ một phút mới dùng được, và mỗi lần là một liên kết mới.",
  "host.share.failing":
    "Không kết nối được với Cloudflare. Hãy kiểm tra Internet hoặc thử mạng khác. Vẫn đang thử lại…",
  "host.share.missing":
    "Cần có cloudflared, một chương trình miễn phí. {download}, cài đặt, rồi mở lại Bingo chữ Thái.",
  "host.download": "Tải về ({kind})",
  "host.address": "Địa chỉ công khai",
  "host.stop": "Ngừng chia sẻ",
  "host.stopAbout":
    "Mọi người vào bằng liên kết này sẽ bị ngắt, và liên kết sẽ không dùng lại được.",
  "host.wrongNetwork": "Điện thoại không mở được liên kết?",
  "host.network": "Mạng mà điện thoại đang dùng",
  "host.quit": "Thoát Bingo chữ Thái",
  "host.quitAbout": "Không ai chơi được cho đến khi bạn mở lại. Các ván đã được lưu.",
  "host.hasQuit": "Đã thoát Bingo chữ Thái",
  "host.hasQuitAbout": "Bạn có thể đóng tab này. Muốn chơi tiếp, hãy nhấp đúp vào chương trình.",
} satisfies typeof en;
