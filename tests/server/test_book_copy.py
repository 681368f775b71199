"""The copy of the host's class book."""

import json

import pytest

from thaibingo.server.http.book import BOOK_FILE
from thaibingo.server.sharing.host_secret import host_secret


def book(name):
    return json.dumps({"format": "thaibingo-class-book", "classes": [name]}).encode()


@pytest.fixture
async def ask(serve, http, tmp_path):
    url = (await serve()).url
    own = {"Authorization": f"Bearer {host_secret(tmp_path / 'data')}"}

    async def request(method, data=None, query="", **headers):
        headers = own | {name.replace("_", "-"): value for name, value in headers.items()}
        async with http.request(method, f"{url}/api/book{query}", data=data, headers=headers) as r:
            return r.status, r.headers.get("ETag"), await r.read()

    return request


async def test_only_the_host_reads_it_and_no_browser_erases_anothers(ask):
    assert (await ask("GET"))[0] == 204
    _, first, _ = await ask("PUT", book("3B"))
    for wrong in ("", "Bearer " + "0" * 32):
        assert (await ask("GET", Authorization=wrong))[0] == 403
        assert (await ask("PUT", book("x"), If_Match=first, Authorization=wrong))[0] == 403
    assert (await ask("PUT", book("x")))[0] == 412
    assert (await ask("PUT", book("x")[:-1], If_Match=first))[0] == 422
    assert (await ask("GET", If_None_Match=first))[0] == 304
    _, second, _ = await ask("PUT", book("4A"), If_Match=first)
    assert (await ask("PUT", book("x"), If_Match=first))[0] == 412
    assert await ask("GET", If_None_Match=first) == (200, second, book("4A"))


async def test_a_damaged_copy_is_set_aside_and_a_failed_write_keeps_the_old(ask, tmp_path):
    path = tmp_path / "data" / BOOK_FILE
    path.write_bytes(b"{half")
    _, tag, _ = await ask("PUT", book("3B"), "?damaged", If_Match=(await ask("GET"))[1])
    assert [each.read_bytes() for each in path.parent.glob("*-damaged-*")] == [b"{half"]
    path.with_suffix(".tmp").mkdir()
    assert (await ask("PUT", book("4A"), If_Match=tag))[0] == 503
    assert path.read_bytes() == book("3B")
