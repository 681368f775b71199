// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "print.paper": "Khổ giấy",
  "print.count": "Số bảng khác nhau",
  "print.easier": "Trong đó, số bảng dễ",
  "print.easierAtMost": "Hãy nhập một số từ 0 đến {count}.",
  "print.easierRange": "Các bảng dễ từ {first} đến {last} đang được dùng.",
  "print.highestEasier": "Số của bảng dễ cuối cùng, nếu có (từ 501)",
  "print.new": "In bảng mới và tờ cho người hô",
  "print.callCards": "In kèm thẻ để giơ lên",
  "print.own": "In vé của tôi",
  "print.callerSheet": "Tờ cho người hô",
  "print.perPage": "Số bảng mỗi trang",
  "print.pictures": "In kèm hình trên bảng",
  "print.set": "Bộ {set}",
} satisfies typeof en;
