"""The visible sheets of a workbook, as rows of values: Excel's two formats and OpenDocument."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, repeat
from xml.etree.ElementTree import Element, fromstring

from quarterdeck_desktop.errors import StorageError

Rows = Iterable[Sequence[object]]

MOST_COLUMNS = 60
"""Whatever lies further to the right is not looked at."""
NOT_WORKED_OUT = "#FORMULA?"
"""Stands for a formula that was saved without its value."""
_MOST_UNPACKED, _MOST_TAGS, _LAST_ROW = 20 * 10**6, 400_000, 2**20
_TOO_BIG = "It has over 100,000 cells or so. Save the crew's sheet by itself, as CSV."
_ODF = "{urn:oasis:names:tc:opendocument:xmlns:%s:1.0}"
_OFFICE, _TABLE, _TEXT, _STYLE = (_ODF % part for part in ("office", "table", "text", "style"))


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))


def visible_sheets(content: bytes) -> Iterator[tuple[str, Rows]]:
    """Each sheet's name and rows. A damaged file raises whatever its reader raises."""
    if not content.startswith(b"PK"):
        return _xls(content)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = [each for each in archive.infolist() if each.filename.endswith((".xml", ".rels"))]
        # The time taken follows the tags, of which a cell has about four.
        if (
            sum(part.file_size for part in parts) > _MOST_UNPACKED
            or sum(archive.read(part).count(b"<") for part in parts) > _MOST_TAGS
        ):
            raise StorageError(_TOO_BIG)
        if "content.xml" in archive.namelist():
            return _ods(fromstring(archive.read("content.xml")))
    return _xlsx(content)


def _xlsx(content: bytes) -> Iterator[tuple[str, Rows]]:
    written = _xlsx_cells(content, values=False)
    has_formulas = any(kind == "f" for rows in written.values() for row in rows for _, kind in row)
    for name, rows in (_xlsx_cells(content, values=True) if has_formulas else written).items():
        yield name, map(_values, rows, written[name])


_Cells = Sequence[tuple[object, str]]


def _values(row: _Cells, written: _Cells) -> list[object]:
    return [
        NOT_WORKED_OUT if cell == (None, "n") and kind == "f" else cell[0]
        for cell, (_, kind) in zip(row, written, strict=True)
    ]


def _xlsx_cells(content: bytes, *, values: bool) -> dict[str, list[_Cells]]:
    """Each cell's value and type. openpyxl gives formulas or their values, but never both."""
    from openpyxl import load_workbook

    sheets: dict[str, list[_Cells]] = {}
    # It warns of the styles and extensions that it drops.
    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(content), read_only=True, data_only=values)
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # Or one stray cell pads every row out to its own column.
                sheet.reset_dimensions()
                sheets[sheet.title] = [
                    [(cell.value, cell.data_type) for cell in row[:MOST_COLUMNS]] if row else ()
                    for row in islice(sheet.iter_rows(), _LAST_ROW)
                ]
    return sheets


def _xls(content: bytes) -> Iterator[tuple[str, Rows]]:
    import xlrd

    def value(cell: xlrd.sheet.Cell) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(float(cell.value), book.datemode)
        is_error = cell.ctype == xlrd.XL_CELL_ERROR
        return xlrd.error_text_from_code[int(cell.value)] if is_error else cell.value

    book = xlrd.open_workbook(file_contents=content, ragged_rows=True, logfile=io.StringIO())
    for sheet in book.sheets():
        if not sheet.visibility:
            yield sheet.name, ([*map(value, row[:MOST_COLUMNS])] for row in sheet.get_rows())


def _ods(document: Element) -> Iterator[tuple[str, Rows]]:
    hidden = {
        style.get(f"{_STYLE}name")
        for style in document.iter(f"{_STYLE}style")
        if any(each.get(f"{_TABLE}display") == "false" for each in style)
    }
    for table in document.iter(f"{_TABLE}table"):
        if table.get(f"{_TABLE}style-name") not in hidden:
            yield table.get(f"{_TABLE}name", ""), islice(_ods_rows(table), _LAST_ROW)


def _ods_rows(table: Element) -> Iterator[Sequence[object]]:
    for row in table.iter(f"{_TABLE}table-row"):
        values: list[object] = []
        for cell in row:
            times = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            values += [_ods_value(cell)] * min(times, MOST_COLUMNS - len(values))
        filled = values if any(value != "" for value in values) else ()
        yield from repeat(filled, int(row.get(f"{_TABLE}number-rows-repeated", 1)))


def _ods_value(cell: Element) -> object:
    for space in cell.iter(f"{_TEXT}s"):
        space.text = " "
    text = "\n".join("".join(line.itertext()) for line in cell.findall(f"{_TEXT}p"))
    if cell.get(f"{_OFFICE}value-type") == "float" and not text.startswith(("#", "Err:")):
        return float(cell.attrib[f"{_OFFICE}value"])
    unworked = f"{_TABLE}formula" in cell.attrib and not len(cell)
    return NOT_WORKED_OUT if unworked else text
