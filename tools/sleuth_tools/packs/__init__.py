"""Writes packs, whatever the game: the format, its limits, and stories laid out as pages."""
