"""The aiohttp application. `app` puts the folders together, and `serve` runs it."""
