"""Change any secret, and the players' view stays the same."""

import pytest

from quarterdeck_rules.account.steps.fight import end_fight
from quarterdeck_rules.company import scenes
from quarterdeck_rules.company.attitude import attitude_dice
from quarterdeck_rules.company.law.records import Audience, Marker
from quarterdeck_rules.company.steps import appraisal, intelligence
from quarterdeck_rules.company.steps.flow import with_prize
from quarterdeck_rules.scenes.choices import player_view
from quarterdeck_rules.scenes.common import recap_scene
from quarterdeck_rules.shared import roster
from quarterdeck_rules.ship.fight import tasks
from quarterdeck_rules.ship.fight.terms import Ending
from tests.support.account_builders import PRIZE, crew_of, sighted
from tests.support.builders import add_prize, prize_of, rolled
from tests.support.fighting import check_for
from tests.support.secrets import SCENES, SECRETS, campaign_with_an_unknown_cargo


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_changes_no_scene(secret):
    before = campaign_with_an_unknown_cargo()
    after = SECRETS[secret](before)
    assert after != before
    assert [player_view(after, s) for s in SCENES] == [player_view(before, s) for s in SCENES]


def test_what_is_public_does_change_the_view():
    before = campaign_with_an_unknown_cargo()
    after = roster.rename(before, "person-1", "Kinsella")
    assert [player_view(after, s) != player_view(before, s) for s in SCENES[2:4]] == [True, True]


def test_a_rumour_does_not_name_the_cargo_without_two_boons(campaign):
    def rows(boons):
        heard = intelligence.gather_intelligence(add_prize(campaign), "prize-1", rolled(1, boons))
        return [row.value for row in scenes.prize_scene(heard, "prize-1").rows]

    assert (rows(1), rows(2)) == ([], ["Rum, linen and sugar"])


def test_the_log_keeps_her_coin_as_close_as_her_cargo(campaign):
    def public(successes):
        entry = appraisal.appraise(add_prize(campaign, coin=80), "prize-1", rolled(successes)).log[
            -1
        ]
        return [line.amount for line in entry.lines if not line.secret]

    assert (public(0), public(1)) == (["Failure"], ["1 Success", "4,000", "10"])


def test_no_open_reason_for_a_die_gives_away_her_statistics(campaign):
    campaign = add_prize(campaign, hands=22, quality="Veteran")
    prize = prize_of(campaign).changed(ship=prize_of(campaign).ship.changed(speed=9))
    campaign = with_prize(campaign, prize)
    checks = [
        check_for(campaign, task) for task in (tasks.seamanship, tasks.summons, tasks.boarding)
    ]
    checks.append(check_for(campaign, tasks.boarding, hers=True))
    reasons = [reason for check in checks for reason in (*check.reasons, *check.difficulties)]
    assert {reason.label for reason in reasons if not reason.secret} == {"Seasoned crew", "Average"}


def test_an_unread_audience_looks_the_same_whatever_it_feels():
    def secrets(attitude):
        markers = [Marker(name="Pirates", attitude=attitude)]
        audience = Audience(id="page-1", markers=markers)
        return [reason.secret for reason in attitude_dice(audience, "Charm", 0)]

    assert secrets("Neutral") == secrets("Hostile 2") == [True]


def test_a_ship_that_gets_away_unrevealed_is_not_named_in_the_recap():
    campaign = end_fight(sighted(crew_of()), PRIZE, Ending.ESCAPED)
    assert "Boa Viagem" in campaign.log[-1].text
    assert "Boa Viagem" not in str(recap_scene(campaign, campaign.session))
