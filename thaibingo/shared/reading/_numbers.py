"""Numbers, prices and times of day, in either set of digits: their value, and their words."""

import re
from typing import NamedTuple

_DIGITS = "ศูนย์ หนึ่ง สอง สาม สี่ ห้า หก เจ็ด แปด เก้า".split()  # noqa: SIM905
_PLACES = ("", "สิบ", "ร้อย", "พัน", "หมื่น", "แสน")
_TO_ARABIC = str.maketrans("๐๑๒๓๔๕๖๗๘๙", "0123456789")
# With no commas, anything longer is an account's or a card's number, said digit by digit.
_LONGEST_AMOUNT = 9
# One piece of a longer row of digits.
_MOST_DIGITS = 30

_CLOCK = "(?:[01]?[0-9]|2[0-4])[.:][0-5][0-9]"
_TIME = re.compile(rf"(?P<clock>{_CLOCK})(?![0-9]|\.[0-9])(?P<sign> ?น\.)?")
# With a dot and no น., it is a time only by its company, as in 9.00 - 18.00.
_TO = " ?(?:[-–]|ถึง) ?"
_BEFORE_A_TIME = re.compile(f"(?:เวลา ?|{_CLOCK}{_TO})$")
_UNTIL = re.compile(f"{_TO}{_CLOCK}(?![0-9])")
_MEASURE = re.compile(rf"(?:{_TO}{_CLOCK})? ?(?:บาท|บ\.|฿|%|\.-|เมตร|[กซ]?ม\.|กก\.|วินาที|ชั่วโมง)")
# A short telephone number or a postcode follows these, and is said digit by digit.
_BEFORE_A_CODE = re.compile(r"(?:โทร\.?|โทรศัพท์|สายด่วน|รหัส(?:ไปรษณีย์)?|กรุงเทพฯ|กทม\.):? ?$")
_BEFORE_A_POSTCODE = re.compile(r"(?:จ\.|จังหวัด) ?[ก-\u0e4c]+ $")
_CODE = re.compile(r"[0-9]{3,6}(?![0-9]|[.,][0-9]| ?(?:บาท|บ\.|฿|\.-|กม\.|กิโล|นาที|ปี|คน))")
# Five is said hâa, so a row of fives is laughter.
_LAUGHTER = re.compile("5{4,}")
_LOOK_BACK = 32

_NUMBER = re.compile(
    rf"""
      (?P<phone_or_account> [0-9]{{3}}-[0-9]-[0-9]{{5}}-[0-9]
        | (?:0[0-9]{{1,2}} | \+66[ -]?[0-9]{{1,2}}) (?:[ -][0-9]{{3,4}}){{2}}
        | 0[0-9]{{1,2}}-[0-9]{{6,7}} | \+66[0-9]{{8,9}} ) (?![0-9])
    | (?P<baht>฿\ ?)?
      (?P<whole>[1-9][0-9]{{0,2}}(?:,[0-9]{{3}}){{1,4}}(?![0-9]) | [0-9]{{1,{_MOST_DIGITS}}})
      # A date such as 1.12.2567 has no fraction.
      (?: (?<![0-9][.][0-9]) (?<![0-9][.][0-9]{{2}})
        \. (?P<fraction>[0-9]{{1,{_MOST_DIGITS}}}+) (?!\.[0-9]) )?
      (?P<unit>\.-|\ ?฿(?!\ ?[0-9])|\ ?%)?
    """,
    re.VERBOSE,
)


class Number(NamedTuple):
    end: int
    # In Arabic digits, with its sign: "1,250", "฿25.50", "10:30".
    value: str
    words: list[str]


def with_arabic_digits(text: str) -> str:
    return text.translate(_TO_ARABIC)


def number_at(text: str, start: int) -> Number | None:
    """`text` has Arabic digits."""
    if time := _time_at(text, start):
        return time
    match = _NUMBER.match(text, start)
    if match is None:
        return None
    if digits := match["phone_or_account"]:
        return Number(match.end(), digits, _one_by_one(digits))
    if (code := _CODE.match(text, start)) and not match["unit"] and _is_no_amount(code):
        return Number(code.end(), code[0], _one_by_one(code[0]))
    whole, fraction, unit = match["whole"], match["fraction"], (match["unit"] or "").strip()
    is_amount = "," in whole or (len(whole) <= _LONGEST_AMOUNT and whole[0] != "0")
    words = _amount(int(whole.replace(",", ""))) if is_amount else _one_by_one(whole)
    value = f"{whole}.{fraction}" if fraction else whole
    is_price = bool(match["baht"]) or unit in (".-", "฿")
    if is_price and len(fraction or "00") == 2:
        satang = int(fraction or 0)
        words += ["บาท", *([*_amount(satang), "สตางค์"] if satang else [])]
    else:
        words += ["จุด", *_one_by_one(fraction)] if fraction else []
        words += ["บาท"] if is_price else ["เปอร์เซ็นต์"] if unit else []
    return Number(match.end(), f"฿{value}" if is_price else value + unit, words)


def _time_at(text: str, start: int) -> Number | None:
    match = _TIME.match(text, start)
    if match is None:
        return None
    clock, end = match["clock"], match.end()
    if ":" not in clock and not match["sign"]:
        is_in_company = _follows(_BEFORE_A_TIME, text, start) or _UNTIL.match(text, end)
        if not is_in_company or _MEASURE.match(text, end):
            return None
    hour, minute = clock[:-3], clock[-2:]
    minutes = [*_amount(int(minute)), "นาที"] if int(minute) else []
    return Number(end, f"{hour}:{minute}", [*_amount(int(hour)), "นาฬิกา", *minutes])


def _is_no_amount(digits: re.Match[str]) -> bool:
    text, start = digits.string, digits.start()
    is_postcode = len(digits[0]) == 5 and _follows(_BEFORE_A_POSTCODE, text, start)
    is_laughter = bool(_LAUGHTER.fullmatch(digits[0]))
    return is_postcode or is_laughter or _follows(_BEFORE_A_CODE, text, start)


def _follows(sign: re.Pattern[str], text: str, start: int) -> bool:
    return bool(sign.search(text, max(start - _LOOK_BACK, 0), start))


def _one_by_one(digits: str) -> list[str]:
    return [_DIGITS[int(digit)] for digit in digits if digit.isdigit()]


def _amount(number: int) -> list[str]:
    if number == 0:
        return [_DIGITS[0]]
    millions, rest = divmod(number, 1_000_000)
    words = [*_amount(millions), "ล้าน"] if millions else []
    for place in reversed(range(len(_PLACES))):
        digit = rest // 10**place % 10
        if place == 1 and digit in (1, 2):
            words += ["ยี่", "สิบ"] if digit == 2 else ["สิบ"]
        elif place == 0 and digit == 1 and number > 1:
            words.append("เอ็ด")
        elif digit:
            words += filter(None, [_DIGITS[digit], _PLACES[place]])
    return words
