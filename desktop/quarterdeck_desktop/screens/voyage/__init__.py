"""The panel beside the chart: where the ship is, her course, and setting sail."""
