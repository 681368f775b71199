"""Runs the page's synthesiser, web/src/sound/robot, in Node."""

import json
import shutil
import subprocess
from base64 import b64decode
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from thaibingo.voices.audio import Samples
from tools import page_build

RATE = 16000
WEB = Path(__file__).parents[2] / "web"


def say(phrases: Sequence[str]) -> list[Samples]:
    """Each phrase is in phonemes, like "kɔːM kajL"."""
    page_build.install_packages(WEB)
    _, environment = page_build.npm_command()
    node = shutil.which("node", path=environment.get("PATH")) or "node"
    printed = subprocess.check_output(
        [node, WEB / "build" / "robot.js"], input=json.dumps(phrases).encode(), env=environment
    )
    clips = json.loads(printed)
    if None in clips:
        raise ValueError(f"the robot can't say {phrases[clips.index(None)]!r}")
    return [np.frombuffer(b64decode(clip), "<f4").astype(np.float64) for clip in clips]
