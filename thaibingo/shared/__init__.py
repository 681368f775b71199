"""What every layer agrees on. Only `protocol` may import a third-party package."""
