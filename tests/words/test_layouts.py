"""The shapes in which people keep their lists."""

from contextlib import suppress
from random import Random

import pytest

from tests.words.samples import read, refusal, workbook
from thaibingo.words.editor import table_of
from thaibingo.words.importer import Role, read_words
from thaibingo.words.refusals import WordListError

# Word, romanisation, meaning and picture.
THAI = [
    ("ช้าง", "cháang", "elephant", "🐘"),
    ("ม้า", "máa", "horse", "🐴"),
    ("เสือ", "sʉ̌a", "tiger", "🐯"),
    ("ไก่", "gài", "chicken", "🐔"),
    ("กระต่าย", "grà-dtàai", "rabbit", "🐰"),
    ("เต่า", "dtào", "turtle", "🐢"),
    ("ผีเสื้อ", "pǐi sʉ̂a", "butterfly", "🦋"),
    ("หมู", "mǔu", "pig", "🐷"),
    ("สิงโต", "singto", "lion", "🦁"),
    ("ปลาหมึก", "plaa muek", "sea squid", "🦑"),
    ("มด", "mot", "ant", "🐜"),
    ("จระเข้", "jorakhe", "crocodile", "🐊"),
]
LATIN = [
    ("horse", "/hɔːs/", "con ngựa", "🐴"),
    ("tiger", "/ˈtaɪɡə/", "con hổ", "🐯"),
    ("red", "/red/", "màu đỏ", "🔴"),
    ("ice cream", "/aɪs kriːm/", "kem lạnh", "🍦"),
    ("run", "/rʌn/", "chạy", "🏃"),
    ("sleep", "/sliːp/", "ngủ", "😴"),
]
KEYS = dict(zip("wrmp", ("word", "roman", "meaning", "picture"), strict=True))


def written(pattern, rows, between="\n"):
    cells = (dict(zip(KEYS, row, strict=True)) for row in rows)
    return between.join(pattern.format(n=n, **row) for n, row in enumerate(cells, 1))


def meant(pattern, rows):
    kept = [(at, name) for at, (key, name) in enumerate(KEYS.items()) if f"{{{key}}}" in pattern]
    return [{name: row[at].strip("/") for at, name in kept} for row in rows]


SEPARATORS = ["\t", ",", ", ", ";", " | ", " - ", " – ", " = ", "=", ": ", " :: ", " ~ ", " → "]
SEPARATORS += [" -> ", " => ", " / ", "   ", " ... ", " * ", " || ", "--", " • ", " > "]
THAI_LINES = [
    *(f"{{w}}{each}{{m}}" for each in [*SEPARATORS, " ", "-"]),
    *(f"{{m}}{each}{{w}}" for each in [*SEPARATORS, " "]),
    *(f"{{w}}{each}{{r}}{each}{{m}}" for each in ("\t", ",", " - ", " | ")),
    *("{w},{m},{r}", "{m},{r},{w}", "{r}\t{w}\t{m}", "{w} - {r} = {m}", "{w} {r} {m}"),
    *("{w} ({r}) {m}", "{w} [{r}] - {m}", "{w} ({r}), {m}", "{w} ({r})\t{m}", "{w} {r}: {m}"),
    *("{w}\t{m} ({r})", "{w}\t{r} - {m}", "{m} - {w} ({r})", "{m}\t{r} ({w})", "{w} ({m})"),
    *(
        "{m} ({w})",
        "{m} (n.) {w}",
        "{w} (n) {m}",
        "{w},n.,{m}",
        "{w}\t{m} (noun)",
        "{w} (น.) - {m}",
    ),
    *('"{w}\n{r}",{m}', '{w},"{r}\n{m}"', "{w}\n{m}", "{m}\n{w}", "{w}\n{r}\n{m}", "{w}\n{m}\n"),
    *("{w} ({r})\n{m}\n", "{m}\n{w}\n{r}\n", "{p} {w} - {m}", "{w},{m},{p}", "Farm,{w},{m}"),
    *(
        "**{w}** - *{m}*",
        "`{w}`: {m}",
        "{w}",
        "{w}\n{r} - {m}\n",
        "{w}\n\n{m}\n",
        '{w} ({r}) "{m}"',
    ),
    *(
        "[{w}](https://example.org/{n}) - {m}",
        "Thai: {w}\nEnglish: {m}\n",
        "{w}\t{w}<br>{m}",
        "{w}\n({r})\n= {m}",
    ),
]
LATIN_LINES = [
    *(f"{{w}}{each}{{m}}" for each in SEPARATORS),
    *("{w} (n) {m}", "{w} {r} {m}", "{w} (v) {r}: {m}", "{w} (adj.): {m}", "{w}\t{r}\t{m}"),
    *("{w}\tn\t{r}\t{m}", "{w}\n{m}", "{w}\n{r}\n{m}\n", '"{w}\n{r}"\t{m}', "{w}"),
]
LAYOUTS = [(line, THAI) for line in THAI_LINES] + [(line, LATIN) for line in LATIN_LINES]


