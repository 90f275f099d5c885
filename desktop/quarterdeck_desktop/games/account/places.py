"""The names of the screens that only this game has."""

CREW = "Crew"
PORT = "Port"
CASH_OUT = "Cash out"
