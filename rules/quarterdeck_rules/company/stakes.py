"""What hangs on each kind of roll, in a line for the players' screen."""

from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.shared.voyage.topics import Topic as SeaTopic
from quarterdeck_rules.shared.voyage.weather import GALE_STAKES

STAKES: dict[str, str] = {
    Topic.VOTES: "A success carries it. Two Boons raise Morale, and Two Banes lower it.",
    Topic.COMMAND: "The command hangs on it.",
    Topic.INTELLIGENCE: "A success brings word of a ship, and Two Boons of her cargo.",
    Topic.PEOPLE: "A success carries the motion.",
    Topic.APPRAISAL: "A success tells her worth. With Two Banes, part of the cargo is spoiled.",
    Topic.FENCE: "Each Success raises the price.",
    Topic.PARDONS: "A success clears a name.",
    Topic.TRIALS: "Each Success is a step away from the gallows.",
    Topic.ATTITUDES: "A success tells how they feel.",
    Topic.WOUNDS: "A success is a hit, and a Breakthrough a Critical Injury.",
    Topic.INJURIES: "A life hangs on it.",
    Topic.HEALING: "Each Success heals Wounds.",
    Topic.FOULING: "A success has her afloat the sooner.",
    Topic.PROVISIONS: "A success finds water and fresh food.",
    Topic.PORTS: "Each Success raises the price.",
    Topic.RECRUITS: "Each Success brings more hands.",
    SeaTopic.WEATHER: GALE_STAKES,
}
