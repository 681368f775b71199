// Model-written; no native speaker has reviewed it.
import type en from "./en";

export default {
  "sound.tap": "Chạm để bật tiếng",
  "sound.check": "Thử âm thanh",
  "sound.noVoice.th": "Máy này không có giọng tiếng Thái nên sẽ hiện gợi ý.",
  "sound.noVoice.vi": "Máy này không có giọng tiếng Việt, hãy nhìn số trên màn hình.",
} satisfies typeof en;
