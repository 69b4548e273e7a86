"""The desk's cards and their fields, as words.toml lays them out, with each fault beside its field."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from sleuth import paging
from sleuth_tools.art.picture import PORTRAIT, SCENE
from sleuth_tools.languages.codes import code_of
from sleuth_tools.source.catalog import ENGLISH
from sleuth_tools.source.faults import Fault
from sleuth_tools.source.names import fold
from sleuth_tools.teatime.accounts import FEWEST_EVIDENCE, MOST_EVIDENCE
from sleuth_tools.teatime.case import Account, Suspect
from sleuth_tools.teatime.clues import CLUE_KEYS
from sleuth_tools.teatime.model import CRIME_TIME
from sleuth_tools.teatime.vocabulary import value_of
from sleuth_tools.web.inside.story import clue_menus, file_clues, wording
from sleuth_tools.web.inside.story.gallery import dots_of
from sleuth_tools.web.inside.story.source import Where, all_written, walk
from sleuth_tools.web.inside.story.story import BLANK, CARDS, LEAD_KEYS, Clue, Story
from sleuth_tools.web.inside.story.words import WORDS

Field = dict[str, Any]  # a row of [forms] in words.toml, with its `where`, its value and its faults
Placed = list[tuple[Where, dict[str, object]]]
_LISTS = ("suspects", *CARDS)
_KEY_EDITS = ("trait_name", "fact_name")  # they change a key, and not its value
_SIZES = {"portrait": PORTRAIT, "scene": SCENE}
_ENDING_KEYS = {fold(row["key"]) for row in WORDS["forms"]["ending"]}


def sheet(story: Story, faults: Sequence[Fault], card: str) -> dict[str, object]:
    """Every card's tab, the fields of the one that is open, and where each fault belongs."""
    places = sorted(((node.line, where) for where, node in walk(story.root)), key=lambda place: place[0])
    placed = [
        (next((where for line, where in reversed(places) if line <= fault.line), ()), _told(fault))
        for fault in faults
    ]
    placed, echoes = _with_clashes(story, placed)
    cards = _cards(story)
    tab = next((it for it in cards if it["id"] == card), cards[0])
    card = str(tab["id"])
    fields = list(_fields(story, card))
    loose: list[dict[str, object]] = []
    for where, told in placed + echoes:
        field = next((it for it in fields if _holds(it, where)), None)
        if field and not (field.get("needs") and told["unsaid"]):  # its needs say that better
            field["faults"].append(told)
        elif not field and _card_of(where) == card:
            loose.append(told)
    kind, _, number = card.partition(".")
    is_culprit = kind == "suspects" and tab["name"] == story.text("culprit")
    return {
        "cards": cards,
        "card": card,
        "heading": WORDS["cards"][kind]["heading"].format(number=int(number or 0) + 1, name=tab["name"]),
        "about": WORDS["cards"][kind]["culprit" if is_culprit else "about"],
        "fields": fields,
        "loose": loose,
        "faults": [told | {"card": _card_of(where)} for where, told in placed],
    }


def starts(story: Story) -> list[tuple[int, str]]:
    return sorted((node.line, _card_of(where)) for where, node in walk(story.root) if len(where) <= 2)


def is_unsaid(fault: Fault) -> bool:
    return " never says " in fault.message


def _with_clashes(story: Story, placed: Placed) -> tuple[Placed, Placed]:
    """A clue that the culprit's file belies is a fault of that box. It is echoed at the clue."""
    moved: Placed = []
    echoes: Placed = []
    for where, told in placed:
        is_cleared = len(where) > 2 and told["clears_culprit"]
        if is_cleared and (clash := file_clues.clash(story, where[:2])):
            moved.append((clash[0], told | clash[1]))
            echoes.append((where, told | clash[1]))
        else:
            moved.append((where, told))
    return moved, echoes


def _cards(story: Story) -> list[dict[str, object]]:
    case = story.case
    people: list[Suspect | Account] = [*case.suspects, *case.accounts]
    pictures = {who.node.line: who.picture.encode() for who in people if who.picture}

    def tabs(key: str, card: dict[str, str]) -> list[dict[str, object]]:
        if key not in _LISTS:
            return [{"id": key, "name": card["heading"], "group": card["group"]}]
        return [
            {"id": f"{key}.{at}", "name": story.text(key, at, "name"), "group": card["group"]}
            | ({"dots": pictures.get(node.line, b"")} if key != "evidence" else {})
            for at, node in enumerate(story.root.items(key))
        ]

    return [tab for key, card in WORDS["cards"].items() for tab in tabs(key, card)]


def _card_of(where: Where) -> str:
    first = fold(str(where[0])) if where else ""
    if first in _LISTS:
        return f"{first}.{where[1] if len(where) > 1 and isinstance(where[1], int) else 0}"
    return "files" if first == "traits" else "ending" if first in _ENDING_KEYS else "story"


