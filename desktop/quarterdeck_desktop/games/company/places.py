"""Keys that lead to a matter on one of the Company's screens, and not to a thing."""

RE_FORM, VOTE, HEARING = "re-form", "vote", "hearing"
PASS_TIME, LAND = "pass time", "land"
