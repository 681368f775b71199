"""Tunes Python's garbage collector, whose full collection stops every room while it walks."""

import gc

# Python's 700 would send much that lives for one turn on to the oldest generation.
_NEW_OBJECTS_A_COLLECTION = 20_000


def tune_collector() -> None:
    # What is loaded by now lives for good, and later collections need not walk it.
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS_A_COLLECTION, *gc.get_threshold()[1:])
