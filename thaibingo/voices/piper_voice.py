"""Finding, downloading and running a Piper voice. Needs the `piper` extra."""

import os
import re
from collections.abc import Collection
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

from platformdirs import user_cache_path
from tqdm import tqdm

from thaibingo.voices.pack import MODEL, VoiceError
from thaibingo.voices.piper_speech import load, say

_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(\w+)", re.ASCII)
_LICENCE = re.compile(r"^\W*licen[cs]e:[ \t]*(\S.*)$", re.IGNORECASE | re.MULTILINE)
_CARD = "MODEL_CARD"


@dataclass(frozen=True, slots=True)
class Voice:
    model: Path
    # The hub's folder for this voice, or None for a model of the user's own.
    url: str | None

    @property
    def name(self) -> str:
        return self.model.stem

    @property
    def language(self) -> str | None:
        return match[2] if (match := _NAME.fullmatch(self.name)) else None

    def card(self) -> str:
        """What the voice's makers say of it, its licence included."""
        path = self.model.with_name(_CARD)
        self._download(path)
        return path.read_text(encoding="utf-8", errors="replace").strip() if path.exists() else ""

    def render(self, phrases: Collection[str], max_seconds: float) -> dict[str, bytes]:
        self._download(self.model.with_suffix(".onnx.json"))
        self._download(self.model)
        voice = load(self.model)
        with tqdm(phrases, desc="Rendering", unit="clip") as progress:
            return {phrase: say(voice, phrase, max_seconds) for phrase in progress}

    def files(self) -> dict[str, bytes]:
        """What a pack needs to say other words too. Ask after `render`."""
        settings = self.model.with_suffix(".onnx.json")
        return {MODEL: self.model.read_bytes(), f"{MODEL}.json": settings.read_bytes()}

    def _download(self, path: Path) -> None:
        if self.url is None or path.exists():
            return
        url = f"{self.url}/{path.name}"
        try:
            _save(url, path)
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code == 404:
                raise VoiceError(f"no Piper voice {self.name} was found at {self.url}") from None
            raise VoiceError(f"can't download {url}: {error}") from None


def find_voice(name: str) -> Voice:
    if name.endswith(".onnx"):
        if not Path(name).is_file():
            raise VoiceError(f"there is no file {name}")
        return Voice(Path(name), None)
    if not (match := _NAME.fullmatch(name)):
        raise VoiceError(f"{name!r} is neither a name like vi_VN-vais1000-medium nor an .onnx file")
    locale, language, speaker, quality = match.groups()
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    url = f"{hub}/rhasspy/piper-voices/resolve/main/{language}/{locale}/{speaker}/{quality}"
    cache = user_cache_path("thaibingo", appauthor=False) / "piper"
    return Voice(cache / name / f"{name}.onnx", url)


def licence_in(card: str) -> str:
    return match[1].strip() if (match := _LICENCE.search(card)) else ""


def _save(url: str, path: Path) -> None:
    partial = path.with_name(f"{path.name}.{os.getpid()}.part")
    with urlopen(url, timeout=120) as response:
        size = int(response.headers.get("Content-Length", 0))
        path.parent.mkdir(parents=True, exist_ok=True)
        bar = tqdm(desc=path.name, total=size, unit="B", unit_scale=True, delay=0.5)
        try:
            with bar, partial.open("wb") as file:
                while block := response.read(1 << 18):
                    bar.update(file.write(block))
            if partial.stat().st_size < size:
                raise OSError("the download was cut short")
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
