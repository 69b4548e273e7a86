"""The screens outside a game. `start` is the way in."""
