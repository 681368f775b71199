"""What a teacher may ask of her room, over real sockets."""

from tests.support.client import code_of, until


async def test_newcomers_are_offered_the_names_that_are_not_taken(url, room, connect):
    (host,) = await room(url, 1, start=False)
    assert code_of(await host.ask("room:pupils", names=["Nok", " "])) == "bad_name"
    await host.do("room:pupils", names=[" Nok", "Lan", "Nok"])
    pupil = await connect(url)
    assert (await pupil.do("room:check", code=host.code))["pupils"] == ["Nok", "Lan"]
    await pupil.do("room:join", code=host.code, name="Nok")
    assert (await (await connect(url)).do("room:check", code=host.code))["pupils"] == ["Lan"]


async def test_only_a_teacher_with_no_board_sees_a_pupils(url, room):
    teacher, pupil = await room(url, hostPlays=False, calling="host")
    await teacher.move("game:call")
    await pupil.sync()
    await pupil.move("game:select", row=0, col=1)
    (board,) = (await teacher.do("seat:boards", playerId=pupil.id))["boards"]
    assert board == (await pupil.sync())["you"]["boards"][0]
    assert code_of(await pupil.ask("seat:boards", playerId=teacher.id)) == "not_host"
    player, rival = await room(url)
    assert code_of(await player.ask("seat:boards", playerId=rival.id)) == "not_available"


async def test_once_a_game_has_begun_nobody_is_listed_and_a_latecomer_types(url, room, connect):
    (host,) = await room(url, 1, start=False)
    await host.do("room:pupils", names=["Nok", "Thúy"])
    await host.do("game:start")
    late = await connect(url)
    assert "pupils" not in await late.do("room:check", code=host.code)
    view = (await late.do("room:join", code=host.code, name="thuý"))["view"]
    assert view["players"][late.id]["name"] == "Thúy"
    await host.do("game:end")
    await host.do("game:rematch")
    assert "pupils" not in await (await connect(url)).do("room:check", code=host.code)


async def ask_once(teacher, pupil):
    await teacher.sync()
    await teacher.move("game:call")
    await pupil.sync()
    await pupil.move("game:select", row=0, col=1)
    await teacher.move("game:reveal")


async def test_a_pupil_who_leaves_and_rejoins_has_one_row(url, room, connect):
    teacher, pupil = await room(url, hostPlays=False, calling="host")
    first_id, name = pupil.id, (await pupil.sync())["players"][pupil.id]["name"]
    await ask_once(teacher, pupil)
    await pupil.do("room:leave")
    again = await connect(url)
    await again.do("room:join", code=teacher.code, name=name.swapcase())
    await ask_once(teacher, again)
    (row,) = (await teacher.do("room:report"))["players"]
    assert (row["playerId"], row["laterIds"], row["answered"]) == (first_id, [again.id], 2)
    # Anybody can take a name, so that shows them nobody's earlier answers.
    assert (await again.do("room:report"))["players"][0]["answered"] == 1


async def test_a_seat_is_handed_back_to_a_borrowed_phone(url, room, connect):
    teacher, pupil = await room(url, hostPlays=False, calling="host")
    await ask_once(teacher, pupil)
    before = await pupil.sync()
    borrowed = await connect(url)
    await borrowed.do("room:join", code=teacher.code, name="Mum")
    ids = {"playerId": borrowed.id, "seatId": pupil.id}
    assert code_of(await teacher.ask("seat:handBack", **ids)) == "not_available"
    await pupil.close()
    await until(lambda: not teacher.view["players"][pupil.id]["connected"])
    await ask_once(teacher, borrowed)
    assert code_of(await borrowed.ask("seat:handBack", **ids)) == "not_host"
    await teacher.do("seat:handBack", **ids)

    await until(lambda: pupil.id not in borrowed.view["players"])
    view = borrowed.view
    await borrowed.assert_patched_view_is_fresh()
    assert view["players"][borrowed.id]["name"] == before["players"][pupil.id]["name"]
    for part in ("cells", "marked"):
        assert view["you"]["boards"][0][part] == before["you"]["boards"][0][part]
    await ask_once(teacher, borrowed)
    (row,) = (await teacher.do("room:report"))["players"]
    assert (row["asked"], row["answered"]) == (3, 3)
