"""The `kernalign` command. Nothing heavy is imported until a command runs."""

import argparse
import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from importlib import import_module
from typing import NoReturn

from kernalign import __version__
from kernalign.errors import InputError
from kernalign_app.commands.startup import prepare_process
from kernalign_app.desktop.display import prepare_display

COMMANDS = {
    "analyze": "find the clusters in a table",
    "classify": "compare classifiers on a labelled table, then train one",
    "predict": "apply a project's trained model to another file",
    "study": "run the repeated-split protocol on one or more tables",
    "selftest": "run an example through the real window",
}
# Commands so short that walking through the libraries' objects would be a good part of their time.
_BRIEF, _OBJECTS_PER_COLLECTION = ("analyze", "predict"), 500_000


def _window_parser() -> argparse.ArgumentParser:
    commands = "\n".join(f"  {name:10}  {purpose}" for name, purpose in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="kernalign",
        usage="kernalign [FILE]\n       kernalign COMMAND ...",
        description="Clusters and classifiers by kernel alignment. Without a command, the window opens.",
        epilog=f"commands:\n{commands}\n\nkernalign COMMAND --help lists a command's options.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="a table or a project to open in the window")
    parser.add_argument("--version", action="version", version=f"Kernalign {__version__}")
    return parser


def _dispatch(words: Sequence[str]) -> int:
    if words and words[0] in COMMANDS:
        command = import_module(f"kernalign_app.commands.{words[0]}")
        parser = argparse.ArgumentParser(
            prog=f"kernalign {words[0]}",
            description=COMMANDS[words[0]].capitalize() + ".",
            allow_abbrev=False,
        )
        command.add_arguments(parser)
        return int(command.run(parser.parse_args(words[1:])))
    file = _window_parser().parse_args(words).file
    prepare_display()
    from kernalign_app.shell.application import open_window

    return open_window(file)


@contextmanager
def _rare_collections(ends_process: bool) -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        if ends_process:
            gc.freeze()  # Or the interpreter collects several times over as it exits.
        gc.set_threshold(*usual)


def main(words: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # Windows would write pipes in a code page that has no σ.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    given = sys.argv[1:] if words is None else words
    if words is None and given and given[0] in COMMANDS and given[0] != "selftest":
        prepare_process(trains=given[0] not in _BRIEF)
    try:
        with _rare_collections(words is None) if given and given[0] in _BRIEF else nullcontext():
            return _dispatch(given)
    except InputError as error:
        print(f"kernalign: {error}", file=sys.stderr)
        return 2
    except MemoryError:
        print("kernalign: The computer ran out of memory. Use fewer rows or columns.", file=sys.stderr)
        return 1
    except BrokenPipeError:
        return 1
    except KeyboardInterrupt:
        return 130


def run() -> NoReturn:
    """The program. A command's files are closed when it returns, so it need not take its modules apart."""
    code = main()
    if code == 0 and sys.argv[1:] and sys.argv[1] in _BRIEF:
        with suppress(OSError):
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            os._exit(code)
    sys.exit(code)
