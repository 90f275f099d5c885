"""`python3 run.py package`."""

import argparse
import sys
from pathlib import Path

from installers.linux import package as linux
from installers.linux.check import check_in_chroot
from installers.macos import package as macos
from installers.windows import package as windows
from installers.windows.check import check_under_wine

HERE = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py package", description="Build into dist/.")
    parser.add_argument("system", nargs="?", choices=("linux", "windows", "macos"), default=HERE)
    parser.add_argument(
        "--check",
        action="store_true",
        help="on Linux, try what is in dist/ instead of building: install, run and remove it",
    )
    parser.add_argument(
        "--older", type=Path, metavar="FILE", help="with --check, an older package to upgrade from"
    )
    options = parser.parse_args()
    if options.system != HERE and (options.system, HERE) != ("windows", "linux"):
        parser.error(f"the {options.system} package has to be built on that system")
    if options.check and HERE != "linux":
        parser.error("--check runs on Linux only")
    if options.check:
        {"linux": check_in_chroot, "windows": check_under_wine}[options.system](options.older)
        return
    build = {"linux": linux.build, "windows": windows.build, "macos": macos.build}[options.system]
    for path in build():
        print(f"Built {path} ({path.stat().st_size / 2**20:.1f} MiB)")


main()
