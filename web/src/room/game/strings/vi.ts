// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "friends.title": "Những người chơi khác",
  "friends.calling": "sắp hô",
  "friends.thinking": "đang nghĩ",
  "friends.answered": "đã trả lời",
  "friends.right": "đúng",

  "ending.won": "Đã có người thắng",
  "ending.standings": "Xếp hạng",
  "ending.practise": "Cần luyện thêm",
  "ending.noMistakes": "Không sai lần nào!",
  "ending.forSecond": "Chơi tiếp tranh hạng nhì",
  "ending.seeBoard": "Xem lại ván này",
  "ending.ask": "Rủ chơi ván mới",
  "ending.asked": "Đã rủ. Chờ {name} mở ván",
  "ending.wantAnother": "Muốn chơi ván mới:",
} satisfies typeof en;
