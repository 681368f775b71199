"""Steps that many tests take."""

import asyncio

from tests.support.client import code_of


async def play_turn(clients):
    """The caller draws, everyone answers rightly, and the caller reveals. Gives the symbol."""
    view = await clients[0].sync()
    caller = next(client for client in clients if client.id == view["callerId"])
    symbol = next(symbol for symbol in view["pool"] if symbol not in view["called"])
    await caller.move("game:call", symbol=symbol)
    for client in clients:
        await client.answer(symbol)
    await caller.move("game:reveal")
    assert (await clients[0].sync())["called"] == [*view["called"], symbol]
    return symbol


async def insist(client, event, seconds=20, **payload):
    """Sends a request again for as long as the refusal is retryable, as the page does."""
    async with asyncio.timeout(seconds):
        while (ack := await client.ask(event, **payload)).get("error", {}).get("retryable"):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert code_of(ack) == "ok", ack
    return ack


async def eventually(read, wanted, seconds=20):
    async with asyncio.timeout(seconds):
        while await read() != wanted:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


def lasting(view):
    """A view without what depends on who is connected."""
    players = {id_: {**player, "connected": None} for id_, player in view["players"].items()}
    return {**view, "seq": None, "players": players, "you": {**view["you"], "answered": None}}


async def seat_across(nodes, connect, **settings):
    """A started game with one player on each node. The first node owns the room."""
    host, *guests = players = [await connect(node.url) for node in nodes]
    await host.do("room:create", name="Host", settings=settings)
    for guest in guests:
        await guest.do("room:join", code=host.code, name="Guest")
    await host.do("game:start")
    for client in players:
        await client.sync()
    return players
