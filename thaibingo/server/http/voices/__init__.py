"""Voice packs and recordings over HTTP."""
