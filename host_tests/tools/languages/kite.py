"""A translator's hands, at work on the case that `sleuth new` writes."""

import re

from sleuth_tools import cases

HINT = "Who has nothing on their head?"
WORDS = {
    "Kite": "La cometa",
    "Mina": "Niña [f]",
    "jam": "miel [f]",
    "Likes {likes}": "Adora {likes?f=la|el} {likes}",
    HINT: '¿Quién no lleva nada \\"en la cabeza\\"... ni gorro, ni sombrero, ni lazo?',
}


def answer(po, english, words):
    """Set an entry's msgstr, and give its line."""
    text = po.read_text("utf-8")
    found = re.search(rf'(?m)^msgid "{re.escape(english)}"\nmsgstr "(.*)"$', text)
    po.write_text(text[: found.start(1)] + words + text[found.end(1) :], "utf-8")
    return text.count("\n", 0, found.start(1)) + 1


def compiled():
    return cases.compile_source("kite.toml")
