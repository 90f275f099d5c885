"""Sailing in the real window."""

from tests.support.charting import wait_for_the_course


def open_the_chart(gm, luck=1):
    """The first sight of the Chart settles the luck of all the days to come."""
    gm.dice.seed(luck)
    gm.go("Chart")


def sail_to(gm, place):
    gm.choose("Sail to", place)
    wait_for_the_course(gm)


def press_on(gm):
    gm.click(next(filter(gm.can_click, ("Set sail", "Sail on", "Cruise"))))
    wait_for_the_course(gm)


def keep_on(gm, until):
    """Sails or cruises through every stop, riding out any gale."""
    for _ in range(20):
        if until():
            return
        if gm.can_click("Ride it out"):
            gm.click("Ride it out")
            gm.result(1)
            wait_for_the_course(gm)
        else:
            press_on(gm)
    raise AssertionError(f"It never came to that. The window reads:\n{gm.reads()}")
