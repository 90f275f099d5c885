import argparse
import sys

from tools.simulate import fights, hauls, squad, years

STUDIES = {
    "company-fights": fights.of_the_company,
    "account-fights": fights.on_the_account,
    "prize-crews": hauls.of_prize_crews,
    "squad-spoils": squad.of_spoils,
    "squad-guns": squad.of_guns,
    "years": years.of_play,
    "hunted": years.of_being_hunted,
    "scurvy": years.on_salt_food,
}
"""Each is given a seed, and yields headings and figures."""


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="run.py simulate")
    parser.add_argument("--only", nargs="+", choices=STUDIES, default=STUDIES)
    parser.add_argument("--seed", type=int, default=1718, help="for the dice")
    options = parser.parse_args(arguments)
    outside = 0
    for name in options.only:
        for line in STUDIES[name](options.seed):
            print(f"\n{line}" if isinstance(line, str) else line, flush=True)
            outside += not (isinstance(line, str) or line.holds)
    print(f"\nOutside their bands: {outside}." if outside else "\nEvery figure is in its band.")
    return 1 if outside else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