@pytest.mark.parametrize("marker", ["", "{n}. ", "- "])
@pytest.mark.parametrize(("line", "rows"), LAYOUTS, ids=[line for line, _ in LAYOUTS])
def test_a_line_for_each_word(marker, line, rows):
    line = f'"{marker}{line[1:]}' if line[0] == '"' else marker + line
    assert read(written(line, rows)) == meant(line, rows)


@pytest.mark.parametrize(
    ("above", "line", "below"),
    [
        ("#separator:tab\n#html:true\n#tags column:3", "<b>{w}</b>&nbsp;\t<div>{m}</div>\tzoo", ""),
        ("#separator:Semicolon\n#guid column:1\n#notetype column:2", "x{n}y;Basic;{m};{w}", ""),
        ("#separator:tab\n#html:true", '{w}<br>{r} [sound:{n}.mp3]\t{m}<img src="{n}.jpg">', ""),
        ("#separator:comma\n#columns:Meaning,Word,Tags\n#tags column:3", "{m},{w},zoo", ""),
        ("", "{w} [sound:{n}.mp3]\t{m}", ""),
        ("", "<b>{w}</b>&nbsp;\t{m}", ""),
        (
            "# Zoo\nWhat we saw, in order.\n\nThai | English\n--|--",
            "{w} | {m}",
            "\nSay ช้าง, slowly",
        ),
        (
            "Here are this week's words:\n",
            "- {w}: {m}",
            "\nTell me if you would like more of them.",
        ),
        ("=== สัตว์ ===", "{w} - {m}", "-----\n## Notes\n- ม้า is said high"),
        ("Animals", "{w} - {m}", "\nExported on Monday"),
        ("Thai,Vietnamese Meaning", "{w},{m}", ""),
        ("Thai word,Example sentence,Meaning in German", "{w},ฉันเห็น{w},{m}", ""),
        ("คำศัพท์,Bedeutung", "{w},{m}", ""),
        ("Wort,Sinn", "{w},{m}", ""),
        ("Thailändisch;Lautschrift;Deutsch", "{w};{r};{m}", ""),
        ("คำใหม่,ภาษาฝรั่ง", "{w},{m}", ""),
        ("", "English,Thai,{m},{w}", ""),
        ("*********\n*  ZOO  *\n*********", "{n}/ {w} = {m}", ""),
        ("## To learn", "- [x] {w}: {m}", ""),
        ("# Zoo", "### {w}\n{m}", ""),
        ("| Thai | English |\n|---+---|", "| {w} | {m} |", ""),
        ("", "#{n} {w} {m}\nEx: I saw a big one", ""),
        (
            "Thai,Pronunciation,Meaning,Emoji",
            "{w},{r},{m},{p}",
            ",,#VALUE!\n#VALUE!,,#VALUE!\n-,,ox",
        ),
        ("English,Thai,Vietnamese", "{m},{w},con {n}", ""),
        ("Front,Back", "{m},{w}", ""),
        ("No.,Sound,Script,Gloss", "{n},{r},{w},{m}", ""),
    ],
)
def test_what_stands_round_a_list(above, line, below):
    assert read(f"{above}\n{written(line, THAI)}\n{below}".lstrip()) == meant(line, THAI)