def _holds(field: Field, where: Where) -> bool:
    own, other = ([fold(str(step)) for step in way] for way in (field["where"], where))
    if field["kind"] == "clues":
        return (
            other[: len(own)] == own and len(other) > len(own) and other[len(own)] in (*CLUE_KEYS, *LEAD_KEYS)
        )
    return field["kind"] != "button" and other[: len(own)] == own and field.get("edit") not in _KEY_EDITS


def _told(fault: Fault) -> dict[str, object]:
    """A fault in the desk's terms, where the checker's would speak of keys and braces."""
    message = fault.message
    for pattern, plainer in WORDS["plainer"]:
        message = re.sub(pattern, plainer, message)
    return {
        "message": message,
        "warning": fault.warning,
        "unsaid": is_unsaid(fault),
        "clears_culprit": fault.message.endswith(", who is the culprit."),
    }


def _fields(story: Story, card: str) -> Iterator[Field]:
    form, _, number = card.partition(".")
    base: Where = (form, int(number)) if number else ()
    for trait in story.keys("traits") if form == "files" else ():
        for row in WORDS["forms"]["trait"]:
            yield from _filled(story, ("traits", trait), row)
    for row in WORDS["forms"][form]:
        for fact in story.keys("facts") if row["key"] == "story" else ():
            for fact_row in WORDS["forms"]["fact"]:
                yield from _filled(story, ("facts", fact), fact_row)
        of_culprit = row.get("of") == "culprit"
        yield from _filled(story, ("suspects", story.case.model.culprit) if of_culprit else base, row)


def _filled(story: Story, base: Where, row: Field) -> Iterator[Field]:
    """The fields that one row of a form stands for: most often one."""
    where = (*base, *row["key"].split(".")) if row["key"] else base
    field: Field = row | {"where": where, "value": story.text(*where), "faults": []}
    field["label"] = row["label"].replace("{key}", str(where[-1]))
    kind, each = row["kind"], row.get("each")
    if each:
        yield from _repeated(story, field, each)
    elif _is_shown(story, field):
        if kind == "words":
            field |= _words(story, where, row)
        elif kind == "picture":
            size = _SIZES[row["size"]]
            dots = dots_of(field["value"], story.root.document.path.parent, size)
            field |= {"ticks": base[:1] == ("suspects",), "wish": story.text(*base, "name") or "scene"}
            field |= {"size": size, "dots": dots, "shows": all_written(story.root, (*base, "shows"))}
        elif kind == "choice":
            field["options"] = story.names(row["among"])
        elif kind == "language":
            field["value"] = code_of(field["value"]) or ENGLISH
        elif kind == "clues":
            field |= _clues(story, where)
        elif row["edit"] in _KEY_EDITS:
            field["value"] = where[-1]
        elif where == ("title",) and len(field["value"]) > paging.CAPTION[0]:
            field["help"] = WORDS["notes"]["long_title"].format(most=paging.CAPTION[0])
        yield field


def _is_shown(story: Story, field: Field) -> bool:
    evidence = story.count("evidence")
    is_culprit = fold(story.text(*field["where"][:-1], "name")) == fold(story.text("culprit"))
    return {
        "written": bool(field["value"]),
        "room for evidence": evidence < MOST_EVIDENCE,
        "evidence to spare": evidence > FEWEST_EVIDENCE,
        "a clue": any(clue.key not in LEAD_KEYS for clue in story.clues(field["where"][:2]))
        or bool(field["value"]),
        "innocent": not is_culprit or bool(field["value"]),
        "suspects": bool(story.case.suspects),
        "named at will": fold(str(field["where"][-1])) != CRIME_TIME,
        "": True,
    }[field.get("if", "")]


def _repeated(story: Story, field: Field, each: str) -> Iterator[Field]:
    base = field["where"]
    for name in story.values(base[-1]) if each == "value" else story.keys(each):
        if each != "value" or isinstance(value_of(name), str):
            value = name if each == "value" else story.text(*base, name)
            options = story.values(name) if each == "traits" else []
            label = field["label"].format(name=name, Name=name[:1].upper() + name[1:])
            yield field | {
                "where": (*base, name),
                "label": label,
                "value": value,
                "options": options,
                "help": file_clues.told_of(story, name) if each == "traits" else "",
                "faults": [],
            }


def _words(story: Story, where: Where, row: Field) -> Field:
    text, slots = story.text(*where), story.slots_at(where)
    needs = wording.needs(text, slots) if row.get("complete") and text else []
    return {"value": wording.plain(text, slots), "needs": [asdict(it) for it in needs if it.part != BLANK]}


def _tests_a_trait(clue: Clue) -> bool:
    return clue.key == "culprit" and not clue.phrase.lower().startswith("has ")


def _clues(story: Story, card: Where) -> Field:
    kinds = {key: kind for key, kind in WORDS["clues"].items() if key != "disproves" or card[0] == "evidence"}
    clues = [
        {
            "key": clue.key,
            "between": WORDS["clues"][clue.key]["of_a_trait" if _tests_a_trait(clue) else "between"],
            "menus": [asdict(menu) for menu in clue_menus.menus(story, card, clue)],
        }
        for clue in story.clues(card)
    ]
    return {"clues": clues, "kinds": [[key, kind["offer"]] for key, kind in kinds.items()]}
