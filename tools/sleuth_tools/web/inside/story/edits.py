"""What each change in a form does to the source. The page names a method of Edits."""

from sleuth_tools.art.library import shipped_names
from sleuth_tools.errors import ToolError
from sleuth_tools.source.catalog import ENGLISH
from sleuth_tools.source.names import fold, match
from sleuth_tools.source.text import FORCED_BREAK, clean
from sleuth_tools.teatime.model import CRIME_TIME
from sleuth_tools.teatime.vocabulary import value_of
from sleuth_tools.web.inside.folder import is_shipped
from sleuth_tools.web.inside.story import clue_menus, wording
from sleuth_tools.web.inside.story.gallery import split_picture
from sleuth_tools.web.inside.story.renaming import refuse_bad_name, rename
from sleuth_tools.web.inside.story.source import Source, Where, all_written, find, walk
from sleuth_tools.web.inside.story.story import LEAD_KEYS, Clue, Story
from sleuth_tools.web.inside.story.words import WORDS

_PEOPLE = ("suspects", "witnesses")
_NEEDED = ("story", "says", "solution")  # emptied, they keep their place and their comment
_TELLING = {row["key"] for form in WORDS["forms"].values() for row in form if row.get("complete")}
_OWN_KEYS = ["name", "full_name", "picture", "about", "shows"]


