"""Lô tô's numbers as they are called."""

from thaibingo.shared.types import NumberWords

_UNITS = ("", "một", "hai", "ba", "bốn", "năm", "sáu", "bảy", "tám", "chín")


def number_words(number: int, words: NumberWords = "plain") -> str:
    """1 to 99. After a ten, five is "lăm"; after twenty and up, one is "mốt".

    The south shortens "hai mươi" to "hăm" before a unit. The north says four as "tư" after twenty.
    """
    tens, unit = divmod(number, 10)
    if tens == 0:
        return _UNITS[unit]
    head = "mười" if tens == 1 else f"{_UNITS[tens]} mươi"
    tail = "lăm" if unit == 5 else "mốt" if unit == 1 and tens > 1 else _UNITS[unit]
    if words == "southern" and tens == 2 and unit:
        head = "hăm"
    if words == "northern" and tens > 1 and unit == 4:
        tail = "tư"
    return f"{head} {tail}".strip()


def _own_words(words: NumberWords) -> dict[str, str]:
    said = {number: number_words(number, words) for number in range(1, 91)}
    return {str(number): text for number, text in said.items() if text != number_words(number)}


REGIONAL_WORDS = {"southern": _own_words("southern"), "northern": _own_words("northern")}
