// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  tagline: "Nghe một chữ. Tìm chữ đó. Đủ năm ô một hàng là thắng.",

  "home.quickPlay": "Chơi ngay",
  "home.quickPlayAbout": "Chơi một mình, bắt đầu liền",
  "home.sameScreen": "Chung màn hình",
  "home.sameScreenAbout": "1–4 người trên máy này",
  "home.online": "Trực tuyến",
  "home.onlineAbout": "Tạo phòng hoặc vào phòng",
  "home.resume": "Chơi tiếp với tên {name}",
  "home.notices": "Giấy phép",
  "home.version": "Phiên bản {version}",
  "home.feedback": "Góp ý",

  "setup.yourName": "Tên của bạn",
  "setup.player": "Người chơi {number}",
  "setup.addPlayer": "Thêm người chơi",
  "setup.removePlayer": "Bỏ người chơi {number}",
  "setup.room": "Phòng {code}",
  "setup.joinOrCreate": "Vào phòng hay tạo phòng",
  "setup.joinRoom": "Vào phòng",
  "setup.newRoom": "Phòng mới",
  "setup.join": "Vào",
  "setup.create": "Tạo phòng",

  "connection.rejoining": "Đang tìm lại chỗ của bạn…",

  "room.ended.replaced": "Chỗ này đang được chơi ở thẻ khác.",
  "room.ended.closed": "Phòng đã đóng.",
  "room.ended.expired": "Phòng đã bị xóa vì lâu không dùng.",
  "room.ended.damaged": "Dữ liệu phòng bị hỏng. Hãy tạo phòng mới.",
  "room.ended.lost": "Chỗ của bạn không còn: phòng đã đóng hoặc đã chơi ván mới.",
  "room.playHere": "Chơi ở thẻ này",
  "room.joinAgain": "Vào lại",
  "room.ended.removed": "Chủ phòng đã mời bạn ra.",
  "room.ended.revoked":
    "Liên kết màn hình lớn này đã hết hiệu lực. Hãy xin chủ phòng liên kết mới.",
  "room.ended.locked": "Phòng đã khóa.",
  "room.ended.full": "Phòng đã đầy.",
  "room.ended.failed": "Không khởi động được trò chơi trên máy này. Ván vẫn được lưu.",

  "watch.offer": "Chỉ xem",

  "nickname.offer": "Gợi ý biệt danh",

  "loto.together": "Chơi cùng nhau",
  "loto.togetherAbout": "Mỗi người một điện thoại",
  "loto.card": "Chỉ lấy vé",
  "loto.cardAbout": "Đã có người khác hô",
  "loto.caller": "Chỉ hô số",
  "loto.callerAbout": "Cho người chơi vé giấy",

  "class.title": "Dạy học",
  "class.about": "Bạn hô, âm thanh phát từ màn hình lớn và trò chuyện bị tắt.",

  "lesson.title": "Bài học",
  "lesson.alone": "Chơi một mình",
  "lesson.broken": "Liên kết bài học bị thiếu hoặc thuộc phiên bản mới hơn.",
} satisfies typeof en;
