"""Building for Linux."""

import platform
import shutil
import subprocess
import tarfile
from pathlib import Path
from string import Template

from installers.common import BUILD, DIST, HERE, ICONS, VERSION, freeze, fresh, need, within
from installers.icon import DRAWING
from quarterdeck_resources import FOLDER
from run import ROOT, can_load, install_system_packages, run

LARGEST_DEB_MIB = 45
PORTABLE = DIST / f"Quarterdeck-{VERSION}-linux-{platform.machine()}.tar.gz"


def build() -> list[Path]:
    """Where there is no dpkg, only the portable archive."""
    need({"objdump": "binutils", "strip": "binutils"})
    folder = freeze()
    for library in folder.glob("_internal/libpython*"):
        run("strip", "--strip-unneeded", library)
    (folder / "COPYRIGHT").write_text(_copyright(folder), "utf-8")
    with tarfile.open(PORTABLE, "w:gz", compresslevel=6) as archive:
        archive.add(folder, folder.name, filter=_ownerless)
    return [PORTABLE, _build_deb(folder)] if shutil.which("dpkg") else [PORTABLE]


def deb_path() -> Path:
    return DIST / f"quarterdeck_{VERSION}_{_output('dpkg', '--print-architecture')}.deb"


def _build_deb(folder: Path) -> Path:
    need({"dpkg-shlibdeps": "dpkg-dev"})
    if not can_load("libwayland-cursor.so.0"):
        install_system_packages(["libwayland-cursor0"], "Depends is worked out from the libraries")
    tree = fresh(BUILD / "deb")
    shutil.copytree(folder, tree / "opt/quarterdeck", symlinks=True)
    for source, place in {
        HERE / "linux/quarterdeck.desktop": "applications/quarterdeck.desktop",
        HERE / "linux/mime.xml": "mime/packages/quarterdeck.xml",
        DRAWING: "icons/hicolor/scalable/apps/quarterdeck.svg",
        ICONS / "48.png": "icons/hicolor/48x48/apps/quarterdeck.png",
        ICONS / "256.png": "icons/hicolor/256x256/apps/quarterdeck.png",
        folder / "COPYRIGHT": "doc/quarterdeck/copyright",
    }.items():
        (target := tree / "usr/share" / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/quarterdeck").symlink_to("/opt/quarterdeck/quarterdeck")
    (tree / "DEBIAN").mkdir()
    control = Template((HERE / "linux/control").read_text("utf-8")).substitute(
        version=VERSION,
        architecture=_output("dpkg", "--print-architecture"),
        kibibytes=_output("du", "-sk", tree).split()[0],
        depends=_depends(tree / "opt/quarterdeck"),
    )
    (tree / "DEBIAN/control").write_text(control, "utf-8")
    run("chmod", "-R", "u+rwX,go+rX,go-w", tree)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb_path())
    return within(deb_path(), LARGEST_DEB_MIB)


def _depends(folder: Path) -> str:
    """Read off the binaries themselves, so it cannot fall behind them."""
    work = fresh(BUILD / "shlibdeps" / "debian")
    (work / "control").touch()
    binaries = [p for p in folder.rglob("*.so*") if not p.is_symlink()] + [folder / "quarterdeck"]
    private = [f"-l{parent}" for parent in {path.parent for path in binaries}]
    options = ("-O", "--ignore-missing-info", "--warnings=0", f"-S{folder.parents[1]}")
    return _output("dpkg-shlibdeps", *options, *private, *binaries, cwd=work.parent).split("=", 1)[
        1
    ]


def _copyright(folder: Path) -> str:
    """Ours, the credits, every licence that ships, and those of the system libraries copied in."""
    notices = [ROOT / "LICENSE", FOLDER / "credits.txt", *sorted(FOLDER.glob("licences/*.txt"))]
    for library in sorted(folder.glob("_internal/lib*")):
        if library.name.startswith(("libxcb", "libffi")):
            notices += Path("/usr/share/doc").glob(f"{library.name.split('.')[0]}[0-9]/copyright")
    return "\n\n".join(
        f"===== {path.parent.name if path.name == 'copyright' else path.stem} =====\n\n"
        + path.read_text("utf-8")
        for path in notices
    )


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


def _output(*command: str | Path, cwd: Path = ROOT) -> str:
    return subprocess.check_output(command, cwd=cwd, text=True).strip()
