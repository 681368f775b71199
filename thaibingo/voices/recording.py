"""The file that the page's recorder exports and uploads."""

from base64 import b64decode
from typing import Annotated, Literal

from pydantic import Field

from thaibingo.shared.json_size import MOST_PARTS_IN_A_MESSAGE, has_too_many_parts
from thaibingo.voices.audio import make_clip, read_wav
from thaibingo.voices.limits import VoiceLimits
from thaibingo.voices.pack import About, Pack, Phrase, VoiceError, parse, read_json

# Its name, its sound and a comma.
_PARTS_A_CLIP = 3


class Recording(About):
    format: Literal["thaibingo-voice"]
    # From a spoken form to a WAV file in base64.
    clips: Annotated[dict[Phrase, str], Field(min_length=1)]


def pack_from_recording(data: bytes, limits: VoiceLimits, **changes: object) -> Pack:
    """Every clip is encoded afresh, so nothing but its sound is ever served."""
    if has_too_many_parts(data, MOST_PARTS_IN_A_MESSAGE + _PARTS_A_CLIP * limits.max_clips):
        raise VoiceError("not a voice pack (it holds far more values than one)")
    fields = read_json(data)
    clips = fields.get("clips") if isinstance(fields, dict) else None
    if isinstance(clips, dict) and len(clips) > limits.max_clips:
        message = f"the pack has {len(clips)} clips, and the limit is {limits.max_clips}"
        raise VoiceError(message, "too_many")
    recording = parse(Recording, fields)
    about = parse(About, recording.about() | changes)
    seconds = limits.max_clip_seconds
    return Pack.of(about, {p: _clip(p, text, seconds) for p, text in recording.clips.items()})


def _clip(phrase: str, text: str, max_seconds: float) -> bytes:
    try:
        wav = b64decode(text, validate=True)
    except ValueError:
        raise VoiceError(f"{phrase} is not in base64", "not_audio", phrase) from None
    return make_clip(*read_wav(wav, phrase, max_seconds), phrase, max_seconds)
