// Model-written; no Vietnamese speaker has reviewed it.
import type en from "./en";

export default {
  "howTo.thai":
    "Người hô bốc hoặc chọn một chữ hay một từ. Bạn nghe, hoặc ở một số bài thì xem hình hay đọc chữ.\nChạm vào ô tương ứng trên bảng, hoặc “Không có trên bảng”. Cứ thong thả, nhanh không được thêm gì.\nNgười hô mở đáp án; trả lời đúng thì ô được đánh dấu.\nLỡ bỏ sót? Chạm vào ô đó giữa hai lượt hô.\nĐủ một hàng ngang, dọc hoặc chéo là thắng.",
  "howTo.loto":
    "Người hô bốc số từ 1 đến 90.\nChạm vào số đã hô trên vé để gạch. Chạm lần nữa để bỏ gạch.\nHàng còn thiếu một số là đang “Chờ”.\nĐủ năm số trên một hàng là “Kinh!”",
  "howTo.keys":
    "Bàn phím: phím mũi tên để di chuyển, Enter để chọn. R nghe lại, N bốc hoặc mở đáp án, C dò vé giấy, X là “không có trên bảng”. Trong lô tô, Z hoàn tác, Y làm lại.",
} satisfies typeof en;
