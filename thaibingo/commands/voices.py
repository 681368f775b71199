"""`thaibingo voices`. NumPy and Piper are imported only by the actions that need them."""

import re
import unicodedata
from argparse import ArgumentParser, Namespace
from pathlib import Path

from thaibingo.commands.options import CommandError, Commands, add_setting
from thaibingo.server.config import Config
from thaibingo.voices.library import Library
from thaibingo.voices.limits import read_limits
from thaibingo.voices.pack import MODEL, About, Language, Pack, VoiceError, parse
from thaibingo.voices.phrases import PHRASES, gaps, phrase_named


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("voices", help="list, add, render or remove voice packs")
    parser.set_defaults(run=_run, act=_list)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    listing = actions.add_parser("list", help="show this server's packs (the default)")

    add = actions.add_parser("add", help="add a folder of clips, or a file from the recorder")
    add.add_argument(
        "source", type=Path, help="clips are named like ก.wav, -า.flac, แมว.ogg or 42.mp3"
    )
    add.set_defaults(act=_add)
    _add_pack_options(add)

    render = actions.add_parser("render", help="install a Piper voice, which says any word")
    render.add_argument("voice", help="a name like vi_VN-vais1000-medium, or an .onnx file")
    render.add_argument("--only", metavar="SYMBOLS", help="render just these, comma-separated")
    render.add_argument("--yes", action="store_true", help="accept the voice's licence")
    render.set_defaults(act=_render)
    _add_pack_options(render)

    remove = actions.add_parser("remove", help="delete a pack")
    remove.add_argument("id")
    remove.set_defaults(act=_remove)

    for each in (parser, listing, add, render, remove):
        add_setting(each, "data_dir")


def _add_pack_options(parser: ArgumentParser) -> None:
    parser.add_argument("--name", help="what players see (default: the source's name)")
    parser.add_argument("--language", choices=list(PHRASES), help="(default: the source's)")
    parser.add_argument("--credit", help="whose voice it is")
    parser.add_argument("--licence", "--license", help="the terms on which it may be used")
    parser.add_argument("--id", help="the pack's folder (default: made from its name)")
    parser.add_argument("--replace", action="store_true", help="overwrite a pack with this id")


def _run(config: Config, arguments: Namespace) -> None:
    try:
        arguments.act(Library(config.data_dir), arguments)
    except VoiceError as error:
        raise CommandError(str(error)) from None
    except OSError as error:
        raise CommandError(f"can't use {error.filename or 'the disk'}: {error.strerror}") from None
    except KeyboardInterrupt:
        raise CommandError("interrupted") from None


def _list(library: Library, _arguments: Namespace) -> None:
    packs, faults = library.survey()
    if not packs and not faults:
        print(f"No voice packs in {library.folder}. See `thaibingo voices --help` to add one.")
    seen = set()
    for pack_id, pack in packs.items():
        total = len(PHRASES[pack.language])
        count = total - len(gaps(pack.language, pack.clips))
        others = f", {len(pack.clips) - count} more" * (len(pack.clips) > count)
        others += ", any word" * library.model_of(pack_id).is_file()
        default = "" if pack.language in seen else ", the default"
        seen.add(pack.language)
        print(
            f"{pack_id}: {pack.name} ({pack.language}, {count} of {total} clips{others}{default})"
        )
        print(f"  Credit: {pack.credit or 'not stated'}\n  Licence: {pack.licence or 'not stated'}")
    for pack_id, fault in faults.items():
        print(f"{pack_id}: unusable: {fault}")


def _add(library: Library, arguments: Namespace) -> None:
    from thaibingo.voices.folder import pack_from_folder
    from thaibingo.voices.recording import pack_from_recording

    source, given = arguments.source, _given(arguments)
    if source.is_dir():
        pack, left_out = pack_from_folder(source, read_limits(), **given)
        if left_out:
            print(f"Left out, as not named after a symbol or a Thai word: {', '.join(left_out)}")
    else:
        pack = pack_from_recording(source.read_bytes(), read_limits(), **given)
    _install(library, pack, arguments)


def _render(library: Library, arguments: Namespace) -> None:
    try:
        from thaibingo.voices.piper_voice import find_voice, licence_in
    except ImportError as error:
        advice = 'in Thai Bingo\'s folder, run: pip install ".[piper]"'
        raise CommandError(
            f"rendering needs Piper, and {error.name} is missing; {advice}"
        ) from None

    voice = find_voice(arguments.voice)
    if not arguments.language and voice.language not in PHRASES:
        raise CommandError(f"{voice.name} is not named as Thai or Vietnamese; give --language")
    card = voice.card()
    found = {"name": voice.name, "language": voice.language, "licence": licence_in(card)[:300]}
    about = parse(About, {**found, "credit": f"Piper voice {voice.name}", **_given(arguments)})
    phrases = _phrases(about.language, arguments.only)
    library.check_free(arguments.id or _id_for(about), arguments.replace)

    print(card or f"{voice.name} has no MODEL_CARD beside it.")
    print(f"\nLicence: {about.licence or 'not stated'}", flush=True)
    if not arguments.yes and not _agrees():
        raise CommandError("the licence was not accepted; answer y, or give --yes")
    pack = Pack.of(about, voice.render(phrases, read_limits().max_clip_seconds))
    _install(library, Pack(pack.manifest, pack.files | voice.files()), arguments)


def _remove(library: Library, arguments: Namespace) -> None:
    library.remove(arguments.id)
    print(f"Removed {arguments.id}.")


def _given(arguments: Namespace) -> dict[str, object]:
    return {k: v for k, v in vars(arguments).items() if k in About.model_fields and v is not None}


def _phrases(language: Language, only: str | None) -> list[str]:
    phrases = []
    for symbol in only.split(",") if only else PHRASES[language]:
        if not (phrase := phrase_named(language, symbol)):
            raise CommandError(f"{symbol!r} is not a symbol of the language {language}")
        phrases.append(phrase)
    return phrases


def _agrees() -> bool:
    try:
        return input("Use this voice on those terms? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


def _id_for(about: About) -> str:
    plain = unicodedata.normalize("NFD", about.name.lower().replace("đ", "d"))
    words = re.findall("[a-z0-9]+", plain.encode("ascii", "ignore").decode())
    return "-".join(words)[:64] or about.language


def _install(library: Library, pack: Pack, arguments: Namespace) -> None:
    manifest = pack.manifest
    pack_id = arguments.id or _id_for(manifest)
    library.add(pack_id, pack, arguments.replace)
    count = len(manifest.clips)
    print(f"Added {pack_id} to {library.folder}, with {count} clip{'s' * (count != 1)}.")
    if MODEL in pack.files:
        print("The pack holds the voice's model, so the server can say any other word with it.")
    elif missing := gaps(manifest.language, manifest.clips):
        print(f"Another voice will say the other {len(missing)}: {' '.join(missing)}")
