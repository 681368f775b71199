"""Starts Debian's WebKit and Firefox, which Playwright can't drive, and sends them commands.

WebKit has a WebDriver server. Firefox's is not in Debian, but Firefox itself takes the same
commands over its Marionette socket.
"""

import asyncio
import base64
import json
import os
import signal
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import aiohttp

from tests.other_browsers.framebuffer import as_png
from tests.support.process import free_port
from tools import programs

_STARTS_S = 90
_FIREFOX_PREFERENCES = Path(__file__).with_name("firefox-preferences.json")

# Each command's name in Marionette, and its route in WebDriver.
_ROUTES = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
}


class DriverError(Exception):
    pass


@asynccontextmanager
async def webkit(home):
    """Yields `send(command, **parameters)`."""
    async with AsyncExitStack() as stack:
        environment = _environment(home, await stack.enter_async_context(_dead_end()))
        screen = [programs.find("xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
        screen += ["-fbdir", home]
        xvfb = await stack.enter_async_context(_running(screen, home, environment, stdout=-1))
        environment["DISPLAY"] = f":{int(await xvfb.stdout.readline())}"
        # There is no graphics card, and no desktop.
        environment |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        # On two cores, optimising Pyodide takes far longer than running it.
        environment["JSC_useOMGJIT"] = "0"
        # Its toolbar won't be as narrow as a phone.
        (home / ".config/gtk-3.0").mkdir(parents=True)
        (home / ".config/gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0 }")
        port = free_port()
        driver = [programs.find("webkit"), f"--port={port}"]
        await stack.enter_async_context(_running(driver, home, environment))
        (await _connect(port))[1].close()
        http = await stack.enter_async_context(aiohttp.ClientSession(f"http://127.0.0.1:{port}"))

        async def request(path, body):
            async with http.post(path, json=body) as reply:
                value = (await reply.json())["value"]
            if not reply.ok:
                raise DriverError(value)
            return value

        # Otherwise, after a tap that changes the address, it may wait for a load that never comes.
        wanted = {"capabilities": {"alwaysMatch": {"pageLoadStrategy": "none"}}}
        session = (await request("/session", wanted))["sessionId"]

        async def send(command, **parameters):
            if command == "TakeScreenshot":
                script = "return [outerHeight - innerHeight, innerWidth, innerHeight]"
                crop = await send("ExecuteScript", script=script, args=[])
                return as_png((home / "Xvfb_screen0").read_bytes(), *crop)
            return await request(f"/session/{session}/{_ROUTES[command]}", parameters)

        yield send


@asynccontextmanager
async def firefox(home):
    """Yields `send(command, **parameters)`."""
    async with AsyncExitStack() as stack:
        dead_end, port = await stack.enter_async_context(_dead_end()), free_port()
        preferences = json.loads(_FIREFOX_PREFERENCES.read_text()) | {"marionette.port": port}
        for scheme in ("http", "ssl"):
            preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
            preferences[f"network.proxy.{scheme}_port"] = dead_end
        lines = (f"user_pref({json.dumps(list(each))[1:-1]});" for each in preferences.items())
        (home / "profile/chrome").mkdir(parents=True)
        (home / "profile/user.js").write_text("\n".join(lines))
        # Its toolbar won't be as narrow as a phone.
        (home / "profile/chrome/userChrome.css").write_text(
            "#navigator-toolbox { display: none } * { min-width: 0 !important }"
        )
        command = [programs.find("firefox"), "--headless", "--marionette", "--no-remote"]
        command += ["--profile", home / "profile"]
        await stack.enter_async_context(_running(command, home, _environment(home, dead_end)))
        reader, writer = await _connect(port)
        stack.callback(writer.close)

        async def receive():
            return json.loads(await reader.readexactly(int((await reader.readuntil(b":"))[:-1])))

        async def send(command, **parameters):
            if command == "TakeScreenshot":
                parameters["full"] = False
            message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
            writer.write(b"%d:%s" % (len(message), message))
            *_, error, result = await receive()
            if error:
                raise DriverError(error["message"])
            if command == "TakeScreenshot":
                return base64.b64decode(result["value"])
            return result.get("value", result)

        await receive()
        await send("NewSession")
        yield send


@asynccontextmanager
async def _dead_end():
    """The port of a proxy that hangs up. Whatever isn't for loopback is sent there."""
    async with await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1") as server:
        yield server.sockets[0].getsockname()[1]


def _environment(home, dead_end):
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "LANG": "C.UTF-8",
        "http_proxy": f"http://127.0.0.1:{dead_end}",
        "https_proxy": f"http://127.0.0.1:{dead_end}",
        "no_proxy": "127.0.0.1,localhost",
        "MOZ_CRASHREPORTER_DISABLE": "1",
    }


@asynccontextmanager
async def _running(command, home, environment, stdout=None):
    """In a process group of its own, so that its children end with it."""
    process = await asyncio.create_subprocess_exec(
        *command, cwd=home, env=environment, stdout=stdout, start_new_session=True
    )
    try:
        yield process
    finally:
        # Xvfb removes its socket only if it is asked to stop.
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM if stdout else signal.SIGKILL)
        await process.wait()


async def _connect(port):
    async with asyncio.timeout(_STARTS_S):
        while True:
            with suppress(OSError):
                return await asyncio.open_connection("127.0.0.1", port)
            await asyncio.sleep(0.05)
