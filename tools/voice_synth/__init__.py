"""Tools round the robot voice, whose one synthesiser is in web/src/sound/robot.

`python -m tools.voice_synth` writes its clips of the letters and of Lô tô's calls, and
`python -m tools.voice_synth.listen` measures how well Whisper understands it.
"""
