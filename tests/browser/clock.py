from datetime import UTC, datetime


def at_midday():
    """A device's options for a time zone where it is about noon, so that no day ends in a test."""
    hours_behind_utc = datetime.now(UTC).hour - 12
    return {"timezone_id": f"Etc/GMT{hours_behind_utc:+d}"}
