"""The one table of games. docs/extending.md says how to add a row."""

TEATIME = 1
EXPEDITION = 2
ENDLESS = 3


class Game:
    """`name` is also its folder of cases, its package of tools, and its word and picture at home."""

    def __init__(
        self,
        kind: int,
        name: str,
        sitting: str,
        keys: "tuple[int, int, int]",
        series: bool = False,
        in_order: bool = False,
    ) -> None:
        self.kind = kind  # in its packs' labels, and so for ever
        self.name = name
        self.sitting = sitting  # the module that has its `open_sitting`, and imports its rules and screens
        self.keys = keys  # in the journal, one for each notebook's game in progress
        self.series = series  # its shipped cases are numbered. With none, a lone pack opens without a list
        self.in_order = in_order  # each of them is locked until the one before is finished


GAMES = {
    game.kind: game
    for game in (
        Game(TEATIME, "teatime", "sleuth.screens.teatime.sitting", (4, 7, 10), True),
        Game(EXPEDITION, "expedition", "sleuth.screens.expedition.sitting", (5, 8, 11), True, True),
        Game(ENDLESS, "endless", "sleuth.screens.endless.sitting", (6, 9, 12)),
    )
}
