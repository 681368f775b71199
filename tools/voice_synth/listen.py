"""How well Whisper understands the robot: `python -m tools.voice_synth.listen`.

It is no part of the tests, and needs `pip install torch transformers`. Whisper is no Thai speaker:
its figures compare one voice with another, and don't say that a person would understand.
"""

import argparse
import csv
import re
from difflib import SequenceMatcher
from importlib import import_module
from pathlib import Path

import numpy as np

from thaibingo.voices.audio import Samples, read_file

_MODEL = "openai/whisper-small"
_RATE = 16000
_PAUSE = np.zeros(_RATE * 4 // 10)
# A window costs the same however little it holds, so words share one, and it is cut to this length.
_WORDS_A_WINDOW = 10
_WINDOW_SECONDS = 16


class Listener:
    def __init__(self) -> None:
        self._torch, transformers = import_module("torch"), import_module("transformers")
        self._torch.set_num_threads(1)
        self._torch.set_grad_enabled(False)
        self._processor = transformers.WhisperProcessor.from_pretrained(_MODEL)
        self._model = transformers.WhisperForConditionalGeneration.from_pretrained(_MODEL)
        positions = self._model.config.max_source_positions = _WINDOW_SECONDS * 50
        table = self._model.model.encoder.embed_positions
        self._model.model.encoder.embed_positions = table.from_pretrained(table.weight[:positions])
        self._processor.tokenizer.set_prefix_tokens("th", "transcribe", predict_timestamps=False)

    def encode(self, clips: list[Samples]) -> object:
        sound = np.concatenate([part for clip in clips for part in (clip, _PAUSE)])
        if len(sound) > _WINDOW_SECONDS * _RATE:
            raise SystemExit(f"{len(clips)} words last over {_WINDOW_SECONDS} s")
        features = self._processor.feature_extractor(
            sound, sampling_rate=_RATE, max_length=_WINDOW_SECONDS * _RATE, return_tensors="pt"
        )
        return self._model.model.encoder(features.input_features)

    def surprise(self, heard: object, words: list[str]) -> float:
        """Minus the log of the chance that it gives the right transcript: steadier than a count."""
        tokens = self._processor.tokenizer(" ".join(words), return_tensors="pt").input_ids
        logits = self._model(encoder_outputs=heard, decoder_input_ids=tokens[:, :-1]).logits
        losses = self._torch.nn.functional.cross_entropy(logits[0], tokens[0, 1:], reduction="none")
        return float(losses[len(self._processor.tokenizer.prefix_tokens) - 1 :].sum())

    def transcript(self, heard: object) -> str:
        tokenizer = self._processor.tokenizer
        tokens: list[int] = []
        fresh, past = tokenizer.prefix_tokens, None
        while len(tokens) < 10 * _WORDS_A_WINDOW and fresh != [tokenizer.eos_token_id]:
            step = self._model(
                encoder_outputs=heard,
                decoder_input_ids=self._torch.tensor([fresh]),
                past_key_values=past,
            )
            fresh, past = [int(step.logits[0, -1].argmax())], step.past_key_values
            tokens += fresh
        return str(tokenizer.decode(tokens, skip_special_tokens=True))


def words_of(name: str) -> list[str]:
    """Shuffled, so that a word's neighbours are no hint."""
    table = Path(__file__).with_name("words.tsv").read_text(encoding="utf-8").splitlines()
    sets = {row["set"]: row["words"].split() for row in csv.DictReader(table, delimiter="\t")}
    return [str(word) for word in np.random.default_rng(1).permutation(sets[name])]


def report(listener: Listener, clips: dict[str, Samples], quick: bool = False) -> str:
    words = list(clips)
    surprise, right, letters = 0.0, 0, 0
    for start in range(0, len(words), _WORDS_A_WINDOW):
        said = words[start : start + _WORDS_A_WINDOW]
        heard = listener.encode([clips[word] for word in said])
        surprise += listener.surprise(heard, said)
        if not quick:
            transcript = listener.transcript(heard)
            print(f"said  {' '.join(said)}\nheard {transcript}", flush=True)
            written = re.sub(r"\s", "", transcript)
            right += sum(word in written for word in said)
            matcher = SequenceMatcher(None, "".join(said), written, autojunk=False)
            letters += sum(block.size for block in matcher.get_matching_blocks())
    counts = f"{right} of {len(words)} words, {letters / len(''.join(words)):.0%} of characters, "
    return f"{'' if quick else counts}surprise {surprise / len(words):.2f} nats a word"


def _clips(words: list[str], folder: Path | None) -> dict[str, Samples]:
    if folder is None:
        from thaibingo.shared.reading import phonemes
        from tools.voice_synth.robot import say

        return dict(zip(words, say([phonemes(word) or word for word in words]), strict=True))
    files = {word: read_file(folder / f"{word}.wav") for word in words}
    if any(rate != _RATE for _, rate in files.values()):
        raise SystemExit(f"the clips must be at {_RATE} Hz")
    return {word: samples for word, (samples, _) in files.items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voice_synth.listen", description=__doc__)
    parser.add_argument("--set", choices=["tune", "report"], default="report")
    parser.add_argument("--clips", type=Path, help="another voice: a folder with each WORD.wav")
    parser.add_argument("--quick", action="store_true", help="measure only the surprise")
    arguments = parser.parse_args()
    clips = _clips(words_of(arguments.set), arguments.clips)
    print(report(Listener(), clips, arguments.quick))


if __name__ == "__main__":
    main()
