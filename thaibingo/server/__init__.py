"""The aiohttp application: transport, rooms, HTTP and runtime. pyproject.toml has the groups."""
