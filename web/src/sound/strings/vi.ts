// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "game.replay": "Nghe lại",

  "sound.tap": "Chạm để bật tiếng",
  "sound.slow": "Nghe chậm",
  "sound.noVoice.th": "Máy không có giọng tiếng Thái nên dùng giọng robot kèm gợi ý.",
  "sound.noVoice.vi": "Máy không có giọng tiếng Việt nên dùng giọng robot.",
  "sound.noVoice.viWords": "Thiết bị này không có giọng tiếng Việt, nên sẽ hiện gợi ý.",
  "sound.noVoice.en": "Thiết bị này không có giọng tiếng Anh, nên bạn sẽ thấy gợi ý.",
} satisfies typeof en;
