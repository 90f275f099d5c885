"""Pages, links, the log's corrections and the recap."""

import datetime

import pytest

from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.notebook import LONGEST_TEXT, MOST_PAGES, Clock, Page, PageKind
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.scenes.common import recap_scene
from quarterdeck_rules.scenes.notebook import gazetteer_scene, page_scene
from quarterdeck_rules.shared import chronicle, recap, roster
from quarterdeck_rules.shared.notebook import pages, ports
from quarterdeck_rules.shared.notebook.links import as_written, link_to
from quarterdeck_rules.shared.notebook.strangers import add_from_a_line, suggest_a_stranger
from tests.support.builders import add_prize, who
from tests.support.notebooks import link, page_called, with_page
from tests.support.voyages import bound, in_port, port, sailed


@pytest.fixture
def linked(campaign):
    """A known tavern, whose page links a hidden spy."""
    campaign = with_page(campaign, "Hume")
    told = f"It is watched. {link(campaign, 'Hume')} drinks here."
    return with_page(campaign, "The Anchor", "place", known=True, public=told)


def told(campaign):
    return page_scene(campaign, page_called(campaign, "The Anchor").id)


def recapped(campaign):
    return [words for _, day in recap_scene(campaign).days for words in day]


def test_a_page_is_hidden_until_it_is_made_known(campaign):
    campaign = with_page(campaign, "Hume", public="A captain.")
    assert (page_scene(campaign, "page-1"), gazetteer_scene(campaign)) == (None, None)
    assert page_scene(pages.edit_page(campaign, "page-1", known=True), "page-1").name == "Hume"


def test_a_link_to_something_hidden_is_the_same_as_plain_words(linked):
    plain = pages.edit_page(linked, "page-2", public="It is watched. Someone drinks here.")
    assert told(linked) == told(plain) == told(pages.remove_page(linked, "page-1"))
    assert "Hume" in told(pages.edit_page(linked, "page-1", known=True)).markdown


def test_an_unrevealed_prize_is_only_a_ship(linked):
    campaign = add_prize(linked, "Marigold")
    words = f"He waits for the {link_to(Ref(RefKind.PRIZE, 'prize-1'), 'Marigold')}."
    assert (
        told(pages.edit_page(campaign, "page-2", public=words)).markdown == "He waits for a ship."
    )


def test_links_follow_a_page_and_one_of_the_crew_through_a_change_of_name(linked):
    cuffee = Ref(RefKind.PERSON, who(linked, "Cuffee").id)
    campaign = pages.edit_page(linked, "page-2", about=f"Kept by {link_to(cuffee, 'Cuffee')}")
    campaign = chronicle.write_note(campaign, f"We met {link(campaign, 'Hume')}.", secret=False)
    campaign = pages.edit_page(campaign, "page-1", name="Captain Hume", known=True)
    campaign = roster.rename(campaign, cuffee.id, "Kofi")
    assert as_written(campaign.page("page-2").public).endswith("Captain Hume drinks here.")
    assert told(campaign).about == "Kept by Kofi"
    assert "We met Captain Hume." in recapped(campaign)
    hume = Ref(RefKind.PAGE, "page-1")
    assert [page.name for page in pages.pages_mentioning(campaign, hume)] == ["The Anchor"]
    assert pages.entries_mentioning(campaign, hume) == [campaign.log[-1]]


def test_a_new_page_does_not_inherit_the_links_of_one_removed(campaign):
    campaign = with_page(with_page(campaign, "The Anchor", "place"), "Hume")
    campaign = pages.edit_page(campaign, "page-1", notes=link(campaign, "Hume"))
    campaign = with_page(pages.remove_page(campaign, "page-2"), "Rogers")
    assert campaign.page("page-1").notes == "Hume"


def test_a_person_takes_one_line(campaign, dice):
    page = add_from_a_line(campaign, PageKind.PERSON, "Abeni, healer, owes us, twice").notebook[0]
    assert (page.name, page.about, page.notes) == ("Abeni", "Healer", "Owes us, twice")
    offered = suggest_a_stranger(campaign, dice)
    after = add_from_a_line(campaign, PageKind.PERSON, str(offered))
    assert (after.notebook[0].notes, after.people) == (f"Wants {offered.want}", campaign.people)


