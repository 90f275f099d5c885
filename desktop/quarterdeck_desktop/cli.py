"""The `quarterdeck` command."""

import argparse
import gc
from collections.abc import Sequence
from pathlib import Path

from quarterdeck_desktop import __version__
from quarterdeck_desktop.system.library_start import import_pyside, prepare_for_pydantic


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="quarterdeck", description="An offline companion for pirate tabletop games."
    )
    first = parser.add_mutually_exclusive_group()
    first.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a campaign to open")
    first.add_argument("--sample", action="store_true", help="open a fresh copy of the sample")
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="keep campaigns and settings here instead"
    )
    parser.add_argument(
        "--self-test", action="store_true", help="try every part, and exit 0 if all of it works"
    )
    parser.add_argument("--version", action="version", version=f"Quarterdeck {__version__}")
    options = parser.parse_args(arguments)

    # Only now, so that --help and --version need neither Qt nor a display.
    _prepare_to_import()
    from quarterdeck_desktop import app

    if options.self_test:
        from quarterdeck_desktop import self_test

        gc.enable()
        return self_test.run()
    return app.run(options.file, options.data_dir, sample=options.sample)


def _prepare_to_import() -> None:
    """Starts the libraries in the quickest way."""
    # Looking for garbage among classes and functions that will all be kept. `app.run` resumes it.
    gc.disable()
    prepare_for_pydantic()
    import_pyside()
    # From further down a chain of imports, Python 3.11 maps and unmaps its stack some 500 times.
    import quarterdeck_rules.campaign  # noqa: F401
