"""Brings a PO file up to date with its source, and loses nothing that a translator wrote."""

import difflib
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from babel.messages import Catalog as BabelCatalog
from babel.messages import Message as Entry
from babel.messages.pofile import generate_po, normalize

from sleuth_tools.languages.names import english_name
from sleuth_tools.languages.po import PoFile, key_of, plural_of, texts_of, usual_plural
from sleuth_tools.source.catalog import Key, Message

WAS = "The source said before:"
_PLACES = re.compile("#[0-9]+")
_OWN_FLAGS = {"python-format", "python-brace-format"}  # editors would hold {toy:the} to Python's rules
_GUIDE = (
    "Keep each {slot}. \\n starts a line, and \\n\\n a page. `sleuth check` says what does not fit.",
    "docs/translating.md explains gender, plurals and the forms of a word.",
)
Invent = Callable[[Message], Sequence[str]]


def updated(
    po: PoFile, messages: Iterable[Message], language: str, title: str, invent: Invent | None = None
) -> str:
    """The file's new text. `invent` gives the words of entries that have none, as for a made-up language."""
    wanted = {(message.context, message.text): message for message in messages}
    forms = po.plural_rule(language)[0]
    heirs, left = _heirs(po, wanted)
    entries = []
    for key, message in wanted.items():
        old, doubt = heirs.get(key, (None, False))
        entry = _entry(message, old, doubt, forms)
        if invent and not any(texts_of(entry)):
            words = list(invent(message))
            entry.string = tuple((words + words[-1:] * forms)[:forms]) if message.plural else words[0]
        entries.append(entry)
    parts = [_header(po.header, language, title), *(_written(entry, forms) for entry in entries)]
    parts += [_written(entry, forms, obsolete=True) for entry in left]
    parts += [_comments(po.last_comments)] * bool(po.last_comments)
    return "\n".join(parts)


def _heirs(po: PoFile, wanted: dict[Key, Message]) -> tuple[dict[Key, tuple[Entry, bool]], list[Entry]]:
    """The old entry that each new one takes its words from, whether they are in doubt, and the rest."""
    worked = {key: entry for key, entry in po.entries.items() if any(texts_of(entry)) or entry.user_comments}
    heirs = {key: (entry, False) for key, entry in worked.items() if key in wanted}
    spare = [entry for key, entry in worked.items() if key not in wanted] + po.obsolete
    dead = set(map(id, po.obsolete))
    taken: set[int] = set()
    shared = Counter(context for context, _ in wanted)

    def hand_down(by: Callable[[Key], object], doubt: bool) -> None:
        offers = defaultdict(list)
        for entry in spare:
            if id(entry) not in taken:
                offers[by(key_of(entry))].append(entry)
        for key in wanted:
            found = offers[by(key)] if key not in heirs else []
            if found and shared[key[0]] > 1 and by(key) == key[0]:  # many names have one context
                close = difflib.get_close_matches(key[1], [key_of(entry)[1] for entry in found], 1)
                found = [entry for entry in found if key_of(entry)[1] in close]
            if found:
                heirs[key] = found[0], doubt or id(found[0]) in dead
                taken.add(id(found[0]))
                offers[by(key)] = [entry for entry in offers[by(key)] if entry is not found[0]]

    hand_down(lambda key: key, doubt=False)
    hand_down(lambda key: (_PLACES.sub("#", key[0]), key[1]), doubt=False)  # it has moved in its list
    hand_down(lambda key: (key[1],), doubt=True)
    hand_down(lambda key: key[0], doubt=True)
    # A plural's other forms have no place in a plain entry, so the old one is kept as well.
    cut = [entry for key, (entry, _) in heirs.items() if plural_of(entry) and not wanted[key].plural]
    return heirs, [entry for entry in spare if id(entry) not in taken] + cut


def _entry(message: Message, old: Entry | None, doubt: bool, forms: int) -> Entry:
    texts: tuple[str, ...] = ("",)
    notes, flags = list(message.notes), set()
    entry = Entry((message.text, message.plural) if message.plural else message.text, context=message.context)
    if old:
        texts, flags, entry.user_comments = texts_of(old), set(old.flags), old.user_comments
        changed = (key_of(old)[1], plural_of(old)) != (message.text, message.plural)
        flags |= {"fuzzy"} if (doubt or changed) and any(texts) else set()
        said = " ".join(old.auto_comments).partition(WAS)[2] if old.fuzzy else ""
        if said := said.strip() or (" ".join(key_of(old)[1].split()) if changed else ""):
            notes.append(f"{WAS} {said}")
    entry.string = (*texts, *[""] * forms) if message.plural else texts[0]
    entry.flags, entry.auto_comments = flags - _OWN_FLAGS, notes
    return entry


def _written(entry: Entry, forms: int, obsolete: bool = False) -> str:
    """Comments stay line for line, which Babel's own wrapping would not let them."""
    comments, entry = entry.user_comments, entry.clone() if obsolete else entry
    entry.user_comments = []
    filled = [place for place, text in enumerate(texts_of(entry), 1) if text]
    catalog = BabelCatalog()
    catalog.mime_headers = [("Plural-Forms", f"nplurals={max([forms, *filled])}; plural=0;")]
    if obsolete:
        catalog.obsolete[""] = entry
    else:
        catalog[entry.id] = entry
    return _comments(comments) + "".join(generate_po(catalog, omit_header=True, width=0)).removesuffix("\n")


def _header(old: Entry | None, language: str, title: str) -> str:
    comments = (
        old.user_comments if old else [f"{' '.join(title.split())}, in {english_name(language)}.", *_GUIDE]
    )
    fields = [line for line in (texts_of(old)[0] if old else "").split("\n") if line.strip()]
    fields = [line for line in fields if not re.match("(?i)content-type:|plural-forms:.*INTEGER", line)]
    usual = {
        "Project-Id-Version": "Pocket Sleuth",
        "Language": language,
        "Plural-Forms": "nplurals={}; plural={};".format(*usual_plural(language)),
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        "Content-Type": "text/plain; charset=UTF-8",
    }
    given = {line.partition(":")[0].lower() for line in fields}
    fields += [f"{name}: {value}" for name, value in usual.items() if name.lower() not in given]
    text = normalize("".join(f"{line}\n" for line in fields), width=0)
    return f'{_comments(comments)}msgid ""\nmsgstr {text}\n'


def _comments(lines: Iterable[str]) -> str:
    return "".join(f"# {line}".rstrip() + "\n" for line in lines)
