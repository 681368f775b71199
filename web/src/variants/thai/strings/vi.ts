// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "game.firstCall": "Hãy hô chữ đầu tiên",
  "game.getReady": "Chuẩn bị nghe nhé",
  "game.listen": "Nghe rồi chạm vào chữ",
  "game.listenToCaller": "Nghe người hô rồi chạm vào chữ",
  "game.onlyYouSee": "Chỉ bạn thấy chữ này",
  "game.pick": "Chọn",
  "game.pickTitle": "Chọn chữ để hô",
  "game.askForClue": "Hãy nhờ chủ phòng bật gợi ý cho bạn",
  "game.noClue": "Từ này không có gợi ý",

  "win.bingo": "Bingo!",

  "mic.say": "Đọc một chữ",
  "mic.listening": "Đang nghe… Hãy đọc tên chữ.",
  "mic.confirm": "Nghe được “{heard}”. Chạm vào chữ để hô.",
  "mic.noMatch": "Nghe được “{heard}”, không khớp chữ nào còn lại.",
  "mic.denied": "Micrô bị chặn. Bạn vẫn có thể chọn hoặc bốc.",
  "mic.failed": "Không nghe rõ. Thử lại hoặc tự chọn chữ.",

  "review.youChose": "Bạn chọn",
  "review.chose": "{name} chọn",
  "review.itWas": "Đúng là",
  "review.classChose": "Cả lớp đã chọn",
} satisfies typeof en;
