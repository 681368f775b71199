"""Several servers on one Redis. Each room has one owner, and the other nodes forward to it.

Only this package needs the `redis` extra.
"""
