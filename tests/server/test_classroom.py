"""What a teacher may ask of her room, over real sockets."""

from tests.support.client import code_of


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
