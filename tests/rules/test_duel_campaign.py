"""Duels in a campaign: who may fight, what follows, what is saved and what the players see."""

import random
from fractions import Fraction

import pytest

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.books import arrears
from quarterdeck_rules.company.politics.command import vacancies
from quarterdeck_rules.company.signing import sign
from quarterdeck_rules.core.explain import Source, carry_out
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.duel import bout, running
from quarterdeck_rules.duel.aftermath import consequences, settle
from quarterdeck_rules.duel.duellist import Station
from quarterdeck_rules.duel.effects import Modifier, Wound
from quarterdeck_rules.duel.known import candidates, objection, sleepers, stranger, with_duels
from quarterdeck_rules.duel.questions import question
from quarterdeck_rules.duel.scenes import duel_scene
from quarterdeck_rules.duel.state import Duel
from quarterdeck_rules.duel.table import ROWS, Weapon, usual_cell
from quarterdeck_rules.games import main_game
from quarterdeck_rules.shared.references import check_references
from quarterdeck_rules.shared.roster import appoint, enrol, set_standing
from tests.support.builders import who
from tests.support.duelling import on_row, play


def duellist(campaign, name):
    known = (each for each in candidates(campaign) if each.name == name)
    return next(known, None) or stranger(campaign, name)


def fight(campaign, first, second, *moves, **terms):
    """The first has the edge."""
    pair = (duellist(campaign, first).changed(rank=5), duellist(campaign, second))
    campaign = running.begin(campaign, Duel(duellists=pair, **terms), regardless=True)
    return with_duels(campaign, current=play(campaign.duels.current, *moves))


def settled(campaign, but=None):
    ticked = [
        p
        for p in consequences(campaign, main_game(campaign).fates)
        if p.ticked and not (but and but in p.text)
    ]
    campaign = settle(campaign, lambda before: carry_out(before, ticked))
    check_references(campaign)
    return campaign


def injuries(campaign, name):
    return [injury.name for injury in who(campaign, name).injuries]


def test_starting_ranks_follow_station(campaign):
    assert [station.first_rank for station in Station] == [1, 1, 1, 1, 0, 0]
    campaign = appoint(campaign, who(campaign, "Dunn").id, "lieutenant")
    assert {each.name for each in candidates(campaign) if each.rank} == {"Salazar", "Dunn"}
    trader = stranger(campaign, "Pym").changed(station=Station.TRADER, rank=0)
    assert "+1 trading" in objection(trader)


def test_someone_with_no_rank_is_refused_unless_the_gm_allows_it(campaign):
    duel = Duel(duellists=(duellist(campaign, "Okoro"), duellist(campaign, "Salazar")))
    with pytest.raises(RuleError, match=r"Okoro has no duelling rank.*ordinary sword or musket"):
        running.begin(campaign, duel)
    campaign = running.begin(campaign, duel, regardless=True)
    assert campaign.duels.current.duellists[0].bonus(Weapon.SWORD) == 0
    with pytest.raises(RuleError, match="has to be settled first"):
        running.begin(campaign, duel, regardless=True)
    with pytest.raises(RuleError, match="not over yet"):
        settled(campaign)


def test_nobody_duels_themselves(campaign):
    with pytest.raises(RuleError, match="two people"):
        fight(campaign, "Nancy", "nancy")


def test_wounds_follow_a_duellist_until_four_hours_sleep(campaign):
    campaign = settled(fight(campaign, "Nancy", "Salazar", on_row(57), on_row(76), 1))
    salazar = duellist(campaign, "Salazar")
    assert injuries(campaign, "Salazar") == ["Twisted ankle"]
    assert who(campaign, "Salazar").wounds == 3
    assert (salazar.bonus(Weapon.SWORD), salazar.rounds_lost) == (-15, 0)
    assert "out of the fight" in objection(salazar)
    assert duellist(campaign, "Nancy").rank == 5

    again = fight(campaign, "Nancy", "Salazar", on_row(30))
    assert again.duels.current.winner == 1
    assert injuries(settled(again), "Salazar") == ["Twisted ankle"]

    rested = carry_out(campaign, sleepers(campaign))
    assert (duellist(rested, "Salazar").marks, injuries(rested, "Salazar")) == ((), [])
    assert not list(sleepers(rested))


