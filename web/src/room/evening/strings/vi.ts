// Model-written; no Thai speaker has reviewed it.
import type en from "./en";

export default {
  "evening.title": "Tên buổi chơi",
  "evening.prizeLines": "Giải thưởng: mỗi vòng một dòng",
  "evening.about": "Khi có người thắng, máy hô sẽ chờ bạn, để ai thắng cùng lúc kịp báo.",
  "evening.atRound": "Phòng đang ở vòng {round}, ứng với dòng {round}.",
  "evening.longTitle": "Tên dài tối đa {most} ký tự.",
  "evening.longPrize": "Giải thứ {number} dài quá {most} ký tự.",
  "evening.manyPrizes": "Mỗi buổi có tối đa {most} giải.",
  "evening.export": "Xuất danh sách người thắng (CSV)",
  "evening.edit": "Sửa tên hoặc giải thưởng",
  "evening.anew": "Bắt đầu lại từ vòng 1",
  "evening.anewAsk": "Danh sách người thắng sẽ bị xóa. Nếu cần, hãy xuất trước.",
  "evening.column.round": "Vòng",
  "evening.column.prize": "Giải thưởng",
  "evening.column.place": "Hạng",
  "evening.column.name": "Tên",
  "evening.column.paper": "Vé giấy",
  "evening.anewEnds": "Ván này cũng kết thúc.",
  "evening.lastClaims": "Còn ai thắng nữa không?",
  "evening.lastClaimsAsk":
    "Hãy hỏi cả phòng trước. Nếu bốc xong mà có thêm người thắng ở cùng lượt hô, bạn sẽ bốc lại.",
  "evening.drawAmong": "Bốc thăm giữa {count} người này",
} satisfies typeof en;
