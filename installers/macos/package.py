"""Building for macOS. It is signed and notarised when the environment holds credentials."""

import os
import platform
from pathlib import Path

from installers.common import BUILD, DIST, VERSION, freeze, fresh
from run import run

_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_PASSWORD"}


def build() -> list[Path]:
    # Or a failed signing would only warn.
    os.environ["PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR"] = "1"
    app = freeze().with_suffix(".app")
    image, contents = DIST / f"Quarterdeck-{VERSION}-{platform.machine()}.dmg", fresh(BUILD / "dmg")
    run("ditto", app, contents / app.name)
    (contents / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-ov", "-volname", "Quarterdeck", "-srcfolder", contents, image)
    # PyInstaller has signed the application itself with the same identity.
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        run("codesign", "--timestamp", "--sign", identity, image)
        if all(map(os.environ.get, _NOTARY.values())):
            login = [part for flag, name in _NOTARY.items() for part in (flag, os.environ[name])]
            run("xcrun", "notarytool", "submit", image, "--wait", *login)
            run("xcrun", "stapler", "staple", image)
    return [image]
