"""The Company screen: the roster, and a sheet for each person or group."""
