"""Format 2 has one sea fight, where format 1 had a chase and a boarding, or a list of hits."""

from fractions import Fraction

from quarterdeck_desktop.storage.migrations.plain_data import Data, objects_at

_ROUNDS_TO_WIN = 2
_SPARE_HANDS = 4


def join_chase_and_boarding(campaign: Data) -> None:
    """Turns each prize's legs, summons and rounds into the rounds of its fight."""
    tables = objects_at(campaign, "rules", "company", "boarding")
    to_win = next((table["rounds_to_win"] for table in tables), _ROUNDS_TO_WIN)
    for prize in objects_at(campaign, "game", "prizes"):
        if "roll" in prize:
            # On the Account did not count a prize's crew.
            skeleton = int(10 * Fraction(prize["ship"]["scale"]))
            prize.setdefault("hands", skeleton + _SPARE_HANDS)
        else:
            _convert(prize, to_win)


def _convert(prize: Data, to_win: int) -> None:
    legs, boarding = prize.pop("legs", []), prize.pop("boarding", {})
    prize["casualties"] = boarding.get("casualties", [])
    rounds: list[Data] = [
        {"order": "Close", "text": f"{_in_words(leg['tally'])}. The gap is {leg['gap']}."}
        for leg in legs
    ]
    fight: Data = {"gap": legs[-1]["gap"] if legs else None, "marks": [], "rounds": rounds}
    if any(each["step"] == "Chase" for each in prize.get("settled", [])) and not prize.get("lost"):
        fight["gap"] = 0
    if summons := boarding.get("summons"):
        struck = summons.get("successes", 0) > 0
        answer = "She strikes her colours." if struck else "She will fight."
        rounds.append({"order": "Summon her", "text": f"{_in_words(summons)}. {answer}"})
        fight |= {"ending": "She strikes"} if struck else {"marks": ["She has refused a summons"]}
    if fought := boarding.get("rounds"):
        _add_boarding(prize, fight, fought, to_win)
    for number, each in enumerate(rounds, 1):
        each["number"] = number
    prize["fight"] = fight


def _add_boarding(prize: Data, fight: Data, fought: list[Data], to_win: int) -> None:
    won = lost = 0
    for each in fought:
        ours, hers = (max(0, each[side].get("successes", 0)) for side in ("ours", "theirs"))
        won, lost = won + (ours > hers), lost + (ours < hers)
        text = f"{ours} against {hers}."
        fight["rounds"].append({"order": "Board her", "text": text, "score": [ours, hers]})
        if hurt := each.get("her_hurt"):
            prize.setdefault("hits", []).append(
                {"on_her": True, "location": "Crew", "points": hurt}
            )
    fight |= {"gap": 0, "won": won, "lost": lost}
    fight["marks"].append("The ships are grappled")
    if won != lost and max(won, lost) >= to_win:
        fight["ending"] = "Carried by boarding" if won > lost else "We are beaten off"


def _in_words(tally: Data) -> str:
    successes = tally.get("successes", 0)
    return (
        "Failure" if successes < 1 else "1 Success" if successes == 1 else f"{successes} Successes"
    )
