// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "report.empty": "Chưa có câu trả lời.",
  "report.heatMap": "Tỉ lệ đúng theo học sinh và theo lượt hô",
  "report.byTone": "Tỉ lệ đúng theo thanh điệu",
  "report.roman": "Phiên âm",
  "report.meaning": "Nghĩa",
  "report.answered": "Đã trả lời",
  "report.helpedKey":
    "* Đúng nhờ trợ giúp: gợi ý đã cho biết đáp án hoặc em dùng bảng dễ, nên không tính vào tiến bộ của học sinh.",
  "report.confusions": "Hay nhầm nhất",
  "report.confusion": "{symbol} nhầm thành {chosen} ×{count}",
  "report.playMissed": "Chơi lại với những chữ đã sai",
  "report.export": "Xuất CSV",
  "report.key": "Ô trống là không được hỏi: học sinh mất kết nối hoặc chưa vào phòng.",
  "report.csvKey":
    "Chú giải: số dưới mỗi lượt hô là % đúng trên số lần được hỏi; – là không trả lời; ô trống là không được hỏi.",
} satisfies typeof en;
