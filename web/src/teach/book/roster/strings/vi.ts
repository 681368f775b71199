export default {
  "roster.columns": "Tên nằm ở cột nào?",
  "roster.apart": "Mỗi cột là một học sinh khác",
  "roster.file": "Chọn tệp",
  "roster.sheet": "Lớp này ở trang tính nào?",
  "roster.reading": "Đang đọc…",
  "roster.leftOut": "Dòng bị gạch sẽ không được thêm. Nếu đó là học sinh, hãy đánh dấu.",
  "roster.nobody": "Không tìm thấy tên nào. Hãy viết mỗi dòng một tên.",
  "roster.offline":
    "Chưa đọc được danh sách này cho đến khi có mạng lại. Nếu chỉ viết tên, mỗi dòng một tên, thì dùng được ngay.",
  "roster.tooLarge": "Dữ liệu nhiều hơn một lớp rất nhiều. Hãy chỉ chép các tên rồi dán vào đây.",
  "roster.unreadable": "Không đọc được loại tệp này ở đây. Hãy mở tệp, chép các tên rồi dán vào.",
};