@pytest.mark.parametrize("rows", [THAI, LATIN], ids=["Thai", "Latin"])
@pytest.mark.parametrize(
    ("line", "between"), [("{w},{m}", ";"), ("{w} - {m}", "; "), ("{w}\t{m}", ";")]
)
def test_quizlet_puts_every_card_on_one_line(line, between, rows):
    for end in ("", between):
        assert read(written(line, rows, between) + end) == meant(line, rows)


def side_by_side(line, rows, blocks, between):
    cells = written(line, rows, "\0").split("\0")
    height = -(-len(cells) // blocks)
    return "\n".join(between.join(cells[start::height]) for start in range(height))


@pytest.mark.parametrize("count", [12, 11])
@pytest.mark.parametrize("blocks", [2, 3])
@pytest.mark.parametrize(
    ("names", "line", "between"),
    [
        ("No.,Thai,English", "{n},{w},{m}", ",,"),
        ("ที่,คำ", "{n},{w}", ","),
        ("Word,Meaning", "{w},{m}", ","),
        ("", "{w},{m}", ","),
        ("", "{m}\t{w}\t{r}", "\t\t"),
        ("", "{w}", ",,"),
        ("", "{n},{w}", ","),
        ("", "{n}. {w}", " "),
        ("", "{n}) {w} - {m}", "    "),
        ("", "{w} {m}", "  "),
    ],
)
def test_blocks_side_by_side(names, line, between, blocks, count):
    header = between.join([names] * blocks) + "\n" if names else ""
    assert read(header + side_by_side(line, THAI[:count], blocks, between)) == meant(
        line, THAI[:count]
    )


@pytest.mark.parametrize(
    ("width", "between"),
    [
        (2, " "),
        (2, "  "),
        (3, " "),
        (5, " "),
        (12, " "),
        (5, "    "),
        (3, "\t"),
        (5, ", "),
        (5, " / "),
    ],
)
def test_rows_of_thai_words(width, between):
    words = [row[0] for row in THAI]
    text = "\n".join(between.join(words[at : at + width]) for at in range(0, len(words), width))
    assert read(f"คำศัพท์ ป.1\n{text}") == read(text) == meant("{w}", THAI)


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("ป่า ป้า\nข้าว ข่าว\nมา ม้า", "ป่า|ป้า|ข้าว|ข่าว|มา|ม้า"),
        ("กา\tก่า\tก้า\nปา\tป่า\tป้า", "กา|ก่า|ก้า|ปา|ป่า|ป้า"),
        ("สระอา: กา ขา ตา\nสระอู: ปู งู หู", "กา|ขา|ตา|ปู|งู|หู"),
        ("Week 1,Week 2\nกา,ตา\nงู,มือ", "กา|ตา|งู|มือ"),
        ("สวัสดี ครับ\nขอบคุณ ค่ะ", "สวัสดี ครับ|ขอบคุณ ค่ะ"),
        ("คำอ่านยาก ป.3\nทราย ซาย\nจริง จิง", "ทราย=ซาย|จริง=จิง"),
        ("กุญชร,ช้าง\nอาชา,ม้า", "กุญชร=ช้าง|อาชา=ม้า"),
        ("กุญชร,กุน-ชอน,ช้าง\nอาชา,อา-ชา,ม้า", "กุญชร=ช้าง=กุน-ชอน|อาชา=ม้า=อา-ชา"),
        (
            "นา ที่สำหรับปลูกข้าว\nครู ผู้สั่งสอนศิษย์",
            "นา=ที่สำหรับปลูกข้าว|ครู=ผู้สั่งสอนศิษย์",
        ),
        ("ข้าว 米饭\nน้ำ вода", "ข้าว=米饭|น้ำ=вода"),
        ("ป่า,forest, jungle\nกิน,eat", "ป่า=forest, jungle|กิน=eat"),
        ("ป่า,forest, jungle;กิน,eat;ไป,go", "ป่า=forest, jungle|กิน=eat|ไป=go"),
        ("ป่า##forest%%กิน##eat", "ป่า=forest|กิน=eat"),
        ("ป่า\nforest, jungle\nบ้าน\nhouse, home", "ป่า=forest, jungle|บ้าน=house, home"),
        ('ป่า,"forest\njungle"\nกิน,eat\nไป,go', "ป่า=forest, jungle|กิน=eat|ไป=go"),
        ("กิน - gin - eat\nน้ำ - water\nไป - bpai - go", "กิน=eat=gin|น้ำ=water|ไป=go=bpai"),
        ("กิน\ngin\neat\n\nน้ำ\nwater\n\nไป\nbpai\ngo", "กิน=eat=gin|น้ำ=water|ไป=go=bpai"),
        ("Question,Answer\năn,eat\nđi,go", "ăn=eat|đi=go"),
        ("quiet (a): yên tĩnh\nget up (phr v): dậy", "quiet=yên tĩnh|get up=dậy"),
    ],
)
def test_a_short_list(text, entries):
    order = ("word", "meaning", "spoken", "roman")
    found = ("=".join(entry[key] for key in order if key in entry) for entry in read(text))
    assert "|".join(found) == entries


