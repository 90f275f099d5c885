# One folder for every system. One file would unpack itself at each launch, and UPX alarms scanners.
# ruff: noqa: F821

import os
import re
import runpy
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
ICONS = ROOT / "build" / "icons"
PACKAGES = [next((ROOT / part).glob("quarterdeck_*")) for part in ("rules", "desktop", "resources")]
VERSION = runpy.run_path(str(PACKAGES[1] / "__init__.py"))["__version__"]

UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtQml", "PySide6.QtQuick", "PySide6.QtOpenGL"),
    *(() if sys.platform == "linux" else ("PySide6.QtDBus",)),
    *("tkinter", "unittest", "pydoc", "sqlite3", "ssl", "_ssl", "_hashlib", "readline", "curses"),
    *("bz2", "_bz2", "lzma", "_lzma", "multiprocessing", "asyncio", "_uuid"),
    *("setuptools", "mypy", "pydantic.mypy", "pydantic.v1", "rich", "pygments", "pytest"),
]
UNUSED_FILES = re.compile(
    r"translations/|opengl32sw|Qt6?(Qml|Quick|Network|Pdf|VirtualKeyboard|EglF[Ss]|OpenGL)"
)
USED_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\.|styles/|printsupport/"
    r"|/(lib)?q(svg|jpeg|gif|webp)"
    r"|platformthemes/libqxdg|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-shell-integration/libxdg|wayland-decoration-client/libbradient"
)
# A Linux desktop has its own copy of every other system library, matched to its drivers and fonts.
SELDOM_INSTALLED = re.compile(r"lib(python|ffi|xcb-(cursor|icccm|image|keysyms|render-util|util))")
# What the Wine build's stand-ins are called. Windows has the real ones.
WINDOWS_OWN = re.compile(r"(^|/)(bcryptprimitives|icu\w*|mscms)\.dll$", re.IGNORECASE)


def wanted(entry):
    name, source, kind = entry[0].replace("\\", "/"), entry[1], entry[2]
    if UNUSED_FILES.search(name) or WINDOWS_OWN.search(name):
        return False
    if "/plugins/" in name:
        return bool(USED_PLUGINS.search(name))
    if sys.platform == "linux" and kind == "BINARY" and "site-packages" not in source:
        return bool(SELDOM_INSTALLED.match(name))
    return True


def version_resource():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    strings = {
        "CompanyName": "The Quarterdeck authors",
        "FileDescription": "Quarterdeck",
        "FileVersion": VERSION,
        "LegalCopyright": "MIT licence",
        "OriginalFilename": "Quarterdeck.exe",
        "ProductName": "Quarterdeck",
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    fixed = info.FixedFileInfo(filevers=numbers, prodvers=numbers)
    return info.VSVersionInfo(ffi=fixed, kids=[info.StringFileInfo([table]), language])


data = [
    (str(path), str(path.parent.relative_to(package.parent)))
    for package in PACKAGES
    for path in package.rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc", ".typed")
]
analysis = Analysis(
    [str(PACKAGES[1] / "__main__.py")],
    pathex=[str(package.parent) for package in PACKAGES],
    datas=[*data, (str(ROOT / "LICENSE"), ".")],
    excludes=UNUSED_MODULES,
    runtime_hooks=[str(ROOT / "installers" / "before_pyside.py")],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="quarterdeck" if sys.platform == "linux" else "Quarterdeck",
    console=False,
    upx=False,
    icon=str(ICONS / "quarterdeck.ico") if sys.platform == "win32" else None,
    version=version_resource() if sys.platform == "win32" else None,
    codesign_identity=os.environ.get("MACOS_SIGNING_IDENTITY") or None,
)
folder = COLLECT(
    program,
    list(filter(wanted, analysis.binaries)),
    list(filter(wanted, analysis.datas)),
    name="Quarterdeck",
    upx=False,
)
if sys.platform == "darwin":
    EXPORT = "app.quarterdeck.campaign"
    BUNDLE(
        folder,
        name="Quarterdeck.app",
        icon=str(ICONS / "quarterdeck.icns"),
        bundle_identifier="app.quarterdeck.Quarterdeck",
        version=VERSION,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            # The oldest that Qt runs on.
            "LSMinimumSystemVersion": "14.4",
            "CFBundleDocumentTypes": [{"CFBundleTypeRole": "Editor", "LSItemContentTypes": [EXPORT]}],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": EXPORT,
                    "UTTypeDescription": "Quarterdeck campaign",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["quarterdeck"]},
                }
            ],
        },
    )
