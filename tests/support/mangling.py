"""Spoiling a file as a careless edit would."""

import json


def mangled(text, dice):
    """With one value, at any depth, replaced or taken out."""
    data = holder = json.loads(text)
    while True:
        key = dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not isinstance(holder[key], dict | list) or not holder[key] or dice.random() < 0.1:
            break
        holder = holder[key]
    holder[key] = dice.choice([None, -1, 3, 10**30, 1.5, "", "1/0", "x", [], {}, True])
    if dice.random() < 0.1:
        del holder[key]
    return json.dumps(data)
