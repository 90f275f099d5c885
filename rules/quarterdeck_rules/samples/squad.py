"""The sample of Freeport Squad: one adventure done, and the second begun with a chase."""

import datetime
from functools import partial

from quarterdeck_resources import FOLDER
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.markings import MarkKind
from quarterdeck_rules.chart.ports import PortKind
from quarterdeck_rules.core.diary import Living
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.samples.script import Script, Showing
from quarterdeck_rules.shared.days.reminders import remind
from quarterdeck_rules.shared.markings import add_mark, add_port
from quarterdeck_rules.shared.notebook.pages import edit_page
from quarterdeck_rules.shared.roster import edit_person
from quarterdeck_rules.shared.voyage.position import located, mark_track
from quarterdeck_rules.squad import actions, characters, port, sea, spoils, turns
from quarterdeck_rules.squad.fighters import enemies, party, update
from quarterdeck_rules.squad.foes import set_up_fight
from quarterdeck_rules.squad.harm import set_hp
from quarterdeck_rules.squad.pages import PAGES, bring_on
from quarterdeck_rules.squad.state import Band, Encounter
from quarterdeck_rules.squad.stuff import WEAPONS, Gear, Ship, Stuff
from quarterdeck_rules.squad.tables import Aspect

_FOLDER = FOLDER / "samples" / "squad"
_FREEPORT, _THE_CHAPEL, _GANNET_ROCK = (20.93, -73.7), (22.0, -72.6), (18.4, -75.0)
_NEARING_THE_ROCK = (19.2, -74.8)
_CHAPEL_GOLD, _HER_GOLD = 930, 600
_MOST_TURNS = 24
_OUR_DICE, _THEIR_DICE = Showing(6), Showing(2)


class _Member(Model):
    name: str
    age: int
    concept: str
    aspects: dict[Aspect, int]
    stuff: tuple[Stuff | Ship, ...]
    found: tuple[Stuff, ...] = ()
    gear: tuple[Gear, ...] = ()
    insanity: int = 0
    notes: str = ""


class _Cast(Model):
    name: str
    date: datetime.date
    party: tuple[_Member, ...]
    chapel: tuple[Band, ...]
    enemy: Ship
    foes: tuple[Band, ...]


def sample_squad(campaign_id: str) -> Campaign:
    cast = _Cast.from_toml(_FOLDER / "cast.toml")
    name = f"{cast.name} (sample)"
    play = Script(characters.begin_campaign(campaign_id, name, cast.date, "Freeport", True))
    play.do(add_port, _FREEPORT, name="Freeport", kind=PortKind.HAVEN, hidden=False)
    play.do(located)
    for each in cast.party:
        play.do(
            characters.make_character, each.name, each.age, each.concept, each.aspects, each.stuff
        )
        play.do(edit_person, play.who(each.name).id, notes=each.notes)
        play.do(update, play.who(each.name).id, gear=each.gear)
    play.read_notebook(_FOLDER / "notebook", PAGES)
    _the_drowned_chapel(play, cast)
    _the_widows_due(play, cast)
    return play.campaign


def _the_drowned_chapel(play: Script, cast: _Cast) -> None:
    play.tell("Brother Anselm hired us to fetch a bell from a chapel that the sea had taken.")
    play.do(add_mark, _THE_CHAPEL, MarkKind.MARK, name="The drowned chapel", hidden=False)
    play.sail(_THE_CHAPEL)
    play.do(set_up_fight, cast.chapel)
    _fight(play)
    play.do(spoils.take_spoils, _CHAPEL_GOLD, [who.id for who in party(play.campaign)])
    play.do(mark_track, "Raised the bell")
    for each in cast.party:
        for stuff in each.found:
            play.do(characters.give, play.who(each.name).id, stuff)
        play.do(update, play.who(each.name).id, insanity=each.insanity)
    play.tell("The sextons were still at their posts. Sister Ysolde read the bell, and regrets it.")
    play.sail(_FREEPORT)
    play.do(port.end_adventure)
    _improve(play, "Tobiah Okonkwo", "Hit points")
    _improve(play, "Pim", "Rapier")
    play.stay(6, Living.IN_PORT)
    play.end_session(
        "The bell was stolen on our last night ashore, and the Widow’s Due is gone too."
    )


def _the_widows_due(play: Script, cast: _Cast) -> None:
    play.do(port.begin_adventure)
    play.tell("The watchman talked: Jory Flint has the bell, and is making for Gannet Rock.")
    play.do(add_mark, _GANNET_ROCK, MarkKind.MARK, name="Gannet Rock", hidden=False)
    play.sail(_NEARING_THE_ROCK)
    play.do(edit_page, play.page("Saint Elmo’s bell").id, due=play.in_days(4))
    play.do(remind, play.in_days(9), "Brother Anselm wants his bell, or his money back")
    play.do(bring_on, Encounter(foes=cast.foes, ship=cast.enemy), _HER_GOLD)
    play.move(sea.contest, dice=Showing(10))
    play.end_session(
        "Marisol cracked on all sail, and we raised the Widow’s Due at dawn.",
        "Our first shot went home. Something in her hold rang.",
    )
    play.confide("She carries two skeletons in her cable tier. They rise when her chief falls.")


def _fight(play: Script) -> None:
    """Everyone uses their first weapon. The GM fells any foe who outlasts that."""
    play.move(turns.roll_initiative)
    for _ in range(_MOST_TURNS):
        who = turns.whose_turn(play.campaign)
        if not who or spoils.is_won(play.campaign):
            break
        dice = _OUR_DICE if who in party(play.campaign) else _THEIR_DICE
        for slot in [n for n, stuff in enumerate(who.stuff) if stuff.kind in WEAPONS][:1]:
            targets = actions.usual_targets(play.campaign, who, who.stuff[slot].kind, ())
            play.move(partial(actions.use, key=who.id, slot=slot, targets=targets), dice=dice)
        if turns.whose_turn(play.campaign) == who:
            play.do(turns.next_turn)
    for foe in enemies(play.campaign):
        if foe.standing:
            play.do(set_hp, foe.id, 0)


def _improve(play: Script, name: str, what: str) -> None:
    """Buys an improvement, if their purse will bear it."""
    key = play.who(name).id
    for each in port.improvements(play.campaign, key):
        if each.what == what and each.price <= play.campaign.balance(key):
            play.do(port.improve, key, each)
