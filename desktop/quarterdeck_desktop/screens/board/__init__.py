"""The board that any game may fight on, as the GM works it."""
