"""Breaking text into the lines that Qt would draw."""

from PySide6.QtGui import QFont, QTextLayout, QTextOption


def lines_of(text: str, font: QFont, width: int) -> list[str]:
    """The lines that a text wraps into. A word that is wider than a line is broken."""
    lines = []
    for paragraph in text.split("\n"):
        layout, option = QTextLayout(paragraph, font), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        # Qt counts in UTF-16, and Python does not.
        units = paragraph.encode("utf-16-le")
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start, end = line.textStart(), line.textStart() + line.textLength()
            lines.append(units[2 * start : 2 * end].decode("utf-16-le"))
        layout.endLayout()
    return lines
