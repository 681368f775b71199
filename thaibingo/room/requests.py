"""A client's event, once its shape has been checked, and the intent that it stands for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from thaibingo.engine import intents
from thaibingo.shared.errors import Refusal
from thaibingo.shared.settings import from_wire
from thaibingo.shared.types import Cell, PlayerId

# Names one connection, wherever it is.
Link: TypeAlias = str
Payload: TypeAlias = Mapping[str, Any]
Ack: TypeAlias = Mapping[str, object] | Refusal
Reply: TypeAlias = Callable[[], Ack]

# The server's own events, which no client can send.
HANG_UP = "hang up"
RECORDING_DELETED = "recording deleted"


@dataclass(frozen=True, slots=True)
class Request:
    link: Link
    event: str
    payload: Payload
    # The secret of the seat being taken: new for a create or a join.
    token: str = ""

    @property
    def id(self) -> str | None:
        request_id = self.payload.get("requestId")
        return None if request_id is None else str(request_id)


def chosen_settings(choice: Payload) -> dict[str, Any]:
    """The wire's settings, as fields of Settings."""
    return from_wire(choice)


def _cell(payload: Payload) -> Cell:
    return payload["row"], payload["col"]


INTENTS: dict[str, Callable[[PlayerId, Payload], intents.Intent]] = {
    "room:leave": lambda actor, _: intents.Leave(actor),
    "room:close": lambda actor, _: intents.Close(actor),
    "room:lock": lambda actor, p: intents.Lock(actor, p["locked"]),
    "room:voice": lambda actor, p: intents.ChooseVoice(actor, p["pack"]),
    "room:pupils": lambda actor, p: intents.ListPupils(
        actor,
        p["names"],
        [(look["animal"], look["colour"]) for look in p.get("looks", ())],
        p.get("aliases", ()),
    ),
    "room:easier": lambda actor, p: intents.ChooseEasier(actor, p["names"]),
    "room:verses": lambda actor, p: intents.BringVerses(
        actor, [(verse["symbol"], verse["lines"]) for verse in p["verses"]]
    ),
    "seat:clue": lambda actor, p: intents.GiveClue(actor, p["playerId"], p["given"]),
    "room:settings": lambda actor, p: intents.ChangeSettings(actor, chosen_settings(p["settings"])),
    "room:handover": lambda actor, p: intents.HandOver(actor, p["playerId"]),
    "room:rekey": lambda actor, _: intents.Rekey(actor),
    "seat:remove": lambda actor, p: intents.Remove(actor, p["playerId"]),
    "seat:handBack": lambda actor, p: intents.HandBack(actor, p["playerId"], p["seatId"]),
    "seat:readmit": lambda actor, p: intents.Readmit(actor, p["playerId"]),
    "seat:clearAbsent": lambda actor, _: intents.ClearAbsent(actor),
    "seat:mute": lambda actor, p: intents.Mute(actor, p["playerId"], p["muted"]),
    "bot:add": lambda actor, p: intents.AddBot(
        actor, **{key: p[key] for key in ("name", "personality") if key in p}
    ),
    "chat:send": lambda actor, p: intents.Chat(actor, p["text"]),
    "reaction:send": lambda actor, p: intents.React(actor, p["reaction"]),
    "cards:count": lambda actor, p: intents.HoldCards(actor, p["count"]),
    "cards:swap": lambda actor, p: intents.SwapCard(
        actor, p.get("board", 0), p.get("cells"), p.get("own", False)
    ),
    "paper:add": lambda actor, p: intents.AddPaper(
        actor, p["count"], p.get("set", ""), p.get("easier", 0)
    ),
    "paper:clear": lambda actor, _: intents.ClearPaper(actor),
    "paper:check": lambda actor, p: intents.CheckPaper(actor, p["number"], p.get("name", "")),
    "paper:takeBack": lambda actor, p: intents.TakeBackPaper(actor, p["number"]),
    "game:breakTie": lambda actor, _: intents.BreakTie(actor),
    "screen:show": lambda _, p: intents.ShowOnScreen(p["key"], p["showing"]),
    "rounds:clear": lambda actor, _: intents.ClearRounds(actor),
    "player:look": lambda actor, p: intents.ChooseLook(
        actor, p.get("animal"), p.get("colour"), p.get("playerId")
    ),
    "game:pause": lambda actor, p: intents.Pause(actor, p["paused"]),
    "game:hold": lambda actor, p: intents.HoldClock(actor, p["seconds"], p.get("forTap", False)),
    "game:undo": lambda actor, p: intents.Undo(actor, p["turn"]),
    "game:skip": lambda actor, p: intents.SkipCaller(actor, p["turn"], p["playerId"]),
    "game:replay": lambda actor, p: intents.Replay(actor, p["turn"]),
    "game:start": lambda actor, _: intents.Start(actor),
    "game:end": lambda actor, _: intents.End(actor),
    "game:rematch": lambda actor, p: intents.Rematch(actor, p.get("again", False)),
    "game:another": lambda actor, _: intents.AskForAnother(actor),
    "game:call": lambda actor, p: intents.MakeCall(actor, p["turn"], p.get("symbol")),
    "game:select": lambda actor, p: intents.Select(
        actor, p["turn"], _cell(p), p.get("board", 0), p.get("helped", False)
    ),
    "game:pass": lambda actor, p: intents.Pass(
        actor, p["turn"], p.get("board", 0), p.get("helped", False)
    ),
    "game:clue": lambda actor, p: intents.ShowClue(actor, p["turn"], p.get("helps", False)),
    "game:reveal": lambda actor, p: intents.Reveal(actor, p["turn"]),
    "game:mark": lambda actor, p: intents.Mark(
        actor, p["turn"], _cell(p), p.get("marked", True), p.get("board", 0)
    ),
}


def wire_ack(ack: Ack) -> dict[str, object]:
    return {"ok": False, "error": ack.view()} if isinstance(ack, Refusal) else {"ok": True, **ack}
