"""Run first in a frozen build, since PyInstaller's own hook imports PySide before `cli` can."""

from quarterdeck_desktop.system.library_start import prepare_for_pyside

prepare_for_pyside()
