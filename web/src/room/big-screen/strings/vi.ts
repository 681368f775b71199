// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "show.scan": "Quét để chơi",
  "show.nobodyYet": "Ai sẽ vào trước?",
  "show.listen": "Nghe nào!",
  "show.ready": "Sẵn sàng nhé!",
  "show.gotIt": "{count}/{total} trả lời đúng",
  "show.allRight": "Câu trả lời nào cũng đúng!",
  "show.tricky": "Câu này khó đấy!",
  "show.wellDone": "Ai cũng giỏi lắm!",
  "show.nextRound": "Sắp tới: vòng {round}/{total}",
  "show.thanks": "Cảm ơn cả nhà đã chơi!",
  "show.stars": "{count} ngôi sao",
  "show.practise": "Cùng luyện thêm",
  "show.bag": "Nghe người hô số",
  "show.checking": "Đang dò vé {number}",
  "show.notCalled": "Chưa hô:",
  "show.tie": "Cùng thắng! Bốc thăm…",
  "show.share": "Chia giải",
  "show.greetings": "Lời chúc",
  "show.fullScreen": "Toàn màn hình",
  "show.stop": "Dừng trình chiếu",
  "show.space": "Phím cách",
  "show.held": "Chờ dò: vé {numbers}",
  "show.unwon": "Vòng này chưa có người thắng",
} satisfies typeof en;
