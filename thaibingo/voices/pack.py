"""What a voice pack is, and what can be wrong with one."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Literal, Self, TypeAlias, TypeVar

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from thaibingo.shared.text import tidy

MANIFEST = "manifest.json"
# A pack that has a Piper model, and its settings in MODEL + ".json", can say any word.
MODEL = "piper.onnx"
CLIP_NAME = r"[0-9a-f]{16}\.mp3"

Language: TypeAlias = Literal["th", "vi"]
Problem: TypeAlias = Literal["not_a_pack", "newer_version", "not_audio", "too_long", "too_many"]


def _visible(text: str) -> str:
    if not (tidied := tidy(text)):
        raise ValueError("it is blank")
    return tidied


Label = Annotated[str, Field(max_length=80), AfterValidator(_visible)]
# A spoken form has up to 80 characters as people count them, and Thai stacks marks on those.
Phrase = Annotated[str, Field(max_length=240), AfterValidator(_visible)]
Note = Annotated[str, Field(max_length=300), AfterValidator(tidy)]


class VoiceError(Exception):
    """The text is one line, fit for a user. The page translates `problem` instead."""

    def __init__(self, message: str, problem: Problem = "not_a_pack", clip: str = "") -> None:
        super().__init__(message)
        self.problem = problem
        self.clip = clip


class About(BaseModel):
    version: Literal[1] = 1
    name: Label
    language: Language
    credit: Note = ""
    licence: Note = ""

    def about(self) -> dict[str, object]:
        return self.model_dump(include=set(About.model_fields))


class Manifest(About):
    # From a spoken form to its file.
    clips: dict[Phrase, Annotated[str, Field(pattern=f"^{CLIP_NAME}$")]]


@dataclass(frozen=True, slots=True)
class Pack:
    manifest: Manifest
    # The manifest and the clips, by file name.
    files: dict[str, bytes]

    @classmethod
    def of(cls, about: About, mp3s: dict[str, bytes]) -> Self:
        """A clip is named by its content, so that its address doesn't give the letter away."""
        names = {phrase: f"{sha256(mp3).hexdigest()[:16]}.mp3" for phrase, mp3 in mp3s.items()}
        manifest = Manifest.model_validate({**about.about(), "clips": names})
        files = {names[phrase]: mp3 for phrase, mp3 in mp3s.items()}
        return cls(
            manifest, {**files, MANIFEST: f"{manifest.model_dump_json(indent=1)}\n".encode()}
        )


Model = TypeVar("Model", bound=About)


def read_json(data: bytes) -> object:
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise VoiceError(f"not a voice pack, nor JSON ({error})") from None


def parse(model: type[Model], fields: object) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
    if first["loc"] == ("version",) and isinstance(first["input"], int) and first["input"] > 1:
        raise VoiceError("this voice pack needs a newer Thai Bingo", "newer_version")
    place = "".join(f"{str(part)[:40]}: " for part in first["loc"])
    raise VoiceError(
        f"not a valid voice pack ({place}{first['msg'].removeprefix('Value error, ')})"
    )