def test_a_lost_hand_is_paid_for_and_outlasts_sleep(campaign):
    over = fight(campaign, "Salazar", "Polly", on_row(1), 99, True, weapon=Weapon.PISTOL)
    campaign = settled(over)
    assert arrears(campaign) == 800 * 8
    assert injuries(carry_out(campaign, sleepers(campaign)), "Salazar") == ["Lost hand"]
    assert who(campaign, "Salazar").injuries[0].kind == "A limb"
    unpaid = settled(over, but="Injury pay")
    assert (arrears(unpaid), injuries(unpaid, "Salazar")) == (0, ["Lost hand"])


def test_nobody_dies_without_the_gms_yes(campaign):
    over = fight(campaign, "Nancy", "Salazar", on_row(165), False)
    assert who(over, "Salazar").standing is Standing.CREW
    assert who(settled(over, but="dies"), "Salazar").standing is Standing.CREW
    assert who(settled(over), "Salazar").standing is Standing.DEAD


def test_a_dead_stranger_is_not_offered_again(campaign):
    campaign = settled(fight(campaign, "Salazar", "Polly", on_row(165), False))
    assert "Polly" not in [each.name for each in candidates(campaign)]


@pytest.mark.parametrize(
    ("first", "second", "moves", "captain"),
    [
        ("Okoro", "Salazar", [on_row(75), 99, True], "Okoro"),
        ("Okoro", "Salazar", [on_row(165), False], "Okoro"),
        ("Okoro", "Salazar", [on_row(30)], "Salazar"),
        ("Okoro", "Salazar", [on_row(56), False], "Salazar"),
        ("Okoro", "Salazar", [on_row(115), True, True, False], "Salazar"),
        ("Salazar", "Okoro", [on_row(56), False], "Okoro"),
        ("Salazar", "Okoro", [on_row(8)], "Okoro"),
        ("Nancy", "Salazar", [on_row(75), 99, True], "Nancy"),
        ("Okoro", "Polly", [on_row(75), 99, True], "Salazar"),
        ("Okoro", "Dunn", [on_row(30)], "Dunn"),
    ],
)
def test_a_challenge_settles_who_commands(campaign, first, second, moves, captain):
    incumbent = running.incumbent_of(campaign, duellist(campaign, first))
    campaign = settled(fight(campaign, first, second, *moves, incumbent=incumbent))
    assert [person.name for person in campaign.crew if person.holds("Captain")] == [captain]
    assert duellist(campaign, captain).rank >= 1


def test_a_vacant_command_goes_to_the_winner(campaign):
    campaign = set_standing(campaign, who(campaign, "Salazar").id, Standing.DEAD)
    campaign = settled(fight(campaign, "Okoro", "Dunn", on_row(30), incumbent=1))
    assert campaign.holder_of("Captain").name == "Dunn"


def test_a_captain_who_bolts_is_deposed(campaign):
    salazar = who(settled(fight(campaign, "Salazar", "Polly", on_row(8))), "Salazar")
    assert (salazar.office, salazar.standing) == ("Hand", Standing.CREW)


@pytest.mark.parametrize("moves", [[on_row(30)], [on_row(8)]], ids=["beaten", "bolts"])
def test_a_company_changes_captain_by_its_own_articles(campaign, moves):
    draft = campaign.company.articles.in_force.changed(service_share=Fraction(1, 2))
    campaign = sign(campaign.with_game(articles=campaign.company.articles.changed(draft=draft)))
    campaign = settled(fight(campaign, "Salazar", "Okoro", *moves, incumbent=0))
    assert who(campaign, "Salazar").shares == Fraction(3, 2)
    assert vacancies(campaign) == ["Gunner"]
    assert campaign.company.politics.new_captain


