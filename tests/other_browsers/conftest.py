import pytest

from tests.other_browsers import drivers
from tests.other_browsers.phone import Phone
from tests.other_browsers.site import spied_on
from tools import programs

# "ios15" is WebKit without what iOS 15 lacks.
_DRIVERS = {"webkit": drivers.webkit, "firefox": drivers.firefox, "ios15": drivers.webkit}


@pytest.fixture(params=_DRIVERS)
def engine(request):
    return request.param


@pytest.fixture
async def server(serve, engine, tmp_path):
    return await serve(page=[spied_on(tmp_path / "page", engine)])


@pytest.fixture
async def phone(engine, tmp_path):
    """Fails the test if the page throws, or breaks the Content-Security-Policy."""
    for program in ("firefox",) if engine == "firefox" else ("webkit", "xvfb"):
        assert programs.find(program), f"{program} is missing. `make test-rest` installs it."
    (home := tmp_path / "home").mkdir()
    async with _DRIVERS[engine](home) as send:
        yield (phone := Phone(send, tmp_path))
        assert not await phone.read("sessionStorage.faults")
