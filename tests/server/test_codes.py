"""Room codes, through a Vietnamese keyboard."""

from itertools import product

import bogo
import pytest

from thaibingo.server.sockets.credentials import Credentials


def issued(length, tokens):
    credentials = Credentials(b"secret", length)
    return [code for token in range(tokens) for code in credentials.codes_for(str(token))]


@pytest.mark.parametrize("method", [bogo.get_telex_definition, bogo.get_vni_definition])
@pytest.mark.parametrize("skips", [True, False])
def test_a_new_code_comes_through_telex_and_vni_unchanged(method, skips):
    def typed(keys):
        return bogo.process_sequence(keys, method(), skip_non_vietnamese=skips)

    codes = issued(4, 10) + issued(6, 30) + issued(8, 10)
    codes += map("".join, product(set("".join(codes)), repeat=2))
    assert [keys for code in codes for keys in (code, code.lower()) if typed(keys) != keys] == []
    assert typed("cas2") != "cas2"


def test_every_place_of_a_code_takes_every_character():
    assert [len(set(place)) for place in zip(*issued(8, 60), strict=True)] == [26] * 8


async def test_a_room_with_an_older_code_is_still_joined(url, connect, monkeypatch):
    monkeypatch.setattr(Credentials, "codes_for", lambda *_: ["YCRWBU"])
    await (await connect(url)).do("room:create", name="Host")
    guest = await connect(url)
    await guest.do("room:join", code="ycrwbu", name="Guest")
    assert guest.code == "YCRWBU"
