"""What a Company does between prizes, in the real window."""

from quarterdeck_rules.company.infamy import infamies
from tests.support.builders import who
from tests.support.routines import prepare


def take(gm, name="Marigold", **details):
    prepare(gm, name, **details)
    gm.click("Boarding")
    gm.result(1)


def pass_time(gm, days, living="At sea"):
    gm.go("Table")
    gm.click("Pass time")
    gm.click(living)
    gm.type("Days", days, then="")


def vote(gm, successes, motion=None):
    if motion:
        gm.type("The motion", motion)
    gm.result(successes)


def infamy(gm, name):
    return infamies(gm.campaign)[who(gm.campaign, name).id]