class Edits:
    """Each method takes the place of the field, and its new value. `note` tells of any change besides."""

    def __init__(self, story: Story, source: Source) -> None:
        self._story, self._source = story, source
        self.note = ""

    def text(self, where: Where, typed: str) -> None:
        self._source.put(where, _tidied(typed))

    def optional(self, where: Where, typed: str) -> None:
        self._source.put(where, _tidied(typed) or None)

    def language(self, where: Where, code: str) -> None:
        self._source.put(where, None if code == ENGLISH else code)

    def words(self, where: Where, typed: str, part: str = "", meaning: str = "") -> None:
        """Plain sentences, which get their slots here. The words `meaning` are to stand for `part`."""
        meant = [(part, _tidied(meaning))] if part else []
        story = self._story
        text = wording.slotted(_tidied(typed), story.text(*where), story.slots_at(where), meant)
        self._source.put(where, text if text or where[-1] in _NEEDED else None)

    def count_words(self) -> None:
        """Give a slot to each part of a clue that a text lacks one for, and has in plain words."""
        story = self._story
        for where, node in walk(story.root):
            if where and where[-1] in _TELLING and isinstance(node.value, str):
                text, slots = story.text(*where), story.slots_at(where)
                counted = wording.slotted(_tidied(wording.plain(text, slots)), text, slots)
                if wording.unsaid(counted, slots) < wording.unsaid(text, slots):
                    self._source.put(where, counted)

    def value(self, where: Where, typed: str) -> None:
        """A line of a suspect's file, or a fact."""
        is_list = any(
            (node := find(self._story.root, ("suspects", at, where[-1]))) and node.is_list()
            for at in range(self._story.count("suspects"))
        )
        values = [_value(part) for part in typed.split(",") if part.strip()]
        self._source.put(where, values if is_list else _value(typed))

    def value_for_all(self, where: Where, old: str) -> None:
        """The word in this box replaces `old` in every file and clue. Others who had it get `old`."""
        story, new, trait = self._story, self._story.text(*where), str(where[-1])
        words = [word for other in story.keys("traits") if other != trait for word in story.values(other)]
        refuse_bad_name(new, [*words, *story.names("suspects"), *story.case.words.facts])
        files = (("suspects", at, trait) for at in range(story.count("suspects")) if at != where[1])
        is_shared = any(match(new, all_written(story.root, box)) for box in files)
        rename(story, self._source, {old: new, new: old} if is_shared else {old: new}, lambda at: at != where)
        self.note = WORDS["notes"]["words_swapped" if is_shared else "word_changed"].format(old=old, new=new)

    def name(self, where: Where, typed: str) -> None:
        """Whoever has that name already takes the one that is given up."""
        story, new = self._story, _line(typed)
        old = story.text(*where)
        words = [word for trait in story.keys("traits") for word in story.values(trait)]
        taken = [name for key in _PEOPLE for name in story.names(key) if name != old]
        other = match(new, taken) if old and new else None
        refuse_bad_name(new, [*(() if other else taken), *words, *story.case.words.facts])
        rename(story, self._source, {old: new, other: old} if other else {old: new})
        if other:
            self.note = WORDS["notes"]["name_taken"].format(other=other, old=old)
        self._source.put(where, new)

    def culprit(self, where: Where, name: str) -> None:
        """The two change places in the puzzle, so that it stays as fair as it was."""
        story, names = self._story, self._story.names("suspects")
        old = match(story.text("culprit"), names)
        if old and old != name:

            def in_prose(at: Where) -> dict[str, str]:
                """The story may speak of either, and means that very person. Only the ending tells a part."""
                return {old: name} if at[0] in ("solution", "solution_caption") else {}

            rename(story, self._source, {old: name, name: old}, lambda at: at[0] != "suspects", in_prose)
            pair = [("suspects", names.index(each)) for each in (old, name)]
            for own, other in (pair, pair[::-1]):
                self._take_part(own, other)
            self.note = WORDS["notes"]["swapped"].format(old=old, new=name)
        self._source.put(where, name)

    def picture(self, where: Where, name: str, shows: list[str] | None = None) -> None:
        self._source.put(where, name or None)
        if where[0] == "suspects" and shows is not None:
            is_own = not is_shipped(split_picture(name)[0])  # an empty list says that it shows nothing
            self._source.put((*where[:-1], "shows"), shows if is_own else shows or None)

    def trait_name(self, where: Where, typed: str) -> None:
        story, old, new = self._story, str(where[-1]), _line(typed)
        others = [trait for trait in story.keys("traits") if trait != old]
        refuse_bad_name(new, [*others, *_OWN_KEYS, *story.case.words.facts])
        rename(story, self._source, {old: new}, lambda at: at[0] != "suspects", lambda at: {})
        self._source.rename_key(where, new)
        for at in range(story.count("suspects")):
            self._source.rename_key(("suspects", at, old), new)

    def fact_name(self, where: Where, typed: str) -> None:
        story, old, new = self._story, str(where[-1]), _line(typed)
        words = [word for trait in story.keys("traits") for word in [trait, *story.values(trait)]]
        facts = [fact for fact in story.case.words.facts if fact != fold(old)]
        refuse_bad_name(new, [*words, *facts, *story.names("suspects")])
        self._source.rename_key(where, new)
        rename(story, self._source, {old: new}, within=lambda at: at[0] not in ("suspects", "facts"))

    def trait_value(self, where: Where, typed: str) -> None:
        """`where` ends with the value as it was."""
        story, old, new = self._story, str(where[-1]), _line(typed)
        words = [word for trait in story.keys("traits") for word in story.values(trait) if word != old]
        refuse_bad_name(new, [*words, *story.names("suspects"), *story.case.words.facts])
        rename(story, self._source, {old: new})

    def add_trait(self, where: Where, _: str) -> None:
        taken = self._story.keys("traits")
        trait = next((it for it in WORDS["new"]["traits"] if not match(it["name"], taken)), None)
        if trait is None:
            raise ToolError(WORDS["refusals"]["traits"])
        self._source.put((*where, trait["name"], "line"), trait["line"])
        for at in range(self._story.count("suspects")):
            self._source.put(("suspects", at, trait["name"]), trait["values"][at % len(trait["values"])])

    def remove_trait(self, where: Where, _: str) -> None:
        self._source.put(where, None)
        for at in range(self._story.count("suspects")):
            self._source.put(("suspects", at, where[-1]), None)

    def add_evidence(self, beside: Where, _: str) -> None:
        story, where = self._story, beside[:1]
        keepers = [story.text(*where, at, "kept_by") for at in range(story.count(*where))]
        keeper = next((name for name in story.names("witnesses") if name not in keepers), "")
        self._source.append(where, {**WORDS["new"]["evidence"], "kept_by": keeper})

    def remove(self, where: Where, _: str) -> None:
        self._source.put(where, None)

    def add_clue(self, card: Where, key: str) -> None:
        story = self._story
        self._change_clue(card, None, clue_menus.first_clue(story, card, key))
        if key == "alibi" and CRIME_TIME not in story.case.words.facts:
            self._source.put(("facts", CRIME_TIME), WORDS["new"]["time"])
            self._source.put(("story",), f"{story.text('story')}\n\n{WORDS['sentences']['time']}")
            self.note = WORDS["notes"]["time"]

    def remove_clue(self, card: Where, number: int) -> None:
        self._change_clue(card, self._story.clues(card)[number], None)

    def clue(self, card: Where, number: int, menu: int, choice: str) -> None:
        old = self._story.clues(card)[number]
        if not _line(choice):
            raise ToolError(WORDS["refusals"]["empty"])
        self._change_clue(card, old, clue_menus.changed(self._story, card, old, menu, _line(choice)))

    def _change_clue(self, card: Where, old: Clue | None, new: Clue | None) -> None:
        """The sentence that told the old clue gives way to one that tells the new."""
        story, clues = self._story, self._story.clues(card)
        if new == old:
            return
        if new in clues:
            raise ToolError(WORDS["refusals"]["twice"])
        after = [it for it in [new if clue == old else clue for clue in clues] + [new] * (not old) if it]
        key = next(clue.key for clue in (old, new) if clue)
        phrases = [clue.phrase for clue in after if clue.key == key]
        self._source.put((*card, key), phrases[0] if len(phrases) == 1 else phrases or None)
        says = story.text(*card, "says")
        if old:
            told = story.slots_of(old)
            says = wording.without_sentences(says, [*told.parts, *(alias for alias, _ in told.aliases)])
            for about_it in WORDS["about_the_clue"] if key not in LEAD_KEYS else ():
                self._source.put((*card, about_it), None)
            self.note = WORDS["notes"]["reworded"]
        slots = story.slots_of(*after)
        unsaid = wording.unsaid(says, slots)
        for clue in after:
            if clue == new or unsaid & set(map(fold, story.slots_of(clue).parts)):
                says = f"{says}\n\n{clue_menus.sentence(story, slots, clue)}".strip()
        self._source.put((*card, "says"), says or WORDS["sentences"]["nothing"])

    def _take_part(self, own: Where, other: Where) -> None:
        """Take the other suspect's file and things to wear, and keep name and face."""
        story = self._story
        for key in [*story.keys("traits"), *WORDS["goes_with_the_part"]]:
            node = find(story.root, (*other, key))
            texts = all_written(story.root, (*other, key))
            values = texts if key in WORDS["goes_with_the_part"] else [_value(text) for text in texts]
            self._source.put((*own, key), values if node and node.is_list() else next(iter(values), None))
        face = split_picture(story.text(*own, "picture"))[0]
        drawn = [it for it in all_written(story.root, (*other, "shows")) if it in shipped_names("wear")]
        things = [*split_picture(story.text(*other, "picture"))[1], *drawn]
        wanted = [it for it in things if it not in all_written(story.root, (*own, "shows"))]
        self._source.put((*own, "picture"), " + ".join([face, *wanted]))


def _tidied(typed: str) -> str:
    """In a form, Enter starts a line and a blank line a page."""
    return clean(typed.replace("\n", FORCED_BREAK))


def _line(typed: str) -> str:
    return " ".join(clean(typed).split())


def _value(typed: str) -> str | int:
    value = value_of(typed := _tidied(typed))
    return value if isinstance(value, int) else typed
