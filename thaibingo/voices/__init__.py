"""Voice packs: a clip for each thing that the game says.

Only `audio` and the modules that import it need NumPy, so a server starts without loading it.
"""
