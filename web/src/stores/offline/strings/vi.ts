// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "offline.keep": "Lưu để chơi ngoại tuyến ({size} MB)",
  "offline.keeping": "Đang tải… {percent}%",
  "offline.starting": "Đang kiểm tra khởi động…",
  "offline.ready": "Đã sẵn sàng chơi ngoại tuyến",
  "offline.insecure":
    "Trình duyệt chỉ lưu ngoại tuyến qua HTTPS hoặc localhost, còn trang này dùng HTTP.",
  "offline.unsupported": "Trình duyệt này hoặc chế độ riêng tư không lưu ngoại tuyến được.",
  "offline.noEngine":
    "Lộ trình và bảng chữ dùng được khi ngoại tuyến, nhưng trình duyệt này cần máy chủ để chơi. Hãy thử cập nhật.",
  "offline.noRoom": "Máy đã hết dung lượng. Hãy dọn bớt rồi thử lại.",
  "offline.interrupted": "Việc tải bị gián đoạn. Hãy thử lại.",
  "offline.needsNetwork": "Phòng trực tuyến cần mạng, nhưng hiện không kết nối được máy chủ.",
  "offline.noServer":
    "Phòng trực tuyến cần mạng và máy chủ. Trang này chỉ có trò chơi trên một máy.",
  "offline.goOnline": "Sang trang chơi trực tuyến",
  "offline.firstGame": "Ván đầu sẽ tải {size} MB, sau đó chơi ngoại tuyến được.",
} satisfies typeof en;
