"""When something goes wrong that we did not foresee."""

import contextlib
import traceback
from types import TracebackType

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop import __version__
from quarterdeck_desktop.storage.library import Library

LOG_BYTES = 200_000
OLD_LOGS = 2


class ErrorReporter:
    """Takes the place of `sys.excepthook`. A rule that raised changed nothing, so play goes on."""

    def __init__(self, library: Library) -> None:
        self.window: QWidget | None = None
        self.path = library.logs / "errors.log"
        self._telling = False

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        self._write(error)
        traceback.print_exception(error)
        if self.window and not self._telling:
            from quarterdeck_desktop.widgets.dialogs import tell

            self._telling = True
            dialog = tell(
                self.window,
                "Something went wrong",
                "Quarterdeck could not finish that. Your campaign is safe, and you can play on."
                f"\n\nThe details are in {self.path}",
            )
            dialog.finished.connect(self._told)

    def _told(self) -> None:
        self._telling = False

    def _write(self, error: BaseException) -> None:
        # Only now, since it brings much else with it.
        import logging.handlers

        with contextlib.suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            handler = logging.handlers.RotatingFileHandler(
                self.path, "a", LOG_BYTES, OLD_LOGS, "utf-8"
            )
            handler.setFormatter(logging.Formatter(f"%(asctime)s {__version__} %(message)s"))
            log = logging.Logger("quarterdeck")
            log.addHandler(handler)
            with contextlib.closing(handler):
                log.error("Unexpected error", exc_info=error)
