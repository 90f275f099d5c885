"""The topics of this chapter of the rulebook, to which a line of working can lead."""

from enum import StrEnum


class Topic(StrEnum):
    CHECKS = "company.checks"
    RATINGS = "company.ratings"
    MORALE = "company.morale"
    ARTICLES = "company.articles"
    VOTES = "company.votes"
    COMMAND = "company.command"
    INTELLIGENCE = "company.intelligence"
    FIGHT = "company.fight"
    PEOPLE = "company.people"
    APPRAISAL = "company.appraisal"
    FENCE = "company.fence"
    SHARES = "company.shares"
    ASHORE = "company.ashore"
    INFAMY = "company.infamy"
    PARDONS = "company.pardons"
    REWARDS = "company.rewards"
    TRIALS = "company.trials"
    ATTITUDES = "company.attitudes"
    ILLNESS = "company.illness"
    MAROONING = "company.marooning"
    FOULING = "company.fouling"
    CALENDAR = "company.calendar"
