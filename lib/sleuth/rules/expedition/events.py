"""What a move can report. An event is a tuple: one of these numbers, then what its comment names."""

CARD = 0  # card: it is read now
MOVED = 1  # figure, place
SENT = 2  # figure, place: by a card, not by choice
TURNED = 3  # die, face
HANDED = 4  # thing, holder: by a player
GIVEN = 5  # thing, holder: by a card
REMOVED = 6  # thing
LAID = 7  # place
FLIPPED = 8  # place
TOKEN = 9  # card, place: a new point
CLOSED = 10  # card: a point went without being investigated
NOTED = 11  # place
COUNTED = 12  # counter, its new value
TASK_SET = 13  # task
TASK_DONE = 14  # task
STARTED = 15  # card: its delayed or lasting effect
STOPPED = 16  # card
ROLLED = 17  # the dice that were rolled
TURN = 18  # detective: whose turn begins
ANSWERED = 19  # card, choice
ENDED = 20  # ending
RUNAWAY = 21  # a chain of reveals was cut short; only a faulty case does this


def can_undo(events: "list[tuple[int, ...]]") -> bool:
    """Luck cannot be retried, nor a card unread, nor a puzzle guessed again for nothing."""
    return not any(event[0] in (CARD, ROLLED, ANSWERED, ENDED) for event in events)


def to_tell(events: "list[tuple[int, ...]]") -> bytes:
    """Those that may need words, as three bytes each, so that a save can keep them."""
    quiet = (MOVED, TURNED, HANDED, REMOVED, CLOSED, NOTED, ROLLED, ANSWERED, ENDED, RUNAWAY)
    return b"".join([bytes((event + (0,))[:3]) for event in events if event[0] not in quiet])
