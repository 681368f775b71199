"""A formant synthesiser that makes the page's robot voice: `python -m tools.voice_synth`.

`lexicon` gives a phrase's syllables, `articulation` turns them into a `score` of keyframes, and
`vocal_tract` sounds the score. No recording or model goes into it.
"""
