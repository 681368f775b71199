"""`python server.py` does what `thaibingo` does."""

from thaibingo.cli import main

if __name__ == "__main__":
    main()
