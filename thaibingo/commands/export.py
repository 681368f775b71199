"""`thaibingo export DIR`: the offline edition, as a static site."""

import json
import shutil
from argparse import Namespace
from pathlib import Path
from urllib.parse import urlsplit

from thaibingo.commands.options import CommandError, Commands, add_setting
from thaibingo.server.config import Config
from thaibingo.server.http.site import LOTO_PAGE, PAGE_DIR, POLICY
from thaibingo.shared.views import About

_SERVED = '<base href="/">'
# A <meta> policy may not limit framing.
_META_POLICY = POLICY.replace("frame-ancestors 'none'; ", "")
_STATIC = (
    f'<meta http-equiv="Content-Security-Policy" content="{_META_POLICY}">'
    '<base href="{root}"><meta name="static">'
)


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("export", help="write the offline edition as a static site")
    parser.add_argument("dir", type=Path, help="a new or empty folder, or an earlier export")
    parser.add_argument("--online-url", metavar="URL", help="a server to send online players to")
    add_setting(parser, "feedback_url")
    parser.set_defaults(run=_run)


def export_site(page: Path, target: Path, about: About) -> None:
    """An earlier export's files stay, since a page that is still open may ask for them."""
    if not (page / "index.html").exists():
        raise CommandError("The page is not built. Run `make run` first.")
    try:
        if target.exists() and any(target.iterdir()) and not (target / "release.json").exists():
            raise CommandError(f"{target} holds other files. Give a new or empty folder.")
        left_out = shutil.ignore_patterns("*.br", "*.gz", "index.html")
        shutil.copytree(page, target, ignore=left_out, dirs_exist_ok=True)
        (target / "about.json").write_text(json.dumps(about), encoding="utf-8")
        for name, root in (("index.html", "./"), (LOTO_PAGE, "../")):
            served = (page / name).read_text(encoding="utf-8")
            static = served.replace(_SERVED, _STATIC.format(root=root))
            (target / name).write_text(static, encoding="utf-8")
    except OSError as error:
        raise CommandError(f"Can't write to {target}: {error}.") from error


def _run(config: Config, arguments: Namespace) -> None:
    online_url = arguments.online_url
    if online_url is not None and not _is_web_address(online_url):
        raise CommandError("--online-url needs an address like https://bingo.example")
    export_site(
        PAGE_DIR, arguments.dir, {"feedbackUrl": config.feedback_url, "onlineUrl": online_url}
    )
    print(f"Wrote {arguments.dir}. Put it on any static host, under any path.")


def _is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname)
