// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "game.replay": "Nghe lại",

  "sound.tap": "Chạm để bật tiếng",
  "sound.cantHear": "Không nghe thấy?",
  "sound.cantHear.volume":
    "Hãy tăng âm lượng, và xem máy có đang nối tai nghe hay loa Bluetooth không.",
  "sound.cantHear.silent": "Trên iPhone hoặc iPad, hãy tắt chế độ im lặng.",
  "sound.cantHear.again": "Nghe lại",
  "sound.cantHear.robot": "Dùng giọng robot, vẫn phát khi máy ở chế độ im lặng",
  "sound.cantHear.clue": "Hiện gợi ý mỗi lượt hô",
  "sound.cantHear.elsewhere":
    "Trong ván này, tiếng hô phát từ người hô hoặc màn hình lớn, không phát từ máy này.",
  "sound.slow": "Nghe chậm",
  "sound.noVoice.th": "Máy không có giọng tiếng Thái nên dùng giọng robot kèm gợi ý.",
  "sound.noVoice.vi": "Máy này không có giọng tiếng Việt, nên sẽ hiện gợi ý.",
  "sound.noVoice.en": "Máy này không có giọng tiếng Anh, nên bạn sẽ thấy gợi ý.",
} satisfies typeof en;
