// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "print.paper": "Khổ giấy",
  "print.count": "Số lượng vé khác nhau",
  "print.easier": "Trong đó, số lượng vé dễ",
  "print.easierAtMost": "Hãy nhập một số từ 0 đến {count}.",
  "print.easierRange": "Các vé dễ từ {first} đến {last} đang được dùng.",
  "print.highestEasier": "Số của vé dễ cuối cùng, nếu có (từ 501)",
  "print.new": "In vé mới và tờ cho người hô",
  "print.callCards": "In kèm thẻ để giơ lên",
  "print.own": "In vé của tôi",
  "print.callerSheet": "Tờ cho người hô",
  "print.perPage": "Số lượng vé mỗi trang",
  "print.pictures": "In kèm hình trên vé",
  "print.set": "Bộ {set}",
} satisfies typeof en;
