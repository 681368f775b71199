// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "paper.title": "Bảng giấy",
  "paper.about":
    "Dành cho người không có điện thoại. Mỗi bảng có một số, dùng để dò khi có người thắng.",
  "paper.inRoom": "Các bảng từ 1 đến {count} của bộ {set} đang được dùng.",
  "paper.useEarlier": "Dùng {count} bảng đã in: bộ {set}",
  "paper.howManyMore": "In thêm bao nhiêu",
  "paper.printMore": "In thêm bảng",
  "paper.printAgain": "In lại tất cả",
  "paper.haveSome": "Tôi đã có bảng in sẵn",
  "paper.setCode": "Mã bộ ghi trên bảng",
  "paper.highest": "Số bảng lớn nhất",
  "paper.use": "Dùng các bảng này",
  "paper.compare":
    "Đây là bảng số 1. Nếu bảng của bạn khác thì đã nhầm mã bộ hoặc bài học: hãy bỏ và thử lại.",
  "paper.same": "Giống rồi",
  "paper.remove": "Bỏ bộ này",
  "paper.removeAsk": "Bỏ các bảng giấy khỏi phòng này? Nhập mã bộ là dùng lại được.",
  "paper.number": "Số bảng",
  "paper.name": "Tên (không bắt buộc)",
  "paper.checkIt": "Dò",
  "paper.notStarted": "Ván chưa bắt đầu.",
  "paper.notCalled": "Chưa hô: {symbols}",
  "paper.takeBack": "Huỷ",
  "paper.near": "Bảng nào sắp thắng? Chỉ bạn thấy",
  "paper.complete": "Đã đủ ({count})",
  "paper.waiting": "Đang chờ ({count})",
  "paper.notHosted":
    "Mã này để dò bảng giấy của bộ {set}. Hãy quét bằng máy của chủ phòng đã thêm bộ này, hoặc đọc số bảng cho chủ phòng.",
} satisfies typeof en;
