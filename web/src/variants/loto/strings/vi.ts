// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "loto.kinh": "Kinh!",
  "loto.crossFreely": "Nghe số nào gạch số đó",
  "loto.noNumberYet": "Chưa có số nào",
  "loto.undo": "Hoàn tác",
  "loto.redo": "Làm lại",
  "loto.masterBoard": "Bảng tổng",
  "loto.drawOrder": "lượt",
  "loto.takeBack": "Rút lại {number}",
  "loto.enter": "Nhập số",
  "loto.number": "Số vừa bốc",
  "loto.call": "Hô",
  "loto.lastCalled": "Vừa hô: {number}",
  "loto.notANumber": "Hãy nhập số từ 1 đến 90.",

  "cards.title": "Vé",
  "cards.count": "Số vé",
  "cards.swap": "Đổi vé",
  "cards.wipe": "Xóa dấu gạch",
  "cards.dropAsk": "Các dấu gạch sẽ mất.",
  "cards.ownAsk": "Vé bạn đã nhập sẽ mất.",
  "cards.putAway": "Bớt vé",
  "cards.replace": "Thay vé",
  "cards.needNetwork": "Cần có mạng để đổi vé. Các dấu gạch vẫn được giữ.",
  "cards.badCrosses": "Dấu gạch trong tệp không khớp với số trên vé.",
  "cards.cameClean": "Vé được nhập không kèm dấu gạch, vì đây là ván mới.",
  "cards.import": "Nhập vé",
  "cards.saveImage": "Lưu ảnh",
  "cards.saveJson": "Lưu tệp",
  "cards.menu": "Đổi, nhập hoặc lưu",
} satisfies typeof en;
