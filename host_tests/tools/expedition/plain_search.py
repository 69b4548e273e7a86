"""Slow and simple second opinions on the search for dead ends."""

import random

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.case import Case as Rules
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.state import FLOOR, NONE, SHARED
from sleuth_tools.expedition.bots.aimless import RandomBot
from sleuth_tools.expedition.proof.modelling.model import START

MOST_POSITIONS = 4000


def model_verdict(model):
    """Trying every move in every position: can it be won, and can it always?"""
    sources, states = {START: []}, [START]
    for state in states:
        model.budget.spend(len(model.moves))
        for move in range(len(model.moves)) if not state & model.won else ():
            for outcome in model.prospect(move, state).outcomes:
                after = outcome.after(state)
                states += [after] * (after not in sources)
                sources.setdefault(after, []).append(state)
    waiting = [state for state in states if state & model.won]
    hopeful = set(waiting)
    while waiting:
        fresh = set(sources[waiting.pop()]) - hopeful
        hopeful |= fresh
        waiting += fresh
    return START in hopeful, len(hopeful) == len(states)


class _Dawdler(RandomBot):
    """Blunders about for some turns, leaving things lying, and never wins."""

    def act(self):
        game, figure = self.game, self.game.detective()
        for thing in game.held(figure)[: self.random.randrange(4) == 0]:
            game.hand(thing, figure, FLOOR + game.where[figure])
        return super().act()

    def answer(self):
        return 0 if self.game.case.flags[self.game.question()] & codes.FINAL else super().answer()


def real_game_can_be_won(case, seed):
    """After random play in the real rules, search them for a win, dice and clock aside. None if too big."""
    game = Game(Rules(case.logic()))
    game.begin([codes.POOH, codes.TIGGER], seed)
    bot, turns = _Dawdler(game, seed), random.Random(seed).randrange(8, 30)
    bot._play(lambda: bot.turn < turns)
    games, seen = [game.to_bytes()], set()
    while games and len(seen) < MOST_POSITIONS:
        data = games.pop(0)
        for name, *arguments in _moves(_ready(game.case, data)):
            after = _ready(game.case, data)
            _make(after, name, *arguments)
            if after.ending != NONE:
                if after.case.stars[after.ending]:
                    return True
            elif (key := _ready(game.case, after.to_bytes()).to_bytes()) not in seen:
                seen.add(key)
                # Depth first once something has been read, or walking about would use up the search.
                games.insert(0 if after.journal.count(0) < game.journal.count(0) else len(games), key)
    return None if games else False


def _ready(rules, data):
    game = Game.from_bytes(rules, data)
    game.faces[:] = [codes.EXAMINE] * len(game.faces)
    game.shared_used = game.seat = game.dice.count = 0
    game.free_mover, game.clovers[:] = NONE, [0] * len(game.clovers)
    game.counters[:], game.notes[:] = [min(6, n) for n in game.counters], [min(2, n) for n in game.notes]
    return game


def _moves(game):
    if game.question() != NONE:
        return [("answer", 0, choice) for choice in game.choices()]
    moves = [("wait", 0)]
    for seat, figure in enumerate(game.team):
        here = game.where[figure]
        moves += [
            ("point", seat, card) for card in game.points(here) if game.forbidden_by(card, here) == NONE
        ]
        moves += [("walk", seat, place) for place in game.exits(here)] + [("action", seat)]
        moves += [("hand", seat, thing, FLOOR + here, figure) for thing in game.held(FLOOR + here)]
        moves += [("hand", seat, thing, figure, FLOOR + here) for thing in game.held(figure)]
    return moves


def _make(game, name, seat, *what):
    game.seat = seat
    figure = game.detective()
    if name == "point":
        symbols = [symbol for symbol in (1, 2, 4) if game.case.symbols[what[0]] & symbol]
        dice = [0, game.own_dice()[0]][: len(symbols)]
        for die, symbol in zip(dice, symbols, strict=True):
            game.faces[die] = symbol
        game.investigate(figure, what[0], dice)
    elif name == "action":
        game.faces[0] = codes.CASE
        game.case_action(figure, 0)
    elif name == "wait":
        game.faces[1:SHARED] = [int(game.event > 0)] * (SHARED - 1)  # only the first event does anything
        game.end_turn(0)
    elif name == "walk":
        game.move(figure, what[0], 0)
    else:
        getattr(game, name)(*what)
