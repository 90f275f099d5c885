"""The lock that keeps two copies of Quarterdeck out of one campaign."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QLockFile, QSysInfo

from quarterdeck_desktop.errors import DoubtfulLockError, InUseError


def take_lock(path: Path, *, anyway: bool = False) -> QLockFile:
    """Locks a campaign file. With `anyway`, a lock that may be dead is taken over."""
    target = path.resolve()
    lock = QLockFile(str(target.with_name(f".{target.name}.lock")))
    # Never stale by age, since an evening is long. Qt clears it once its process has gone.
    lock.setStaleLockTime(0)
    # Where no lock can be made, as in a read-only folder, saving will say what is wrong.
    if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
        return lock
    machine = _machine_named_in(Path(lock.fileName()))
    if machine == QSysInfo.machineHostName():
        raise InUseError(f"{path.name} is open in another copy of Quarterdeck.")
    if not anyway:
        raise DoubtfulLockError(
            f"{path.name} is open on the computer called {machine}, or was not closed there."
            if machine
            else f"{path.name} has a damaged lock, such as a crash or a power cut leaves."
        )
    lock.removeStaleLockFile()
    lock.tryLock(0)
    return lock


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    lock = take_lock(path)
    try:
        yield
    finally:
        lock.unlock()


def _machine_named_in(lock: Path) -> str:
    """Qt writes the process, the program and the machine, a line each."""
    try:
        machine = lock.read_text("utf-8").splitlines()[2]
    except (OSError, ValueError, IndexError):
        return ""
    return machine if machine.isprintable() else ""
