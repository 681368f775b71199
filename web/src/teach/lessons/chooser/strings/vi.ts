// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "lesson.what": "Học gì",
  "lesson.kind.letters": "Chữ cái",
  "lesson.kind.topic": "Chủ đề",
  "lesson.kind.words": "Từ của bạn",
  "lesson.task": "Mỗi lượt",
  "lesson.clear": "Bỏ chọn",

  "lesson.chooseLetters": "Tự chọn chữ",
  "lesson.lookAlikes": "chữ giống nhau",
  "lesson.toneMarks": "dấu thanh",
  "lesson.digits": "chữ số Thái",

  "lesson.part": "Phần của âm tiết",
  "lesson.initials": "Phụ âm đầu",
  "lesson.vowels": "Nguyên âm",
  "lesson.finals": "Âm cuối",
  "lesson.marks": "Dấu thanh",
  "lesson.add": "+ Thêm",
  "lesson.clusters": "phụ âm ghép",
  "lesson.leading": "ห dẫn",
  "lesson.noFinal": "không âm cuối",
  "lesson.liveFinals": "âm cuối vang",
  "lesson.deadFinals": "âm cuối tắc",
  "lesson.noMark": "không dấu",

  "lesson.tones.mid": "Nhóm trung",
  "lesson.tones.paired": "Nhóm cao và thấp",
  "lesson.tones.leading": "ห dẫn",
  "lesson.tones.words": "Từ thông dụng",
  "lesson.tones.own": "Tự nhập",
  "lesson.typeSyllables": "Các âm tiết, cách nhau bằng dấu cách",

  "lesson.editWords": "Sửa các từ",

  "lesson.noPreview": "Không tải được phần xem trước.",
  "lesson.tapToHear": "Chạm để nghe",
  "lesson.count.letters": "{count} chữ",
  "lesson.count.syllables": "{count} âm tiết",
  "lesson.count.words": "{count} từ",
  "lesson.repeats": "lặp lại cho kín bảng",

  "lesson.tooFew": "Mỗi ván cần ít nhất {count} mục.",
  "lesson.tooFewMade": "Chưa đủ {count} âm tiết viết được trong tiếng Thái. Hãy thêm nữa.",
  "lesson.needsParts": "Hãy chọn ít nhất một phụ âm và một nguyên âm.",
  "lesson.needsSyllable": "Hãy nhập một âm tiết tiếng Thái, ví dụ ปา.",
  "lesson.notASyllable": "“{text}” không phải là một âm tiết tiếng Thái.",
  "lesson.tooManyTones": "Mỗi bài có tối đa {count} âm tiết.",

  "lesson.soundAlike": "Các từ này đọc giống nhau, nên chọn từ nào cũng đúng: {words}.",
  "lesson.meaningIsShown": "Nghĩa sẽ hiện cùng lời hô.",
  "lesson.addMeanings": "Hãy thêm nghĩa để hiện cùng lời hô.",
  "lesson.meanAlike": "Các từ này cùng nghĩa, nên chọn từ nào cũng đúng: {words}.",
  "lesson.noVoice": "Máy này không có giọng nào đọc được {words}.",
  "lesson.needsDeviceVoice": "Máy không có giọng đọc riêng sẽ không đọc được {words}.",
  "lesson.respell": "Hãy thêm cách đọc bằng chữ Thái, hoặc tự thu âm.",
  "lesson.recordThem": "Hãy thu âm hoặc tự đọc to.",
  "lesson.withoutMeaning": "Để chơi không cần âm thanh, hãy thêm nghĩa cho {words}.",
  "lesson.longWords": "Từ dài như {words} sẽ bị nhỏ trên điện thoại.",
  "lesson.useSize": "Dùng {size}",

  "lesson.linkAbout":
    "Liên kết chứa cả bài học. Hãy gửi cho giáo viên khác, hoặc cho học sinh tự luyện.",
  "lesson.keep": "Lưu vào bài học của tôi",
  "lesson.keepIn": "Lưu các thay đổi này vào “{name}”",
  "lesson.kept": "Đã lưu trong mục Dạy học, với tên “{name}”.",
  "lesson.restFollow":
    "Mỗi ván lấy {count} mục. Các ván tiếp theo trong phòng sẽ lấy phần còn lại trước.",
} satisfies typeof en;