def test_an_officer_who_bolts_leaves_an_office_to_fill_each_time(campaign):
    for _ in range(2):
        campaign = appoint(campaign, who(campaign, "Dunn").id, "Boatswain")
        campaign = settled(fight(campaign, "Dunn", "Polly", on_row(8)))
        assert vacancies(campaign) == ["Boatswain"]


def test_a_passenger_has_no_office_to_lose_or_to_leave(campaign):
    campaign = enrol(campaign, name="Pym", office="Planter", standing=Standing.PASSENGER)
    bolted = settled(fight(campaign, "Pym", "Polly", on_row(8)))
    assert (who(bolted, "Pym").office, vacancies(bolted)) == ("Planter", [])
    won = settled(fight(campaign, "Salazar", "Pym", on_row(30), incumbent=0))
    assert (won.holder_of("Captain").name, vacancies(won)) == ("Pym", [])


def test_a_rewritten_cell_is_yours_until_it_is_put_back(campaign):
    usual = usual_cell(Weapon.SWORD, 3)
    campaign = running.write_cell(campaign, Weapon.SWORD, 3, usual.changed(effects=(Wound(),)))
    assert [campaign.rules.duels.cell(w, 3).source for w in Weapon] == [Source.YOURS, Source.HOUSE]
    assert not running.write_cell(campaign, Weapon.SWORD, 3, usual).rules.duels.rewritten


def test_the_players_see_no_death_until_the_winner_has_chosen(campaign):
    for moves in ([76], [76, 99], [76, 99, True], [165], [165, True]):
        scene = duel_scene(fight(campaign, "Nancy", "Salazar", on_row(moves[0]), *moves[1:]))
        assert not any(word in str(scene).lower() for word in ("dead", "kill", "luck"))
    scene = duel_scene(fight(campaign, "Nancy", "Salazar", on_row(165), False))
    assert scene.outcome == "Nancy wins: Salazar is dead."


def test_the_players_see_none_of_an_enemys_figures(campaign):
    campaign = fight(campaign, "Nancy", "Salazar")
    nancy = campaign.duels.current.duellists[0].changed(rank=7, luck=9, morale=81, spares=2)
    secret = running.adjust(
        campaign, 0, nancy, Modifier(by=25, lasts="duel"), "A hidden mail shirt"
    )
    assert duel_scene(secret) == duel_scene(campaign)
    scenes = [
        duel_scene(with_duels(each, current=play(each.duels.current, on_row(3), 40)))
        for each in (campaign, secret)
    ]
    assert scenes[0] == scenes[1]


def test_a_duel_naming_nobody_in_the_roster_is_found_out(campaign):
    duel = fight(campaign, "Nancy", "Salazar").duels.current
    duel = duel.with_duellist(0, duel.duellists[0].changed(person="person-99"))
    with pytest.raises(RuleError, match="A duel names “person-99”"):
        check_references(with_duels(campaign, current=duel))


@pytest.mark.parametrize("weapon", Weapon)
def test_any_duel_can_be_saved_at_any_moment_and_settled(campaign, weapon):
    dice = random.Random(5)
    written = [row for row in ROWS if usual_cell(weapon, row).effects]
    for _ in range(25):
        playing = fight(campaign, "Okoro", "Salazar", weapon=weapon, incumbent=1)
        while not (duel := playing.duels.current).finished:
            if question(duel, playing.rules.duels):
                playing = running.play(playing, bout.answer, dice, dice.random() < 0.6)
            else:
                playing = running.play(playing, bout.play_row, dice, dice.choice(written))
            assert Campaign.model_validate_json(playing.model_dump_json()) == playing
        after = settled(playing)
        assert Campaign.model_validate_json(after.model_dump_json()) == after