@pytest.mark.parametrize(
    "text", ["Mot,Traduction\nđầu,tête\nmũi,nez", "คำที่ใช้ แม่กน\n\nบ้าน จาน กิน\nฝน คน นอน"]
)
def test_a_first_line_that_stands_out_is_in_doubt(text):
    assert refusal(text)[0] == "title_or_word"


@pytest.mark.parametrize(
    "first",
    [("อังกฤษ", "England"), ("ไทย", "Thailand"), ("คำ", "word"), ("ความหมาย", "meaning")],
)
def test_a_first_word_that_looks_like_a_header(first):
    rows = [(first[0], "", first[1], ""), *THAI]
    for line in ("{w};{m}", "{m};{w}"):
        assert read(written(line, rows)) == meant(line, rows)


def test_one_word_twice_is_one_word():
    assert read("ตา,eye\nขา,leg\nตา,grandfather\nตา,Eye") == [
        {"word": "ตา", "meaning": "eye, grandfather"},
        {"word": "ขา", "meaning": "leg"},
    ]
    assert read("hoà\nhòa\nhóa\nthuý\nthúy") == [{"word": w} for w in ("hoà", "hóa", "thuý")]


def test_a_word_in_latin_letters_stays_among_thai_ones():
    found = read("ม้า (máa),horse\nTV,television\nไก่ (gài),chicken\nมด (mot),ant")
    assert found[1] == {"word": "TV", "meaning": "television"}


def test_names_that_sound_like_their_words_are_still_meanings():
    assert read("ลาว,Laos\nจีน,China\nเกาหลี,Korea")[0] == {"word": "ลาว", "meaning": "Laos"}


@pytest.mark.parametrize(
    "text",
    [
        written("{w},{m},con {n}", THAI),
        written("{w},{m},ฉันเห็น{w}ตัวใหญ่มากในสวนสัตว์,I saw a big {m}", THAI),
        written("{w},{m},tag{n}", LATIN),
        written("{w}\n{m}", THAI) + "\nลิง",
        "\n".join(written(line, THAI, ",") for line in ("{w}", "{m}")),
        written("{w},{m}", THAI) + "\nmonkey,ลิง",
        "No.,Thai,English\n1,ม้า,horse\n2,ไก่,chicken\n\nThai,English\nแดง,red\nดำ,black",
    ],
)
def test_a_doubt_about_the_columns_is_refused(text):
    assert refusal(text)[0] == "unclear_columns"


def test_roles_settle_a_doubt():
    text = written("con {n},{m},{w}", THAI).encode()
    assert read_words(text, [Role.IGNORED, Role.MEANING, Role.WORD]) == meant("{w}{m}", THAI)
    for roles in ([Role.WORD], [Role.MEANING] * 3):
        with pytest.raises(WordListError, match="has 3 filled columns"):
            read_words(text, roles)


