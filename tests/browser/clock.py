from datetime import UTC, datetime


def at_midday():
    """A device's options for a time zone where it is about noon, so that no day ends in a test."""
    hours_behind_utc = datetime.now(UTC).hour - 12
    return {"timezone_id": f"Etc/GMT{hours_behind_utc:+d}"}


async def hold_timers(page, ms):
    """The page's timers of exactly this length wait for a call of the function that is returned."""
    release = await page.evaluate_handle(
        """ms => {
            const [real, held] = [setTimeout, []];
            window.setTimeout = (run, wait) => wait === ms ? void held.push(run) : real(run, wait);
            return () => {
                window.setTimeout = real;
                for (const run of held) run();
            };
        }""",
        ms,
    )
    return lambda: release.evaluate("release => release()")
