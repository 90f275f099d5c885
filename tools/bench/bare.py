"""The baseline: a window with a label in it."""

import sys

from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

application = QApplication([])
window = QMainWindow()
window.setCentralWidget(QLabel("Ahoy"))
window.resize(1366, 732)
window.show()
while not window.windowHandle().isExposed():
    application.processEvents()
application.processEvents()
print("painted", flush=True)
if "--stay" in sys.argv:
    application.exec()
