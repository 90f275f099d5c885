"""Format 2 has two skills for fighting, which a table of skills edited in format 1 lacks."""

from quarterdeck_desktop.storage.migrations.plain_data import Data, objects_at

_NEW = {"Ranged Weapons": "Savvy", "Close Quarters": "Brawn"}


def add_the_fighting_skills(file: Data) -> None:
    """Puts each under its characteristic, unless the GM has already put it somewhere."""
    for key in ("rules", "house_rules"):
        for table in objects_at(file, key, "company", "skills"):
            listed = {skill.casefold() for skills in table.values() for skill in skills}
            for skill, characteristic in _NEW.items():
                if skill.casefold() not in listed and characteristic in table:
                    table[characteristic].append(skill)
