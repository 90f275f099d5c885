import zipfile
from fractions import Fraction
from pathlib import Path

import openpyxl
import pytest
import xlwt
from PySide6.QtGui import QGuiApplication

from quarterdeck_desktop.storage import StorageError, read_roster
from quarterdeck_rules.scenes.exports import roster_csv
from quarterdeck_rules.shared import roster
from tests.support.builders import who

ROSTERS = Path(__file__).parents[1] / "rosters"
THE_CREW = [
    ("Salazar", "Captain", 1, None),
    ("Noémie Lacroix", "Quartermaster", 1, None),
    ("Inês", "Master", 1, None),
    ("Tom O'Dunn", "Boatswain", 1, None),
    ("Okoro", "Gunner", 1, None),
    ("Cuffee", "Carpenter", 1, Fraction(5, 4)),
    ("Marsh, the elder", "Surgeon", 1, Fraction(5, 4)),
    ("", "Hand", 53, None),
]
CELLS = [["The crew"], [], ["Name", "Rank", "Qty", "Shares"], *THE_CREW]


def read(path):
    return [(row.name, row.office, row.count, row.shares) for row in read_roster(path)]


@pytest.fixture
def from_text(tmp_path):
    def from_text(text, encoding="utf-8"):
        (tmp_path / "crew.csv").write_bytes(text.encode(encoding))
        return read(tmp_path / "crew.csv")

    return from_text


@pytest.mark.parametrize("path", sorted(ROSTERS.iterdir()), ids=lambda path: path.name)
def test_one_crew_however_it_was_saved(path):
    assert read(path) == THE_CREW


def plain(value):
    return float(value) if isinstance(value, Fraction) else value


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([plain(value) for value in row])
    return book


def write_xlsx(path):
    workbook(Crew=CELLS).save(path)


def write_xls(path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Crew")
    for down, row in enumerate(CELLS):
        for across, value in enumerate(row):
            sheet.write(down, across, plain(value))
    book.save(path)


def write_ods(path):
    def cell(value):
        if value in (None, ""):
            return "<table:table-cell/>"
        number = "" if isinstance(value, str) else f'"float" office:value="{float(value)}"'
        kind = number or '"string"'
        text = f"<text:p>{value}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in CELLS)
    spaces = " ".join(
        f'xmlns:{part}="urn:oasis:names:tc:opendocument:xmlns:{part}:1.0"'
        for part in ("office", "table", "text")
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("content.xml", f"<table:table {spaces}>{rows}</table:table>")


@pytest.mark.parametrize("write", [write_xlsx, write_xls, write_ods])
def test_a_workbook(tmp_path, write):
    write(tmp_path / "crew")
    assert read(tmp_path / "crew") == THE_CREW


def test_the_crew_is_found_among_other_sheets_and_stray_cells(tmp_path):
    book = workbook(Ships=[["Name", "Guns"], ["Dagger", 8]], Old=CELLS[:5], Crew=CELLS)
    book["Old"].sheet_state = "hidden"
    book["Crew"]["XFD5"] = "a stray key"
    book.save(tmp_path / "crew.xlsx")
    assert read(tmp_path / "crew.xlsx") == THE_CREW


@pytest.mark.parametrize(
    ("cell", "value", "cause"),
    [
        ("C11", "#REF!", r"Row 11, column 3 \(count\).*#REF!"),
        ("C11", "=50+3", "Row 11.*a formula has no value"),
        ("A12", "Subtotal", "Row 12.*looks like a total"),
        ("C1048576", 7, "Row 1048576 has neither a name nor an office"),
    ],
)
def test_a_doubtful_cell_is_named(tmp_path, cell, value, cause):
    book = workbook(Crew=CELLS)
    book["Crew"][cell] = value
    book.save(tmp_path / "crew.xlsx")
    with pytest.raises(StorageError, match=cause):
        read(tmp_path / "crew.xlsx")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Paweł Żółtowski", "Małgorzata Śliwińska", "Łukasz Wąsik"]),
        ("cp1253", ["Γιώργος Παπαδόπουλος", "Ελένη Καραγιάννη"]),
        ("cp932", ["村上武吉", "九鬼嘉隆", "さくら"]),
    ],
)
def test_older_encodings(from_text, encoding, names):
    text = "Name,Office\n" + "".join(f"{name},Hand\n" for name in names)
    assert [row[0] for row in from_text(text, encoding)] == names


def test_a_total_is_left_out_in_the_preview_and_so_is_a_row_that_is_clicked(sample):
    gm, before = sample, sample.campaign.size
    QGuiApplication.clipboard().setText("Office\tCount\nHand\t5\nBoy\t2\nTotal\t7\n")
    gm.menu_bar("Campaign", "Import a roster")
    gm.click("Paste")
    QGuiApplication.clipboard().clear()
    assert "7 people in 2 rows" in gm.reads()
    gm.pick_row("People read", "Boy")
    gm.click("Bring them aboard")
    assert gm.campaign.size == before + 5


