"""The form of meanings.tsv, and the places that it must name."""

import re
import unicodedata
from importlib.resources import files

TEXT = files("thaibingo.shared").joinpath("data/meanings.tsv").read_text(encoding="utf-8")
HEADER, *ROWS = [line.split("\t") for line in TEXT.splitlines()]
MEANINGS = {row[0]: row[1:] for row in ROWS}

# With Bangkok, these make the 77.
PROVINCES = """
กระบี่ กาญจนบุรี กาฬสินธุ์ กำแพงเพชร ขอนแก่น จันทบุรี ฉะเชิงเทรา ชลบุรี ชัยนาท ชัยภูมิ
ชุมพร ตรัง ตราด ตาก นครนายก นครปฐม นครพนม นครราชสีมา นครศรีธรรมราช นครสวรรค์ นนทบุรี
นราธิวาส น่าน บึงกาฬ บุรีรัมย์ ปทุมธานี ประจวบคีรีขันธ์ ปราจีนบุรี ปัตตานี
พระนครศรีอยุธยา พะเยา พังงา พัทลุง พิจิตร พิษณุโลก ภูเก็ต มหาสารคาม มุกดาหาร ยะลา ยโสธร
ระนอง ระยอง ราชบุรี ร้อยเอ็ด ลพบุรี ลำปาง ลำพูน ศรีสะเกษ สกลนคร สงขลา สตูล สมุทรปราการ
สมุทรสงคราม สมุทรสาคร สระบุรี สระแก้ว สิงห์บุรี สุพรรณบุรี สุราษฎร์ธานี สุรินทร์ สุโขทัย
หนองคาย หนองบัวลำภู อำนาจเจริญ อุดรธานี อุตรดิตถ์ อุทัยธานี อุบลราชธานี อ่างทอง เชียงราย
เชียงใหม่ เพชรบุรี เพชรบูรณ์ เลย แพร่ แม่ฮ่องสอน
"""
BANGKOK_DISTRICTS = """
คลองสาน คลองสามวา คลองเตย คันนายาว จตุจักร จอมทอง ดอนเมือง ดินแดง ดุสิต ตลิ่งชัน
ทวีวัฒนา ทุ่งครุ ธนบุรี บางกอกน้อย บางกอกใหญ่ บางกะปิ บางขุนเทียน บางคอแหลม บางซื่อ
บางนา บางบอน บางพลัด บางรัก บางเขน บางแค บึงกุ่ม ปทุมวัน ประเวศ ป้อมปราบศัตรูพ่าย พญาไท
พระนคร พระโขนง ภาษีเจริญ มีนบุรี ยานนาวา ราชเทวี ราษฎร์บูรณะ ลาดกระบัง ลาดพร้าว
วังทองหลาง วัฒนา สวนหลวง สะพานสูง สัมพันธวงศ์ สาทร สายไหม หนองจอก หนองแขม หลักสี่
ห้วยขวาง
"""


def places_without(names, en, vi):
    missing = ("", "")
    return [
        name
        for name in names
        if en not in MEANINGS.get(name, missing)[0] or vi not in MEANINGS.get(name, missing)[1]
    ]


def test_each_thai_word_has_one_row_in_order():
    assert HEADER == ["word", "en", "vi"]
    assert unicodedata.is_normalized("NFC", TEXT)
    assert [row for row in ROWS if len(row) != 3] == []
    assert [row[0] for row in ROWS] == sorted(MEANINGS)
    assert [word for word in MEANINGS if not re.fullmatch("[ก-๎.]+", word)] == []


def test_meanings_are_short_enough_to_stand_under_a_word():
    for word, cells in MEANINGS.items():
        for cell in cells:
            senses = cell.split("; ")
            assert len(cell) <= 60, word
            assert len(set(senses)) == len(senses) <= 3, word
            assert all(sense and sense == " ".join(sense.split()) for sense in senses), word
            assert not re.search(r'[ก-๛"|]|;(?! )', cell), word


def test_every_province_is_named():
    provinces = set(PROVINCES.split())
    assert len(provinces) == 76
    assert places_without(provinces, "(province)", "(tỉnh)") == []
    assert MEANINGS["กรุงเทพมหานคร"] == ["Bangkok", "Băng Cốc"]


def test_every_district_of_bangkok_is_named():
    districts = set(BANGKOK_DISTRICTS.split())
    assert len(districts) == 50
    assert places_without(districts, "(Bangkok district)", "(quận ở Băng Cốc)") == []