def test_a_sheet_for_each_week():
    book = workbook(
        **{
            "Week 1": [("word", "meaning"), *(row[::2] for row in THAI[:6])],
            "Week 2": [row[::2] for row in THAI[6:]],
        }
    )
    assert refusal(book) == ("several_sheets", {"value": "Week 1, Week 2"})
    assert read_words(book, sheet="week 2") == meant("{w}{m}", THAI[6:])
    with pytest.raises(WordListError, match="The sheets are: Week 1, Week 2"):
        read_words(book, sheet="Week 3")


TITLES = [
    "",
    "",
    "Animals\n\n",
    "# Zoo\n",
    "บทที่ 2\n",
    "=== Zoo ===\n",
    "สัตว์ป่า\n\n",
    "Unit 4: Zoo\n",
]
FOOTERS = ["", "", "\n", "\n\nTotal: 12 words", "\n\n# The end", "\n\nNotes:\nRead each one twice"]


def test_any_layout_gives_the_list_or_a_refusal():
    random, accepted = Random(1), 0
    for _ in range(600):
        line, words = random.choice(LAYOUTS)
        rows = random.sample(words, random.randint(4, len(words)))
        marker = "" if line[0] == '"' else random.choice(["", "", "{n}. ", "{n}) ", "• ", "* "])
        # With a gap after every bare word, a title would be written just as a word is.
        between = "\n" if marker + line == "{w}" else random.choice(["\n", "\n", "\n\n"])
        body = written(marker + line, rows, between)
        text = random.choice(TITLES) + body + random.choice(FOOTERS)
        with suppress(WordListError):
            found = read(text.replace("\n", random.choice(["\n", "\r\n"])))
            assert found == meant(line, rows), text
            accepted += 1
    assert accepted > 540


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        (
            "โบนัส,bonus\nเทนนิส,tennis\nโมเดล,model\nดีเซล,diesel\nสลัด,salad\nซาวน่า,sauna",
            ["word", "meaning"],
        ),
        ("โซดา,soda\nเมนู,menu\nโยคะ,yoga\nโซฟา,sofa", ["word", "meaning"]),
        ("นินจา ninja\nทูน่า tuna\nกิโมโน kimono", ["word", "meaning"]),
        ("โซดา,soo-daa,soda\nเมนู,mee-nuu,menu\nโซฟา,soo-faa,sofa", ["word", "roman", "meaning"]),
    ],
)
def test_loanwords_are_a_doubt_whose_likeliest_answer_is_a_meaning(text, roles):
    assert refusal(text)[0] == "unclear_columns"
    assert table_of(text)["roles"] == roles


def test_a_lone_romanisation_needs_no_question():
    assert read(written("{w},{r}", THAI)) == meant("{w}{r}", THAI)
    assert read("แมว,maew\nหมา,ma\nนก,nok\nปลา,pla")[0] == {"word": "แมว", "roman": "maew"}
    dishes = "ต้มยำ,tom yum\nข้าว,khao\nไก่,kai\nหมู,mu"
    assert read(dishes)[0] == {"word": "ต้มยำ", "roman": "tom yum"}


@pytest.mark.parametrize("below", ["แดง, ดำ, ขาว", "- แดง = red", "đỏ: red"])
def test_words_outside_a_markdown_table_are_in_doubt(below):
    text = f"Thai | English\n--|--\n{written('{w} | {m}', THAI)}\n\n## Colours\n{below}"
    assert refusal(text)[0] == "title_or_word"
    kept = [row["cells"][0] for row in table_of(text)["rows"] if row["isKept"]]
    assert kept[len(THAI) :] == (below.split(", ") if "," in below else [])


def test_markup_does_not_count_towards_a_meanings_length():
    line = f'{{w}}\t<table style="{"margin: 0; " * 9}"><tr><td>{{m}}</td></tr></table>'
    assert read(written(line, THAI)) == meant(line, THAI)
