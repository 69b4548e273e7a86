import pytest

from sleuth_tools.languages.compiling import console_stock
from sleuth_tools.web.examples import starters
from sleuth_tools.web.inside.desk import Desk

EASY, MIDDLING, TRICKY = (starter["text"] for starter in starters())


class Writer:
    """Uses the desk as the page does: an edit, then a look."""

    def __init__(self, desk, text):
        self.desk, self.text = desk, text

    def edit(self, method, where, *values):
        steps = [int(step) if step.isdecimal() else step for step in where.split(".")]
        self.text = self.desk.edit(self.text, method, steps, *values)["text"]
        return self

    def look(self, card="story"):
        return self.desk.look(self.text, card)

    def field(self, card, label):
        return next(field for field in self.look(card)["sheet"]["fields"] if field["label"] == label)

    @property
    def faults(self):
        return [fault["message"] for fault in self.look()["sheet"]["faults"]]

    @property
    def left(self):
        return [who["name"] for who in self.look()["table"]["suspects"] if who["left"]]


@pytest.fixture
def desk(tmp_path):
    desk = Desk(str(tmp_path / "draft"), console_stock)
    desk.lay_out({})
    return desk


@pytest.fixture
def easy(desk):
    return Writer(desk, EASY)


@pytest.fixture
def middling(desk):
    return Writer(desk, MIDDLING)


@pytest.fixture
def tricky(desk):
    return Writer(desk, TRICKY)
