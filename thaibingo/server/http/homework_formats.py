"""What homework's routes are sent. tests/server/homework_cases.json holds the page to the same."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from thaibingo.shared.constants import MAX_PLAYERS

_MOST_ASKED = 1000
_YEAR_9999_MS = 253_370_764_800_000

_Id = Annotated[str, Field(pattern=r"^[0-9a-f]{8,32}$")]
_Text = Annotated[str, Field(min_length=1, max_length=200)]
_Times = Annotated[int, Field(ge=0, le=_MOST_ASKED)]
_Moment = Annotated[int, Field(ge=0, le=_YEAR_9999_MS)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    def as_sent(self) -> bytes:
        return self.model_dump_json(exclude_unset=True).encode()


class Sheet(Body):
    version: Literal[1]
    id: _Id
    title: _Text
    lesson: str = Field(pattern=r"^[0-9]+\.[A-Za-z0-9_-]+$")
    names: list[_Text] = Field(max_length=MAX_PLAYERS)
    book: str = Field(pattern=r"^https?://\S+$", max_length=300)
    due: _Moment = 0
    # The names that get the easier board. No pupil is given this list.
    easier: list[_Text] = Field([], max_length=MAX_PLAYERS)


class Result(Body):
    version: Literal[1]
    id: _Id
    homework: _Id
    name: _Text
    at: _Moment
    # Each symbol's right, answered and asked.
    scores: list[tuple[_Text, _Times, _Times, _Times]] = Field(min_length=1, max_length=200)
    mistakes: list[tuple[_Text, _Text]] = Field(max_length=500)
    # How many of a symbol's right answers were given with help.
    helped: list[tuple[_Text, _Times]] = Field([], max_length=200)

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if not all(right <= answered <= asked for _, right, answered, asked in self.scores):
            raise ValueError("a score has more right than answered, or more answered than asked")
        if not 0 < sum(asked for *_, asked in self.scores) <= _MOST_ASKED:
            raise ValueError(f"from 1 to {_MOST_ASKED} questions must have been asked")
        rights = {symbol: right for symbol, right, *_ in self.scores}
        if any(count > rights.get(symbol, 0) for symbol, count in self.helped):
            raise ValueError("a symbol was helped more often than it was right")
        return self


class Pupil(Body):
    name: _Text
