"""How the console's worker says no to a player."""

import json


class Refused(Exception):
    """Names a sentence of cases/page/page.toml, and the page says it in the player's language."""

    def __init__(self, key: str, **slots: object) -> None:
        super().__init__(json.dumps([key, slots]))
