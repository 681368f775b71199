"""Limits on voice packs. Each is a THAIBINGO_VOICE_* variable."""

from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from thaibingo.voices.pack import VoiceError


class VoiceLimits(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="THAIBINGO_VOICE_", env_ignore_empty=True, frozen=True, allow_inf_nan=False
    )

    max_clips: int = Field(default=600, ge=1)
    max_clip_seconds: float = Field(default=6, gt=0)
    max_upload_bytes: int = Field(default=24_000_000, ge=1)
    max_uploads_at_once: int = Field(default=4, ge=1)
    upload_timeout: float = Field(default=180, gt=0)
    # 0 turns uploads off.
    max_stored_bytes: int = Field(default=500_000_000, ge=0)
    # For a Piper voice that says any word. With no room to wait, it is turned off.
    max_words_waiting: int = Field(default=16, ge=0)
    new_words_per_minute: float = Field(default=60, gt=0)
    max_cached_bytes: int = Field(default=32_000_000, ge=0)


def read_limits() -> VoiceLimits:
    try:
        return VoiceLimits()
    except ValidationError as error:
        first = error.errors()[0]
        variable = f"THAIBINGO_VOICE_{str(first['loc'][0]).upper()}"
        raise VoiceError(f"{variable} can't be {first['input']!r}: {first['msg']}") from None
