"""The page and the HTTP routes."""
