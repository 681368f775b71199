"""Runs a room: intents in; effects to store, patches and timers out.

It knows no transport and needs only the standard library, so a browser can run it too.
"""
