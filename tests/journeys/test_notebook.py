"""A GM prepares an evening in the notebook, comes back, and plays it."""

from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.core.ledger import OUTSIDE
from quarterdeck_rules.scenes.handouts import handouts
from tests.support.notebooks import empty_the_notebook, new_page, page_called, turn_to, write
from tests.support.pdf import printed

SECRETS = (
    "sells names",
    "pardon list",
    "guarda costa",
    "San Telmo",
    "Spaniards",
    "bribed",
    "Marines",
)


def prepare(gm):
    new_page(gm, "Thread", "The pardon list")
    gm.choose("Clock", "A clock of 6")
    gm.click("Raise the clock")
    gm.click("Give it a date")
    gm.type("Date", "20 March 1718", then="Return")
    gm.click("Pin to the Table")

    new_page(gm, "Person", "Calloway, fence")
    write(
        gm,
        "What the players know",
        "Buys anything at ",
        "@Nass",
        ". He frets about ",
        "@pardon",
        ".",
    )
    write(gm, "For you alone", "He sells names for ", "@pardon")
    gm.click("Change the ratings")
    gm.type("Negotiation", 3, then="Return")
    gm.click("Change the Attitudes")
    gm.type("Marker 1", "Spaniards")
    gm.choose("Attitude to marker 1", "Wary")
    gm.click("Keep these")

    turn_to(gm, "Nassau")
    write(gm, "What the players know", "Ask for ", "@Call", " at the wharf.")
    write(gm, "For you alone", "The harbour master is bribed.")

    for name, ship in (("A guarda costa", "San Telmo"), ("Sail at dawn", "Marigold")):
        new_page(gm, "Encounter", name)
        write(gm, "What the players know", "Topsails, to windward.")
        gm.click("Add a ship")
        gm.type("Ship’s name", ship)
        gm.click("Keep these")
        gm.click("Add foes")
        gm.type("Who they are", "Marines", then="Return")
        gm.type("Treasure", 250)


def test_an_evening_is_prepared_and_played_and_nothing_secret_gets_out(sample, tmp_path):
    gm, seen, crew = sample, [], sample.campaign.people
    empty_the_notebook(gm)
    prepare(gm)
    prepared = gm.campaign
    assert (prepared.people, len(prepared.company.prizes)) == (crew, 1)
    gm.restart()
    assert gm.campaign == prepared

    before = gm.clicks
    turn_to(gm, "Sail at dawn")
    gm.click("Start the encounter")
    gm.click("Begin")
    assert gm.clicks - before == 4
    her = gm.campaign.company.prizes[-1]
    assert (her.name, her.next_step, gm.window.frame.place) == ("Marigold", Step.CHASE, "Prizes")
    assert "Topsails, to windward." in gm.players_see
    seen += gm.players_see
    other = page_called(prepared, "A guarda costa")
    assert gm.campaign.page(other.id) == other
    assert gm.campaign.company.encounters[other.id] == prepared.company.encounters[other.id]

    turn_to(gm, "Nassau")
    gm.click("Show players")
    assert "Ask for someone at the wharf." in gm.players_see
    gm.click("Follow")
    turn_to(gm, "Calloway")
    gm.menu("Bring into play", "Fence a cargo")
    assert "The fence’s Negotiation 3" in gm.reads()
    seen += gm.players_see
    gm.result(2)
    seen += gm.players_see
    providence = gm.campaign.company.prizes[0]
    paid = [m.amount for m in gm.campaign.ledger if (m.payer, m.payee) == (OUTSIDE, providence.id)]
    # A Fair cargo of 4,000 pieces, at 25 in the hundred and 10 more for each Success.
    assert paid[-1] == 4000 * 45 // 100 * 8
    assert "Calloway" not in str(seen)

    turn_to(gm, "Calloway")
    assert "cargo is sold to Calloway" in gm.reads()
    gm.click("Reveal and show")
    assert "Buys anything at Nassau. He frets about a certain matter." in gm.players_see
    seen += gm.players_see
    gm.go("Log")
    gm.click("Show the recap")
    assert "sold to Calloway" in str(gm.players_see)
    seen += gm.players_see

    paper = [page for each in handouts(gm.campaign) for page in printed(gm.campaign, each)]
    assert "Ask for Calloway at the wharf." in " ".join(paper)

    gm.go("Notebook")
    gm.menu("Import and export", "Export the players’ part")
    (out := tmp_path / "out").mkdir()
    gm.give_file(out)
    files = {path.name: path.read_text("utf-8") for path in out.rglob("*.md")}
    assert files.keys() == {"Calloway.md", "Nassau.md", "Sail at dawn.md"}
    assert "Ask for [[Calloway]] at the wharf." in files["Nassau.md"]

    for public in (seen, paper, files.values()):
        words = " ".join(public).casefold()
        assert [secret for secret in SECRETS if secret.casefold() in words] == []
