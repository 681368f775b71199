"""Durable rooms: a snapshot, and the effects since."""