def test_the_limits_are_refused_in_words(campaign):
    with pytest.raises(RuleError, match="only 20,000 letters"):
        with_page(campaign, "Hume", notes="a" * (LONGEST_TEXT + 1))
    with pytest.raises(RuleError, match="only 120 letters"):
        with_page(campaign, "a" * 121)
    full = [Page(id=f"page-{n}", kind="place", name="Cay") for n in range(MOST_PAGES)]
    with pytest.raises(RuleError, match="only 5,000 pages"):
        with_page(campaign.changed(notebook=full), "Hume")


def test_a_thread_comes_to_a_head_by_its_clock_or_its_day_until_it_is_settled(campaign):
    day = campaign.date + datetime.timedelta(3)
    campaign = with_page(campaign, "The list", "thread", clock=Clock(segments=4), due=day)
    assert not list(pages.come_to_a_head(pages.fill_clock(campaign, "page-1", 3)))
    for ripe in (pages.fill_clock(campaign, "page-1", 9), campaign.changed(date=day)):
        assert len(list(pages.come_to_a_head(ripe))) == 1
        assert not list(pages.come_to_a_head(pages.edit_page(ripe, "page-1", done=True)))


def test_a_port_has_one_page_and_takes_a_place_of_its_name(campaign):
    (nassau,) = ports.ports_without_pages(campaign, "nass")
    made = ports.with_port_page(ports.with_port_page(campaign, nassau.id), nassau.id)
    assert [(page.name, page.port) for page in made.notebook] == [("Nassau", nassau.id)]
    assert not ports.ports_without_pages(made, "nass")
    own = ports.with_port_page(with_page(campaign, "NASSAU", "place"), nassau.id)
    assert [(page.port, page.known) for page in own.notebook] == [(nassau.id, False)]
    with pytest.raises(RuleError, match="has a page already: Nassau"):
        ports.place_at_port(with_page(made, "The fort", "place"), "page-2", nassau.id)


def test_only_the_gms_own_notes_can_be_rewritten_or_removed(campaign):
    campaign = chronicle.write_note(campaign.logged("A prize is taken."), "Teh plot", secret=False)
    event, note = (entry.id for entry in campaign.log[-2:])
    mended = chronicle.rewrite_note(campaign, note, "The plot", secret=True).log[-1]
    assert (mended.text, mended.secret) == ("The plot", True)
    assert chronicle.remove_note(campaign, note).log == campaign.log[:-1]
    with pytest.raises(RuleError, match="can be hidden, but not changed"):
        chronicle.remove_note(campaign, event)


def test_no_momentous_event_is_left_out_of_the_recap(campaign):
    campaign = chronicle.start_session(campaign).logged("Landfall.", notable=True)
    for number in range(7):
        campaign = campaign.logged(f"Trial {number}", momentous=True)
    assert recapped(campaign) == [f"Trial {number}" for number in range(7)]


def test_the_recap_is_a_handful_and_keeps_the_gms_changes(campaign):
    campaign = chronicle.start_session(campaign)
    for number in range(20):
        campaign = campaign.logged("The gap closes to 0.").logged(f"Prize {number}", notable=True)
    proposed = recap.highlights(campaign, campaign.session)
    assert [entry.text[:5] for entry in proposed] == ["Prize"] * 6
    campaign = recap.retell(campaign, proposed[0].id, "Our first prize.")
    campaign = recap.choose(campaign, proposed[1].id, False)
    campaign = recap.add_highlight(campaign, campaign.session, "Then the storm.")
    kept = [entry.text for entry in proposed[2:]]
    assert recapped(campaign) == ["Our first prize.", *kept, "Then the storm."]
    assert recapped(campaign.logged("Landfall.", notable=True))[-1] == "Landfall."
    hidden = chronicle.edit_entry(campaign, proposed[0].id, secret=True)
    assert "Our first prize." not in recapped(hidden)


def test_the_recap_has_the_track_sailed_in_that_game_session_alone(campaign):
    first = sailed(bound(in_port(campaign, "Nassau"), "Havana")).campaign
    track = recap_scene(first).sailed.track
    assert (track[0], track[-1]) == (port(first, "Nassau"), port(first, "Havana"))
    ashore = chronicle.start_session(first).logged("A quiet evening.")
    assert (recap_scene(ashore).sailed, recap_scene(ashore, first.session).sailed.track) == (
        None,
        track,
    )


def test_a_quiet_evenings_recap_does_not_tell_that_it_began(campaign):
    campaign = chronicle.start_session(campaign).logged("It rains.")
    assert [each.text for each in recap.highlights(campaign, campaign.session)] == ["It rains."]
