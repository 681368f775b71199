// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "lobby.options": "Chuẩn bị phòng",
  "lobby.youAreIn": "{name} vào rồi!",
  "lobby.alone": "Chưa có ai vào. Hãy gửi liên kết, hoặc cho mọi người quét mã QR.",
  "screen.which": "Chiếu lên màn hình nào?",
  "screen.this": "Màn hình này",
  "screen.another": "Màn hình khác",
} satisfies typeof en;
