"""A case without dice, clock or figures, small enough to search."""
