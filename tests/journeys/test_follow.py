"""With Follow on, the TV goes with the play, and with nothing else."""

import pytest

from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.steps.flow import edit_prize, skip
from quarterdeck_rules.core.held_aboard import Speaker
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.notebook.pages import edit_page
from quarterdeck_rules.shared.roster import sign_on
from tests.support.builders import add_prize, prize_of, who
from tests.support.notebooks import page_called, turn_to, with_page
from tests.support.secrets import SECRETS
from tests.support.voyages import in_port


@pytest.fixture
def gm_following(sample):
    sample.click("Follow")
    return sample


def tv(gm):
    return "\n".join(gm.players_see)


def test_a_whole_prize_is_followed_without_one_use_of_show(gm_following):
    gm, seen = gm_following, []
    gm.click("New prize")
    name = prize_of(gm.campaign).name
    assert name not in tv(gm)
    gm.result(3)
    for _ in range(60):
        if (prize := prize_of(gm.campaign)).division:
            break
        seen.append((prize.next_step, tv(gm)))
        if prize.next_step is Step.PEOPLE:
            gm.click("Set them ashore, with food and water")
        if gm.front is gm.window and gm.reads().count("\nSuccesses\n"):
            gm.result(4, index=0, then="")
        gm.press("Ctrl+Return")
    assert all(name in shown for _, shown in seen)
    assert any("rolls Seamanship" in shown for _, shown in seen)
    at_the_fence = next(shown for step, shown in seen if step is Step.FENCE)
    assert "Each Success raises the price." in at_the_fence
    assert "is shared out" in tv(gm)


def test_a_vote_shows_its_dice_and_its_result_gives_way_to_what_comes_next(gm_following):
    gm = gm_following
    gm.click("Vote")
    gm.type("The motion", "Careen her")
    assert {"Careen her", "Salazar rolls Leadership"} <= set(gm.players_see)
    assert "2 Mastery, 1 Ability, 1 Boon and 2 Difficulty" in gm.players_see
    gm.result(0)
    assert "Lost" in gm.players_see
    assert "Salazar rolls Leadership" not in gm.players_see
    gm.click("Carry on")
    assert "Lost" not in gm.players_see
    assert "Providence" in tv(gm)


def test_the_one_who_speaks_is_shown_before_the_vote(gm_following):
    gm = gm_following
    speaker = Speaker(name="Kofi", language="Akan", skill="a smith", aim="get home")
    frame = gm.window.frame
    frame.store.apply("Prepare", add_prize, "Marigold", held_aboard=9, speaker=speaker)
    prize = prize_of(gm.campaign)
    frame.store.apply("Reveal", edit_prize, prize.id, revealed=True)
    while (step := prize_of(gm.campaign).next_step) is not Step.PEOPLE:
        frame.store.apply("Skip", skip, prize.id, step)
    gm.settle()
    assert {"Kofi speaks", "Akan", "get home"} <= set(gm.players_see)


def test_nothing_secret_turns_it(gm_following):
    gm, frame = gm_following, gm_following.window.frame
    gm.menu("Show", "The articles")
    before = gm.window.projector.state
    for name in ("GM notes", "a private entry", "a draft", "a prize not yet revealed"):
        frame.store.apply(name, SECRETS[name])
        gm.settle()
    frame.go(Ref(RefKind.PRIZE, prize_of(gm.campaign).id))
    gm.click("Roll", index=0)
    frame.go(Ref(RefKind.PERSON, who(gm.campaign, "Salazar").id))
    gm.click("Dice tray")
    gm.click("Roll")
    assert gm.window.projector.state == before


def test_the_curtain_rules_it_and_it_is_still_on_after_a_restart(gm_following):
    gm = gm_following
    gm.restart()
    gm.click("Carry on")
    assert "Providence" not in tv(gm)
    gm.press("F9")
    assert "Providence" in tv(gm)
    gm.press("F7")
    gm.menu("Show", "The articles")
    gm.result(2)
    assert "Articles of the Dagger" in gm.players_see


@pytest.mark.parametrize(("known", "name"), [(False, "Someone"), (True, "Silas Crowe")])
def test_a_blow_names_its_striker_only_if_the_players_know_of_him(gm_following, known, name):
    gm = gm_following
    gm.window.frame.store.apply("A page", with_page, "Silas Crowe", known=known)
    turn_to(gm, "Silas Crowe")
    gm.menu("Strike", "Cuffee")
    assert f"{name} rolls Close Quarters" in gm.players_see
    gm.result(1)
    assert known or "Crowe" not in tv(gm)


def test_one_more_mouth_to_feed_does_not_turn_it_to_the_ports_prices(gm_following):
    gm, store = gm_following, gm_following.window.frame.store
    store.apply("Make port", in_port, "Tortuga")
    gm.settle()
    before = gm.players_see
    store.apply("Sign on", sign_on, "Old Tom", "Cook")
    gm.settle()
    assert gm.players_see == before
    gm.menu("Show", "The port’s prices")
    assert "Prices at Tortuga" in gm.players_see


def test_an_encounters_words_stay_up_until_the_fight_moves_on(gm):
    gm.window.welcome.open_sample()
    gm.settle()
    gm.click("Follow")
    turn_to(gm, "A guarda costa")
    assert "with 8 guns" in gm.reads()
    gm.click("Start the encounter")
    gm.click("Begin")
    gm.pause()
    assert "A low black sloop" in tv(gm)
    gm.press("Ctrl+Return")
    assert "Round 1" in gm.players_see


def test_the_dead_are_not_dealt_with_and_command_no_ship(gm):
    gm.window.welcome.open_sample()
    gm.settle()
    for name in ("Calloway", "Captain Hume"):
        gm.window.frame.store.apply("Die", edit_page, page_called(gm.campaign, name).id, dead=True)
    assert "We are dealing with" not in gm.reads()
    gm.click("See the navy")
    assert "The Diamond" in gm.reads()
    assert "Hume" not in gm.reads()
