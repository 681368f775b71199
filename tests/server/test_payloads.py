"""Arbitrary payloads to every event in every phase: an ack, no traceback, and the room plays on."""

import asyncio
import json

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from tests.server.games import play_turn
from tests.support.client import code_of
from thaibingo.shared import types
from thaibingo.shared.errors import ErrorCode
from thaibingo.shared.protocol import CLIENT_EVENTS

TEXT = st.text(st.characters(), max_size=12) | st.sampled_from(["ก", "-า", "42", "\0", "x" * 300])
NUMBERS = st.integers(-1, 6) | st.integers() | st.sampled_from([2**31 - 1, 2**63, 2**64])
ANYTHING = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
SIMPLE = {"string": TEXT, "integer": st.integers(0, 4), "number": NUMBERS, "boolean": st.booleans()}
SETTINGS_FOR = {
    "revealing": {"calling": "auto", "interval": 1},
    "singing": {"variant": "loto", "verses": "sung"},
}


def fitting(schema, definitions, wild=False):
    """Values of the right shape get past validation to the rules. A wild field holds anything."""
    if "$ref" in schema:
        return fitting(definitions[schema["$ref"].split("/")[-1]], definitions, wild)
    if "anyOf" in schema:
        return st.one_of([fitting(part, definitions) for part in schema["anyOf"]])
    if "enum" in schema or "const" in schema:
        return st.sampled_from(schema.get("enum") or [schema["const"]])
    if "items" in schema:
        return st.lists(fitting(schema["items"], definitions), max_size=4)
    if "properties" not in schema:
        return SIMPLE.get(schema.get("type"), ANYTHING)
    fields = {name: fitting(part, definitions) for name, part in schema["properties"].items()}
    if wild:
        fields = {name: values | ANYTHING for name, values in fields.items()}
    required = {name: fields.pop(name) for name in schema.get("required", ())}
    return st.fixed_dictionaries(required, optional=fields)


def examples_of(strategy, count):
    found = []

    @settings(max_examples=count, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(strategy)
    def collect(value):
        found.append(value)

    collect()
    return found


@pytest.fixture(scope="module")
def arguments_for():
    shapeless = examples_of(st.lists(ANYTHING, max_size=2), 6)
    found = {}
    for event, (payload, *_) in CLIENT_EVENTS.items():
        schema = TypeAdapter(payload).json_schema()
        shapes = [fitting(schema, schema.get("$defs"), wild) for wild in (False, True)]
        found[event] = shapeless + [[one] for shape in shapes for one in examples_of(shape, 8)]
    return found


async def bring_to(phase, host, clock):
    await host.ask("room:leave")
    created = await host.ask("room:create", name="Host", settings=SETTINGS_FOR.get(phase, {}))
    steps = {
        "lobby": [],
        "calling": ["game:start"],
        "selecting": ["game:start", "game:call"],
        "revealing": ["game:start"],
        "singing": ["game:start", "game:call"],
        "over": ["game:start", "game:end"],
    }
    turn = 0
    for event in steps[phase]:
        turn = (await host.ask(event, turn=turn))["turn"]
    async with asyncio.timeout(30):
        while (view := (await host.ask("state:sync"))["view"])["phase"] != phase:
            await host.ask("game:pass", turn=view["turn"])
            clock.advance(0.5)
    return {**created, "turn": view["turn"]}


@pytest.mark.parametrize("phase", [phase.value for phase in types.Phase])
async def test_any_payload_gets_an_ack(serve, raw, room, clock, arguments_for, phase):
    url = (await serve(rate_limits=False)).url
    bystanders = await room(url)
    host, stranger = await raw(url), await raw(url)
    real = await bring_to(phase, host, clock)
    outcomes = set()
    for event, examples in arguments_for.items():
        for number, arguments in enumerate(examples):
            if number % 2 and len(arguments) == 1 and isinstance(arguments[0], dict):
                known = {key: real[key] for key in ("turn", "code", "playerId")}
                arguments = [{key: known.get(key, value) for key, value in arguments[0].items()}]
            for sender in (host, stranger):
                outcomes.add(
                    code := code_of(await sender.exchange(json.dumps([event, *arguments])))
                )
                assert code != "internal", (event, arguments)
                if code == "ok" and sender is stranger:
                    await stranger.ask("room:leave")
            synced = await host.ask("state:sync")
            if not synced["ok"] or synced["view"]["phase"] != phase:
                assert synced["ok"] or event in ("room:leave", "room:close"), (event, arguments)
                real = await bring_to(phase, host, clock)
    assert {"ok", "bad_payload", "wrong_phase"} <= outcomes <= {"ok", *ErrorCode}
    assert (await host.ask("room:lock", locked=True))["ok"]
    await play_turn(bystanders)
