"""What a GM does at the start of many a test, in the real window."""

from tests.support.builders import OFFICERS


def found_the_dagger(gm):
    gm.click("Found a company")
    gm.type("Ship’s name", "Dagger")
    gm.type("Hands", 60)
    gm.type("Date", "9 March 1718")
    for office, name in OFFICERS.items():
        gm.type(office, name)
    gm.click("The Carpenter is a player character")
    gm.click("Found the company")
    gm.click("Write the articles")
    gm.click("Sign the articles")


def prepare(gm, name="Providence", cargo_class="Fair", coin=0, held=0, hands=22, kind="Brigantine"):
    gm.go("Table")
    gm.click("New prize")
    gm.click("Edit her")
    gm.type("Ship’s name", name)
    gm.choose("Type", kind)
    gm.type("Home port", "Bristol")
    gm.type("Her hands", hands)
    gm.choose("Her crew’s Quality", "Green")
    gm.type("Goods", "rum, linen, sugar")
    gm.choose("Prize class", cargo_class)
    gm.type("Coin and plate", coin)
    gm.type("People held aboard", held)
    gm.click("Keep these")


def a_warship_attacks(gm, name, kind, *, hunting=True):
    gm.go("Prizes")
    if gm.can_click("A warship attacks"):
        gm.click("A warship attacks")
    else:
        gm.menu("Prizes", "A warship attacks", index=1)
    gm.type("Her name", name)
    gm.choose("What she is", kind)
    if not hunting:
        gm.click("She is hunting us")
    gm.click("Begin the fight")


def pair(words, label, value):
    """On the players' screen a row's value is written first, then its label."""
    return words[words.index(label) - 1] == value


def nancy_meets_polly(gm):
    gm.click("Duel")
    gm.click("Start a duel")
    gm.type("Challenger’s name", "Polly")
    gm.choose("Defender", "A stranger")
    gm.type("Defender’s name", "Nancy")
    gm.choose("Defender’s station", "Noble")
    for _ in range(4):
        gm.click("Raise the defender’s rank")
    gm.choose("Initiative", "The challenger")
    gm.click("Begin the duel")


def begin(gm, name="Nancy"):
    gm.click("Start a duel")
    gm.type("Challenger’s name", name)
    gm.click("Raise the challenger’s rank")
    gm.choose("Initiative", "The defender")
    gm.click("Begin the duel")
