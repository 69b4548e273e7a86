"""Searches are limited in steps, not seconds, so that every computer gives the same verdict."""

STEPS_A_CARD = 20  # to outline a case


class CutShort(Exception):
    """A search ran out of steps. Nothing follows from it."""


class Budget:
    """A step is about the work of trying one move in one position."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise CutShort
