"""The aiohttp application: sockets, rooms and storage."""
