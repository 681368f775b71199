"""What a word means inside a compound, where its commonest sense would mislead."""

from thaibingo.shared.reading._tables import Meanings

PART_SENSES: dict[str, Meanings] = {
    word: {"en": en, "vi": vi}
    for word, en, vi in (
        ("กอง", "unit, pile", "đội, đống"),
        ("ของ", "thing", "đồ"),
        ("ขัด", "block", "cản"),
        ("ข้อ", "point, joint", "điều, khớp"),
        ("ความ", "matter, -ness", "sự, việc"),
        ("การ", "affairs, act of", "việc, sự"),
        ("คุณ", "merit, you", "ơn, bạn"),
        ("ชน", "people", "dân"),
        ("ดวง", "round thing", "vầng"),
        ("ตัว", "self, body", "mình, thân"),
        ("ต้น", "start, plant", "đầu, cây"),
        ("ที่", "place, which", "chỗ, mà"),
        ("บท", "text", "bài"),
        ("พระ", "royal, holy", "đức, thánh"),
        ("ภาพ", "picture, state", "hình, trạng thái"),
        ("ลำ", "trunk, channel", "thân, dòng"),
        ("ลูก", "child, small thing", "con, quả"),
        ("ศูนย์", "centre", "trung tâm"),
        ("สาย", "line", "dây, dòng"),
        ("หมาย", "mark, intend", "dấu, định"),
        ("อาทิตย์", "sun, week", "mặt trời, tuần"),
        ("เครื่อง", "device, things", "máy, đồ"),
        ("เชื้อ", "germ, stock", "mầm, dòng"),
        ("เสีย", "lose, bad", "mất, hỏng"),
        ("แบบ", "form, model", "mẫu, kiểu"),
        ("แรง", "force", "sức, lực"),
        ("ใบ", "sheet, leaf", "tờ, lá"),
    )
}
