"""What follows from the accounts heard. It serves hints and explanations, and never clears anyone.

A deduction is [needs, clears, card]: the cards it takes, the suspects it clears, and whose clue it is.
"""

from sleuth.rules.teatime.game import EVERYONE, WITNESSES, members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.teatime.game import Game, Logic

# Kinds of hint: a card's own question, a witness with something to show, "who was not heard?",
# a witness whose evidence would undo a mistake, and "was every crossing out sound?".
QUESTION, LEAD, UNHEARD, DOUBT, CHECK = range(5)


def mistaken(logic: "Logic", heard: int = -1) -> int:
    """The witnesses whom the evidence among `heard` proves wrong; by default, all who are wrong."""
    witnesses = 0
    for witness, evidence in logic["mistakes"]:
        if heard >> evidence & 1:
            witnesses |= 1 << witness
    return witnesses


def follows(logic: "Logic", cards: int) -> int:
    """The suspects whom these cards clear, if every one of them is believed."""
    suspects = 0
    for needs, clears, _ in logic["deductions"]:
        if not needs & ~cards:
            suspects |= clears
    return suspects


def believed(logic: "Logic", heard: int) -> int:
    """The suspects whom a flawless team would have crossed out by now."""
    return follows(logic, heard & ~mistaken(logic, heard))


def hints(game: "Game") -> list[tuple[int, int]]:
    """Every hint on offer as (kind, card), the most useful first. A clue that is used up gives none."""
    logic = game.logic
    trusted = game.heard & ~mistaken(logic)
    useful = 0
    for needs, clears, card in logic["deductions"]:
        if not needs & ~trusted and clears & ~game.cleared:
            useful |= 1 << card
    doubts = keepers = 0
    for witness, evidence in logic["mistakes"]:
        misled = follows(logic, trusted | 1 << witness) & ~follows(logic, trusted)
        if game.heard >> witness & 1:
            if not game.heard >> evidence & 1:
                keepers |= 1 << logic["evidence"][evidence - WITNESSES][0]
            elif misled & game.cleared:
                doubts |= 1 << evidence
    offers = [(DOUBT, card) for card in members(game.leads() & keepers)]
    offers += [(QUESTION, card) for card in members(doubts) + members(useful & ~doubts)]
    offers += [(LEAD, card) for card in members(game.leads() & ~keepers)]
    if game.heard & EVERYONE != EVERYONE:
        offers.append((UNHEARD, 0))
    return offers or [(CHECK, 0)]


def grounds(logic: "Logic", suspect: int, heard: int) -> int:
    """The true cards that clear an innocent suspect: as many as possible from `heard`, and then as few."""
    wrong = mistaken(logic)
    ways = [
        (len(members(needs & ~heard)), len(members(needs)), needs)
        for needs, clears, _ in logic["deductions"]
        if clears >> suspect & 1 and not needs & wrong
    ]
    return min(ways)[2] if ways else 0


def misled_by(logic: "Logic", heard: int) -> "tuple[int, int] | None":
    """The (witness, evidence) of a mistake that made the culprit look innocent, if one was heard."""
    for needs, clears, _ in logic["deductions"]:
        if clears >> logic["culprit"] & 1 and not needs & ~heard:
            for witness, evidence in logic["mistakes"]:
                if needs >> witness & 1:
                    return witness, evidence
    return None


def retraced(logic: "Logic", heard: int) -> list[tuple[int, int]]:
    """How the cards in `heard` clear the innocent, as (card, suspects). A link in a chain clears nobody."""
    steps = [(witness, 0) for witness in members(heard & mistaken(logic, heard))]
    trusted = heard & ~mistaken(logic)
    told = cleared = 0
    for needs, clears, card in logic["deductions"]:
        if not needs & ~trusted and clears & ~cleared:
            steps += [(link, 0) for link in members(needs & ~told) if link != card]
            steps.append((card, clears & ~cleared))
            told |= needs
            cleared |= clears
    return steps
