// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "preferences.theme": "Giao diện",
  "preferences.theme.auto": "Tự động",
  "preferences.theme.light": "Sáng",
  "preferences.theme.dark": "Tối",
  "preferences.textSize": "Cỡ chữ",
  "preferences.textSize.normal": "Thường",
  "preferences.textSize.large": "Lớn",
  "preferences.textSize.larger": "Rất lớn",
  "preferences.effects": "Hiệu ứng âm thanh",
  "preferences.haptics": "Rung",
  "preferences.clue": "Luôn hiện gợi ý (cho người không nghe được)",
  "preferences.stayAwake": "Giữ màn hình sáng khi chơi",
  "preferences.stayAwake.insecure":
    "Trang không có HTTPS thì không giữ được màn hình sáng. Hãy tăng thời gian chờ màn hình trong cài đặt của máy.",
  "preferences.stayAwake.unsupported":
    "Trình duyệt này không giữ được màn hình sáng. Hãy tăng thời gian chờ màn hình trong cài đặt của máy.",
  "preferences.calm": "Giảm chuyển động",
  "preferences.cardColour": "Màu vé lô tô",
  "preferences.colours": "Xanh lá,Đỏ,Cam,Vàng,Xanh chuối,Xanh ngọc,Xanh dương,Tím,Hồng,Nâu",

  "statistics.title": "Thống kê của bạn",
  "statistics.none": "Thống kê sẽ hiện ở đây sau một ván.",
  "statistics.games": "Số ván",
  "statistics.wins": "Thắng",
  "statistics.calls": "Số lượt hô đến khi thắng (trung bình)",
  "statistics.fewest": "Ít nhất",
  "statistics.clear": "Xóa thống kê",
  "statistics.clearAsk": "Xóa thống kê trên máy này?",
} satisfies typeof en;
