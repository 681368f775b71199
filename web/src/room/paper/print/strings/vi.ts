// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "print.paper": "Khổ giấy",
  "print.count": "Số bảng khác nhau",
  "print.new": "In bảng mới và tờ cho người hô",
  "print.callCards": "In kèm thẻ để giơ lên",
  "print.own": "In vé của tôi",
  "print.callerSheet": "Tờ cho người hô",
  "print.perPage": "Số bảng mỗi trang",
  "print.pictures": "In kèm hình trên bảng",
  "print.set": "Bộ {set}",
} satisfies typeof en;
