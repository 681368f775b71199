export default {
  "handBack.title": "Trả lại chỗ",
  "handBack.twin": "{player} có phải là {seat} đang dùng máy khác không?",
  "handBack.help":
    "Người chơi dùng máy khác cứ vào bằng tên bất kỳ, rồi sẽ nhận lại tên, bảng và các câu trả lời của mình.",
  "handBack.seat": "Chỗ của ai?",
  "handBack.player": "Bạn ấy vừa vào bằng tên nào?",
  "handBack.choose": "Chọn…",
  "handBack.do": "Trả lại",
};
