"""Each name as it stands inside a sentence, made ready here because the device knows no grammar."""

from sleuth_tools.source.catalog import ENGLISH
from sleuth_tools.source.document import Node
from sleuth_tools.source.speech import Speech
from sleuth_tools.source.wording import Wording

PHRASE_LETTERS = 32
_NOTES = {
    "mention": 'The name "{}" inside a sentence, with its article if it takes one.',
    "where": 'The place "{}" as the answer to "Where?", with its preposition.',
}


def mention(node: Node, name: Wording) -> Wording:
    """As in "the Harbour"."""
    return _phrase(node, "mention", name, name.source)


def place_phrases(node: Node, name: Wording) -> tuple[Wording, Wording]:
    """As in "the Harbour" and "at the Harbour"."""
    the = mention(node, name)
    return the, _phrase(node, "where", the, name.source)


def _phrase(node: Node, key: str, inner: Wording, name: str) -> Wording:
    """The source's own words, or else a translator's, or else the stock ones round `inner`."""
    note = _NOTES[key].format(name)
    if node.has(key):
        return node.text(key, longest=PHRASE_LETTERS, note=note)
    english = node.document.root.string("language", ENGLISH).casefold().startswith(ENGLISH)
    asked = _stock(Speech(), key, inner.source) if english else inner.source
    said = node.speech.say(f"{node.context}.{key}", asked, PHRASE_LETTERS, note=note)
    return said if said.translated else Wording(_stock(node.speech, key, inner), asked)


def _stock(speech: Speech, key: str, inner: str) -> str:
    marks = filter(None, speech.stock("expedition.no_article").split("|")) if key == "mention" else ()
    return inner if any(mark in inner for mark in marks) else speech.stock(f"expedition.{key}", name=inner)
