import subprocess
import sys

from quarterdeck_desktop import __version__
from quarterdeck_desktop.storage import save_campaign


def quarterdeck(*arguments):
    command = [sys.executable, "-m", "quarterdeck_desktop", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def test_version():
    assert quarterdeck("--version").stdout == f"Quarterdeck {__version__}\n"


def test_the_self_test_passes_and_leaves_nothing_behind(own_home):
    done = quarterdeck("--self-test")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "The self-test passed."), done
    assert not list(own_home.rglob("*.json"))


def test_each_sample_is_a_fresh_copy(gm):
    gm.restart(sample=True)
    gm.restart(sample=True)
    assert len(list(gm.data_dir.glob("campaigns/*.json"))) == 2


def test_a_file_is_played_where_it_lies(gm, campaign, tmp_path):
    save_campaign(campaign, path := tmp_path / "elsewhere.json")
    gm.restart(path)
    gm.click("Start a game session")
    gm.restart()
    assert (gm.window.frame.autosave.path, gm.campaign.session) == (path, 2)


def test_a_copy_that_was_killed_leaves_no_lock_that_matters(gm, campaign, tmp_path):
    save_campaign(campaign, path := tmp_path / "held.json")
    dies_holding_it = (
        "import os, pathlib, sys; from quarterdeck_desktop.storage.locked_file import LockedFile; "
        "held = LockedFile(pathlib.Path(sys.argv[1])); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", dies_holding_it, path], check=True)
    assert list(tmp_path.glob(".*.lock"))
    gm.restart(path)
    assert gm.campaign == campaign
