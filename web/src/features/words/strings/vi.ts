// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "words.title": "Từ của bạn",
  "words.paste": "Dán hoặc gõ các từ",
  "words.help": "Mỗi dòng một từ. Sau dấu phẩy, bạn có thể thêm nghĩa, rồi cách đọc.",
  "words.example": "แมว, con mèo\nน้ำ, nước, น้าม",
  "words.file": "Chọn tệp",
  "words.formats": "Excel, CSV hoặc văn bản",
  "words.reading": "Đang đọc…",
  "words.count": "{count} từ",
  "words.count.one": "1 từ",
  "words.preview": "Xem trước",
  "words.empty": "Các từ sẽ hiện ở đây để bạn kiểm tra trước khi chơi.",
  "words.word": "Từ",
  "words.meaning": "Nghĩa",
  "words.spoken": "Cách đọc",
  "words.use": "Dùng các từ này",
  "words.retry": "Thử lại",
  "words.error.offline": "Cần có mạng để đọc danh sách, nhưng hiện không kết nối được máy chủ.",
  "words.error.failed": "Máy chủ không đọc được danh sách.",
  "words.error.unreadable_file": "Không mở được tệp. Hãy chọn lại.",
  "words.error.busy": "Máy chủ đang bận đọc các danh sách khác.",
  "words.error.too_large": "Danh sách lớn hơn 1 MB. Hãy chỉ lưu các từ, dưới dạng CSV hoặc xlsx.",
  "words.error.too_many_words":
    "Danh sách có hơn {limit} từ. Hãy chia thành các danh sách ngắn hơn.",
  "words.error.no_words": "Danh sách không có từ nào. Hãy viết mỗi dòng một từ.",
  "words.error.wrong_format":
    "Đây không phải tệp CSV, TSV, văn bản hay xlsx, hoặc tệp có mật khẩu. Hãy lưu lại theo một dạng đó, hoặc dán các từ.",
  "words.error.unknown_encoding":
    "Dòng {line}: bảng mã không rõ hoặc bị lẫn. Hãy lưu tệp dưới dạng UTF-8 hoặc xlsx.",
  "words.error.garbled":
    "Dòng {line}: “{value}” bị lỗi chữ do sai bảng mã. Hãy lưu lại bản gốc dưới dạng UTF-8 hoặc xlsx.",
  "words.error.bad_quotes": "Dòng {line}: dấu ngoặc kép chưa đóng ở cuối ô. Hãy đóng hoặc xóa nó.",
  "words.error.bad_workbook": "Tệp Excel bị hỏng. Hãy mở và lưu lại, hoặc dán các từ.",
  "words.error.workbook_too_large":
    "Tệp Excel chứa quá nhiều dữ liệu so với một danh sách từ. Hãy chép các từ sang tệp mới, hoặc dán vào đây.",
  "words.error.several_sheets":
    "Có nhiều trang tính có thể là danh sách: {value}. Hãy giữ một trang, hoặc dán các từ.",
  "words.error.not_text":
    "Dòng {line}: “{value}” là ngày tháng, lỗi hoặc công thức. Hãy định dạng ô thành văn bản rồi gõ lại.",
  "words.error.title_or_word":
    "Dòng {line}: “{value}” có thể là tiêu đề hoặc một từ. Hãy thêm dòng tên cột, như “từ vựng” hoặc “từ vựng, nghĩa”, ngay trên từ đầu tiên.",
  "words.error.unclear_columns":
    "Dòng {line}: không rõ mỗi cột của “{value}” là gì. Hãy thêm dòng tên cột, như “từ, nghĩa, cách đọc”, hoặc viết mỗi dòng một từ.",
  "words.error.no_word_column":
    "Dòng {line}: “{value}” không có cột từ. Hãy đặt tên cột đó là “từ”.",
  "words.error.repeated_column":
    "Dòng {line}: có nhiều cột “{value}”. Hãy giữ một cột, hoặc đổi tên cột kia.",
  "words.error.extra_cell":
    "Dòng {line}: “{value}” nằm ở cột không có tên. Hãy đặt tên cột, hoặc đặt phần chữ có dấu phân cách trong ngoặc kép.",
  "words.error.mixed_separators":
    "Dòng {line}: “{value}” dùng dấu phân cách khác các dòng còn lại. Hãy dùng một loại dấu.",
  "words.error.missing_word": "Dòng {line}: “{value}” thiếu từ. Hãy thêm từ hoặc xóa dòng này.",
  "words.error.too_long": "Dòng {line}: “{value}” dài hơn {limit} ký tự. Hãy rút ngắn.",
  "words.error.bad_marks":
    "Dòng {line}: “{value}” có dấu không đi với chữ, hoặc quá nhiều dấu trên một chữ. Hãy gõ lại.",
  "words.error.conflict":
    "Dòng {line}: “{value}” cũng có ở dòng {first}, với nghĩa hoặc cách đọc khác. Hãy gộp hai dòng.",
} satisfies typeof en;