@pytest.mark.parametrize(
    ("text", "encoding", "rows"),
    [
        ("sep=|\nJob|Name\nCook|Анна Бонни", "cp1251", [("Анна Бонни", "Cook", 1, None)]),
        ("First name,Surname\rInês,Faria\r", "mac_roman", [("Inês Faria", "Hand", 1, None)]),
        ("Office\tCount\tShares\nboys\t1,200\t½", "utf-16-le", [("", "Boy", 1200, Fraction(1, 2))]),
        ("Name\nNed\n\nName\nBess", "utf-8", [("Ned", "Hand", 1, None), ("Bess", "Hand", 1, None)]),
    ],
)
def test_others_of_the_kind(from_text, text, encoding, rows):
    assert from_text(text, encoding) == rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "It is empty"),
        ("Ned,Cook", "No column is headed"),
        ("Name,Role,Rank\nNed,Cook,Mate", "Columns 2 and 3 could each be the office"),
        ("Name,Count\n\nNed,3", r"Row 3, column 2 \(count\): Ned is one person"),
        ("Office,Count\nHand,a dozen", r"Row 2, column 2 \(count\): “a dozen” is not a number"),
        ("Office,Count\nHand,2.5", "is no count"),
        ("Office,Count\nHand,1.000", "two ways"),
        ("Name,Shares\nNed,02-Jan", r"Row 2, column 2 \(shares\)"),
        ("Name,Office\nMarsh, the elder,Surgeon", "Row 2, column 3 has no heading"),
        ('Name,Office\n"Ned,Cook\nBess,Mate', "quotation mark"),
        ("Ned,Captain\nName,Office\nBess,Mate", "Row 1 looks like a person"),
        ("Name,Count\nNed,1\n,12", "Row 3 has neither a name nor an office"),
        ("```\nName\nNed\n```", "Row 4.*has no letters"),
        ("Office,Count\nHand,5\nTotal,5", "Row 3.*looks like a total"),
        ("Name\n" + "Ned\n" * 10_001, "more than 10,000 rows"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_ambiguous_is_named(from_text, text, cause):
    with pytest.raises(StorageError, match=cause):
        from_text(text)


def test_any_mangled_roster_is_read_or_refused(tmp_path, dice):
    outcomes = set()
    for _ in range(300):
        content = bytearray(dice.choice(sorted(ROSTERS.iterdir())).read_bytes())
        for _ in range(dice.randint(1, 4)):
            content[dice.randrange(len(content))] = dice.randrange(256)
        (tmp_path / "crew").write_bytes(content)
        try:
            outcomes.add(
                all(row.count >= 1 and row.office for row in read_roster(tmp_path / "crew"))
            )
        except StorageError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


def test_an_exported_roster_comes_back_the_same(campaign, from_text):
    campaign = roster.enrol(campaign, name="=SUM(A1)", office="Cook", shares=Fraction(9, 7))
    crew = [(p.name, p.office, p.count, p.shares) for p in campaign.crew]
    assert from_text(roster_csv(campaign), "utf-8-sig") == crew


def test_a_file_is_previewed_and_imported_as_one_step(sample):
    gm, before = sample, sample.campaign
    gm.menu_bar("Campaign", "Import a roster")
    gm.click("Choose a file")
    gm.give_file(ROSTERS / "typed.csv")
    assert "60 people in 8 rows" in gm.reads()
    assert "Already aboard, and keeping their sheets:" in gm.reads()
    gm.click("In place of the present crew")
    assert "The crew would go from 60 to 60." in gm.reads()
    assert "Struck from the roll: " in gm.reads()
    gm.click("Bring them aboard")
    gm.go("Company")
    assert "60 hands, 64 shares" in gm.reads()
    assert "Marsh, the elder" in gm.reads()
    assert who(gm.campaign, "Salazar") == who(before, "Salazar")
    gm.press("Ctrl+Z")
    assert gm.campaign is before


def test_a_paste_with_no_headings_has_its_columns_assigned(sample):
    gm = sample
    QGuiApplication.clipboard().setText("Cook\tNed\nMate\tBess\n")
    gm.menu_bar("Campaign", "Import a roster")
    gm.click("Paste")
    assert "No column is headed" in gm.reads()
    gm.choose("Column 1", "Office")
    gm.choose("Column 2", "Name")
    gm.click("Bring them aboard")
    assert [(p.name, p.office) for p in gm.campaign.people[-2:]] == [
        ("Ned", "Cook"),
        ("Bess", "Mate"),
    ]
    QGuiApplication.clipboard().clear()


def test_a_list_of_names_alone_takes_nobodys_office(sample):
    gm, salazar = sample, who(sample.campaign, "Salazar")
    QGuiApplication.clipboard().setText("Name\nSalazar\nNed\n")
    gm.menu_bar("Campaign", "Import a roster")
    gm.click("Paste")
    gm.click("Bring them aboard")
    QGuiApplication.clipboard().clear()
    assert who(gm.campaign, "Salazar") == salazar
    assert gm.campaign.holder_of("Captain").name == "Salazar"
    assert gm.campaign.people[-1].office == "Hand"


def test_the_preview_warns_of_a_second_captain(sample):
    QGuiApplication.clipboard().setText("Name\tOffice\nNed\tCaptain\n")
    sample.menu_bar("Campaign", "Import a roster")
    sample.click("Paste")
    QGuiApplication.clipboard().clear()
    assert "It would have 2 Captains." in sample.reads()
