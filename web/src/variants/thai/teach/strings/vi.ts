// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "report.empty": "Chưa có câu trả lời.",
  "report.heatMap": "Độ chính xác theo học sinh và theo lượt hô",
  "report.byTone": "Tỉ lệ đúng theo thanh điệu",
  "report.roman": "Phiên âm",
  "report.meaning": "Nghĩa",
  "report.right": "Đúng",
  "report.answered": "Đã trả lời",
  "report.asked": "Được hỏi",
  "report.percent": "% đúng",
  "report.everyone": "Cả lớp",
  "report.confusions": "Hay nhầm nhất",
  "report.confusion": "{symbol} nhầm thành {chosen} ×{count}",
  "report.playMissed": "Chơi lại với những chữ đã sai",
  "report.export": "Xuất CSV",
} satisfies typeof en;
