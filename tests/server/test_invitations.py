"""What a link and a code tell somebody who has not joined."""

import pytest

from thaibingo.shared.room_codes import is_code

NOWHERE = "BCDFGH"


@pytest.fixture
async def site(serve, tmp_path):
    (tmp_path / "page" / "loto").mkdir(parents=True)
    (tmp_path / "page" / "index.html").write_text("Thai Bingo")
    (tmp_path / "page" / "loto" / "index.html").write_text("Lô tô", encoding="utf-8")
    return (await serve(page=[tmp_path / "page"], rate_limits=True)).url


async def page_at(http, address):
    async with http.get(address) as response:
        return await response.text()


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ({}, {"deck": "letters", "mode": "consonants"}),
        ({"topic": "animals"}, {"deck": "topic", "topic": "animals"}),
        ({"words": [{"word": f"secret{n}"} for n in range(30)]}, {"deck": "words"}),
        ({"variant": "loto", "title": "Tết"}, {"deck": "numbers", "title": "Tết"}),
    ],
)
async def test_a_code_tells_what_a_room_is_for_and_names_nobody(url, room, connect, settings, told):
    host, _ = await room(url, 2, start=False, **settings)
    seat = host.view["players"][host.id]
    assert await (await connect(url)).ask("room:check", code=host.code) == {
        "ok": True,
        "code": host.code,
        "variant": settings.get("variant", "thai"),
        "host": {"animal": seat["animal"], "colour": seat["colour"]},
        **told,
    }


async def test_a_link_opens_its_games_own_page_unless_the_room_is_locked(site, http, room):
    (party,), (lesson,) = await room(site, 1, variant="loto"), await room(site, 1)
    for path in ("loto", "loto/", f"r/{party.code}", f"r/{party.code.lower()}/"):
        assert await page_at(http, f"{site}/{path}") == "Lô tô"
    await party.do("room:lock", locked=True)
    for code in (lesson.code, party.code, NOWHERE, "no-code"):
        assert await page_at(http, f"{site}/r/{code}") == "Thai Bingo"


async def test_links_stop_answering_a_guesser_who_can_still_join(site, http, room, connect):
    assert is_code(NOWHERE)
    (party,) = await room(site, 1, start=False, variant="loto")
    for _ in range(40):
        await page_at(http, f"{site}/r/{NOWHERE}")
    assert await page_at(http, f"{site}/r/{party.code}") == "Thai Bingo"
    await (await connect(site)).do("room:join", code=party.code, name="An")
