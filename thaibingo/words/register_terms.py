"""What class registers say, in English, Thai and Vietnamese."""

import re


def _any_of(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


NICKNAME_HEADING = _any_of("nick ?name|preferred name|ชื่อเล่น|biệt danh|tên (?:ở nhà|thường gọi)")
# A heading is made of these words alone, so “Parent's name” is none.
NAME_HEADING = _any_of(
    r"(?=.*(?:name|pupil|student|learner|child|ชื่อ|สกุล|นักเรียน|họ|tên|ten))"
    r"(?:names?|pupils?|students?|learners?|child|first|last|middle|full|given|family|sur|fore|of"
    r"|and|['’]s|ชื่อ|สกุล|นาม|ราย|จริง|ของ|และ|นักเรียน|นักศึกษา|ผู้เรียน|คำนำหน้า"
    r"|học (?:sinh|viên)|sinh viên|khai sinh|họ|ho|tên|ten|và|va|chữ|đệm|lót|hs|\([^()]*\)|\W|_)++"
)
NUMBER_HEADING = _any_of(r"(?:#|no|nr|id|stt|tt|số tt|ที่|เลขที่|ลำดับ(?:ที่)?)\.?")
# Alone, นาย and นาง also begin names, so they are titles only before a space.
TITLE = _any_of(
    r"^(?:เด็กชาย|เด็กหญิง|นางสาว|สามเณร|ด\. ?[ชญ](?:\.| |$)|ด[ชญ][. ]|น\.ส\.|นส\."
    r"|(?:นาย|นาง|mr|ms|mrs|miss|master)\.?(?= |$)) *"
)
SEX = _any_of("[mf]|male|female|boy|girl|ชาย|หญิง|[ชญ]|nam|nữ")
# The letterhead, the teacher and the totals.
NOT_A_PUPIL = _any_of(
    r"^\(.*\)$|\S:|ชาย ?\d.*หญิง|[ปม]\. ?\d"
    r"|\d{4}|\d ?(?:คน|hs|em|học sinh|pupils|students|boys|girls)\b"
    r"|^(?:โรงเรียน|สำนักงาน|รายชื่อ|ชั้น|ครู|ลงชื่อ|หมายเหตุ|รวม\b|นักเรียน(?:ชาย|หญิง)"
    r"|(?:class|grade|room|year|group|lớp|tổ|nhóm|กลุ่ม|ห้อง) \d"
    r"|trường (?:tiểu học|th|thcs|thpt|mầm non)\b|danh sách|giáo viên|gvcn|hiệu trưởng|người lập"
    r"|tổng (?:số|cộng)|sĩ số|total\b|teacher\b)|\bschool$|class list"
)
