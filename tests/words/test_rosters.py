"""Class lists as teachers have them. The names are made up."""

import pytest

from tests.words.samples import workbook
from thaibingo.words.roster import roster_of

THREE = ["Ann", "Bo Li", "Cho"]
THAI = ["ปิติ ดีใจ", "มานี มีนา", "ชูใจ รักเรียน"]
VIET = ["Trần Văn Nam", "Lê Thị Hoa", "Phạm Gia Bảo"]


def pupils(source):
    """The first answer, as the page puts it together."""
    roster, names = roster_of(source), []
    for row in filter(lambda row: row["isKept"], roster["rows"]):
        cells = [(c, t) for c, t in zip(roster["columns"], row["cells"], strict=True) if t]
        parts = [t for c, t in cells if c["isName"] and c["isNickname"]]
        parts = parts or [text for column, text in cells if column["isName"]]
        names += parts if roster["isApart"] else filter(None, [" ".join(parts)])
    return names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann\r\n\r\n  Bo   Li \nCho\n", THREE),
        ("Ann", ["Ann"]),
        ("Nam", ["Nam"]),
        ("Ann, Bo Li and Cho", THREE),
        ("Names: Ann, Bo Li, Cho", THREE),
        ("Ann\tBo Li\tCho", THREE),
        ("Ann\nBo Li, Cho", THREE),
        ("Ann, Bo Li, Cho\nDi, Ed", [*THREE, "Di", "Ed"]),
        ("1. Ann\n2) Bo Li\n3 - Cho", THREE),
        ("Butterflies\n1. Ann\n2. Bo Li\nCho", THREE),
        ("1. Ann 2. Bo Li 3. Cho", THREE),
        ("Names:\n• Ann\n- Bo Li\n* Cho", THREE),
        ("Class 3B\nName\nAnn\nBo Li\nCho", THREE),
        ("Hillside School\nClass 3B\nAnn\nBo Li\nCho\nTotal: 3", THREE),
        (
            "Pupil 1\nPupil 2\nAnn 2\n=Eve\nA\n🐱",
            ["Pupil 1", "Pupil 2", "Ann 2", "=Eve", "A", "🐱"],
        ),
        ("Ho\nTen\nNo\nAnne-Marie\nO'Neil", ["Ho", "Ten", "No", "Anne-Marie", "O'Neil"]),
        ('"Ann" <ann@example.org>; Bo Li <bo@example.org>; Cho <c@example.org>', THREE),
        ("Lee, Ann\nLi, Bo\nKim, Cho", ["Lee Ann", "Li Bo", "Kim Cho"]),
        (
            "1\tAnn\tLee\tF\t3/4/2019\ta@example.org\n2\tVăn\tNam\tM\t5/6/2019\t",
            ["Ann Lee", "Văn Nam"],
        ),
        (
            'ID,Student name,Parent,Notes\n7,"Lee, Ann",May Lee,"late, often"\n8,Bo Li,Jo Li,',
            ["Lee Ann", "Bo Li"],
        ),
        (
            "Full name,First name,Parent's name\nAnn Lee,Ann,May Lee\nBo Li,Bo,Jo Li",
            ["Ann Lee", "Bo Li"],
        ),
        ("Nr;Schüler;Geboren\n1;Ann;3.4.2019\n2;Bo Li;5.6.2019\n3;Cho;7.8.2019", THREE),
        ("| No | Name |\n|--|--|\n| 1 | Ann |\n| 2 | Bo Li |\n| 3 | Cho |", THREE),
        (
            "โรงเรียนบ้านนา ป.1/2\nเลขที่\tเลขประจำตัว\tชื่อ - สกุล\t\tชื่อเล่น\n"
            "๑\t4501\tเด็กชายสมชาย\tใจดี\tต้น\n๒\t4502\tด.ญ. มาลี\tมีสุข\t",
            ["ต้น", "มาลี มีสุข"],
        ),
        ("ด.ช.ปิติ ดีใจ\nนาย มานะ รักเรียน\nนายิกา", ["ปิติ ดีใจ", "มานะ รักเรียน", "นายิกา"]),
        ("มะลิ ต้น ฝน", ["มะลิ", "ต้น", "ฝน"]),
        ("เด็กหญิง มาลี มีสุข", ["มาลี มีสุข"]),
        (
            "รายชื่อนักเรียน\nที่\tคำนำหน้า\tชื่อ\tนามสกุล\tเพศ\tชื่อผู้ปกครอง\n"
            "1\tเด็กชาย\tปิติ\tดีใจ\tช\tนางดี ดีใจ\n2\tเด็กหญิง\tมานี\tมีนา\tญ\tนายมา มีนา\n"
            "\tเด็กหญิง\tชูใจ\tรักเรียน\tญ\n\t\tรวม 3 คน\n\t\t(นางไพลิน ใจเย็น)\n\t\tครูประจำชั้น",
            THAI,
        ),
        (
            "โรงเรียนบ้านนา\nเลขที่ เลขประจำตัว ชื่อ-สกุล\n1 04501 ด.ช.ปิติ ดีใจ\n"
            "2 04502 ด.ญ.มานี มีนา\n3 04503 ด.ญ.ชูใจ รักเรียน\nชาย 1 หญิง 2",
            THAI,
        ),
        (
            "1\tด.ช.ปิติ ดีใจ\tป.3/1\n2\tด.ญ.มานี มีนา\tป.3/1\n3\tด.ญ.ชูใจ รักเรียน\tป.3/1",
            THAI,
        ),
        (
            "STT\tHọ và tên\t\tNữ\tDân tộc\n\tHọ đệm\tTên\n1\tTrần Văn\tNam\t\tKinh\n"
            "2\tLê Thị\tHoa\tx\tTày\nSTT\tHọ và tên\t\tNữ\tDân tộc\n3\tPhạm Gia\tBảo\t\tKinh\n"
            "4\n5\n\tTổng số: 3 học sinh\n\n\tNgười lập\n\tVũ Thị Mai",
            VIET,
        ),
        (
            "STT,Họ tên,STT,Họ tên\n1,Trần Văn Nam,3,Phạm Gia Bảo\n2,Lê Thị Hoa,,",
            VIET,
        ),
        (
            "Mã HS;HỌ VÀ TÊN HỌC SINH;Họ tên cha\nHS01;Trần Văn Nam;Trần Văn Ba\n"
            "HS02;Lê Thị Hoa;Lê Văn Tư\nHS03;Phạm Gia Bảo;Phạm Năm",
            VIET,
        ),
        ("1\tTrần Văn Nam\tNam\tKinh\n2\tLê Thị Hoa\tNữ\tTày\n3\tPhạm Gia Bảo\tNam\tKinh", VIET),
        ("Trần Văn\tNam\tNam\nLê Thị\tHoa\tNữ\nPhạm Gia\tBảo\tNam", VIET),
        ("Trần Văn Nam Nam\nLê Thị Hoa Nữ\nPhạm Gia Bảo Nam", VIET),
        ("Trần Văn Nam\nLê Hải Nam\nPhạm Nam", ["Trần Văn Nam", "Lê Hải Nam", "Phạm Nam"]),
        (
            "1 Trần Văn Nam 02/03/2018 Nam Kinh\n2 Lê Thị Hoa 14/07/2018 Nữ Tày\n"
            "3 Phạm Gia Bảo 21/11/2018 Nam Kinh",
            VIET,
        ),
        ("Name\t3/9/2026\nAnn\tpresent\nBo Li\tlate\nCho\tpresent", THREE),
        ("1\tLớp 3A\tAnn\n2\tLớp 3A\tBo Li\n3\tLớp 3A\tCho", THREE),
        ("Tổ 1\nTrần Văn Nam (Nam)\nLê Thị Hoa (Nữ)\nTổ 2\nPhạm Gia Bảo (Nam)", VIET),
        ("Tên\tHọ đệm\nNam\tTrần Văn\nHoa\tLê Thị\nBảo\tPhạm Gia", VIET),
        ("ชื่อ-สกุล\tName\nปิติ ดีใจ\tPiti Deejai\nมานี มีนา\tManee Meena", THAI[:2]),
        (
            "Timestamp,Email,What is your name?\n"
            "1/2/2026 10:00,a@example.org,Ann\n1/2/2026 10:01,b@example.org,Bo Li",
            THREE[:2],
        ),
        ("4\tTrần Văn Nam\t02/03/2018\tNam", VIET[:1]),
        (" \n,\n12\n", []),
        ("", []),
    ],
)
def test_the_first_answer(text, names):
    assert pupils(text) == names


def test_columns_with_no_heading_are_a_question_and_a_row_that_is_left_out_is_offered():
    roster = roster_of("1\tAnn\tLee\n2\tBo\tLi\n3\tCho\tKim\n\n\tDi\tWu")
    assert roster["isUnsure"]
    assert roster["rows"][-1] == {"cells": ["Di", "Wu"], "isKept": False}
    assert roster_of("Ann\nStudent\nCho")["rows"][0] == {"cells": ["Ann"], "isKept": False}
    assert not roster_of("Name\tParent\nAnn\tMay\nBo\tJo")["isUnsure"]


def test_a_workbook_and_an_old_code_page():
    rows = [("ที่", "ชื่อ-สกุล"), *enumerate(THAI, 1)]
    assert pupils(workbook(a=rows)) == THAI
    assert pupils("\r\n".join(f"{n},{name}" for n, name in rows).encode("cp874")) == THAI
