"""The packs that every room on a server can use: a folder each, read as they are asked for."""

import re
import shutil
from functools import lru_cache
from pathlib import Path
from secrets import token_hex

from thaibingo.voices.pack import MANIFEST, MODEL, Manifest, Pack, VoiceError, parse, read_json
from thaibingo.voices.phrases import gaps

PACK_ID = r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}"


class Library:
    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "voices"

    def survey(self) -> tuple[dict[str, Manifest], dict[str, str]]:
        """The usable packs, fullest first, and what is wrong with each of the others."""
        packs, faults = {}, {}
        for path in sorted(self.folder.glob(f"*/{MANIFEST}")):
            if re.fullmatch(PACK_ID, pack_id := path.parent.name):
                try:
                    packs[pack_id] = _read_manifest(path, path.stat().st_mtime_ns)
                except (OSError, VoiceError) as error:
                    faults[pack_id] = str(error)
        return dict(sorted(packs.items(), key=lambda pack: _emptiness(pack[1]))), faults

    def read(self, pack_id: str, name: str) -> bytes:
        return (self._folder_of(pack_id) / name).read_bytes()

    def model_of(self, pack_id: str) -> Path:
        """Where the pack's Piper model is, if it has one."""
        return self._folder_of(pack_id) / MODEL

    def check_free(self, pack_id: str, replace: bool) -> None:
        if self._folder_of(pack_id).exists() and not replace:
            raise VoiceError(f"there is a pack called {pack_id} already; use --replace or --id")

    def add(self, pack_id: str, pack: Pack, replace: bool = False) -> None:
        """A running server never sees half a pack, and a failed write keeps the old one."""
        self.check_free(pack_id, replace)
        target = self._folder_of(pack_id)
        fresh, old = (self.folder / f".{token_hex(8)}" for _ in range(2))
        try:
            fresh.mkdir(parents=True)
            for name, data in pack.files.items():
                (fresh / name).write_bytes(data)
            if target.exists():
                target.rename(old)
            fresh.rename(target)
        finally:
            shutil.rmtree(fresh, ignore_errors=True)
        shutil.rmtree(old, ignore_errors=True)

    def remove(self, pack_id: str) -> None:
        if not self._folder_of(pack_id).is_dir():
            raise VoiceError(f"there is no pack called {pack_id} in {self.folder}")
        shutil.rmtree(self._folder_of(pack_id))

    def _folder_of(self, pack_id: str) -> Path:
        if not re.fullmatch(PACK_ID, pack_id):
            raise VoiceError(f"{pack_id!r} can't be an id: use up to 64 of A-Z, a-z, 0-9, - and _")
        return self.folder / pack_id


def _emptiness(pack: Manifest) -> tuple[int, int]:
    """The game's own calls count first, so that a long word list doesn't become the default."""
    return len(gaps(pack.language, pack.clips)), -len(pack.clips)


@lru_cache(maxsize=256)
def _read_manifest(path: Path, _changed_at: int) -> Manifest:
    return parse(Manifest, read_json(path.read_bytes()))
