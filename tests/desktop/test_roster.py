import zipfile
from fractions import Fraction
from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication

from quarterdeck_desktop.storage import StorageError, read_roster
from quarterdeck_rules import roster
from quarterdeck_rules.exports import roster_csv
from tests.builders import who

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


def write_xlsx(archive):
    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return "<c/>" if value is None else f"<c><v>{float(value)}</v></c>"

    rows = "".join(
        f'<row r="{n}">{"".join(map(cell, row))}</row>' for n, row in enumerate(CELLS, 1)
    )
    sheet = '<sheet name="Crew" sheetId="1" r:id="one"/>'
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    for name, content in {
        "_rels/.rels": f'<Relationships><Relationship Id="a" Type="{kind}/officeDocument" '
        'Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{sheet}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships><Relationship Id="one" Type="{kind}/'
        'worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    }.items():
        archive.writestr(name, content)


def write_ods(archive):
    def cell(value):
        if value in (None, ""):
            return "<table:table-cell/>"
        number = "" if isinstance(value, str) else f'"float" office:value="{float(value)}"'
        kind = number or '"string"'
        text = f"<text:p>{value}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in CELLS)
    archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
    archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
    archive.writestr("content.xml", f'<table:table table:name="Crew">{rows}</table:table>')


@pytest.mark.parametrize("write", [write_xlsx, write_ods])
def test_a_workbook(tmp_path, write):
    with zipfile.ZipFile(tmp_path / "crew", "w") as archive:
        write(archive)
    assert read(tmp_path / "crew") == THE_CREW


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
