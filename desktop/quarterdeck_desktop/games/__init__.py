"""How each game plugs into the frame. `catalogue` lists them."""
