"""What became of a homework, a result or a picture that was to be stored."""

from enum import StrEnum


class Outcome(StrEnum):
    """The values are the routes' error codes, and what the Redis scripts return."""

    KEPT = "kept"
    NOT_FOUND = "not_found"
    HOMEWORK_FULL = "homework_full"
    TOO_MANY_PICTURES = "too_many"
    ADDRESS_FULL = "address_full"
    SERVER_FULL = "server_full"
