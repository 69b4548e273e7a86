"""The compiler, the checker and the story desk, as the page calls them. A ToolError is for the writer."""

import random
import re
import secrets
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from sleuth_tools import cases, paths
from sleuth_tools.art.library import SUFFIXES, find_picture
from sleuth_tools.art.picture import PictureError, read_art
from sleuth_tools.art.wear import USUAL_ANCHORS
from sleuth_tools.drive import Files
from sleuth_tools.errors import ToolError
from sleuth_tools.languages.compiling import StockFor
from sleuth_tools.source.document import Document, parse_document
from sleuth_tools.source.encoding import decode
from sleuth_tools.source.faults import Fault, SourceError
from sleuth_tools.source.limits import FILE_BYTES
from sleuth_tools.teatime.checker import check_fairness
from sleuth_tools.web.files import files_under, zipped
from sleuth_tools.web.inside import dots, folder, installing
from sleuth_tools.web.inside.chart import chart, starts
from sleuth_tools.web.inside.stock import bundled
from sleuth_tools.web.inside.story import forms, gallery
from sleuth_tools.web.inside.story.edits import Edits
from sleuth_tools.web.inside.story.giveaways import warn_of_giveaways
from sleuth_tools.web.inside.story.source import Source
from sleuth_tools.web.inside.story.story import Story
from sleuth_tools.web.inside.story.table import table

Answer = dict[str, Any]
# Drafts of the first release only named the shipped case whose pictures they used, as those were then.
_FIRST_PICTURES = Path(__file__).with_name("first-release-pictures.zip")
shipped_ids = cache(cases.shipped_ids)


class Desk:
    """`place` stands for the writer's own folder, with the open draft's pictures in art/."""

    def __init__(self, place: str, stock: StockFor = bundled) -> None:
        self._folder = Path(place)
        self._stock = stock
        self._last: tuple[str, cases.Compiled] | None = None

    def lay_out(self, pictures: Mapping[str, bytes]) -> None:
        self._last = None
        folder.lay_out(self._folder, _files(pictures))

    def look(self, text: str, card: str) -> Answer:
        """Quick enough for each keystroke. A Teatime case is `proved` by it; an Expedition needs `prove`.

        `starts` has the first line of each card that the console can show, in order.
        """
        compiled = self._compiled(text)
        head = compiled.head
        answer = self._findings(compiled) | {
            "proved": not (head and head.game != "teatime" and compiled.pack)
        }
        if head and head.game == "teatime":
            story = Story(compiled.document.root, compiled.case)
            answer |= {"sheet": forms.sheet(story, _remarks(compiled), card), "table": table(compiled.case)}
            answer["starts"] = forms.starts(story)
        elif head and head.game == "expedition" and compiled.pack:
            answer |= {"chart": chart(compiled.case, compiled.document.root), "starts": starts(compiled.case)}
        return answer

    def prove(self, text: str) -> Answer:
        """All that `sleuth check --explain` does."""
        compiled = self._with_own_id(cases.check_document(self._document(text), stock=self._stock))
        explanation = "\n".join([*compiled.details(), "", *compiled.explanation()]).strip()
        return self._findings(compiled) | {"proved": True, "explanation": explanation}

    def edit(self, text: str, method: str, where: Sequence[str | int], *values: object) -> Answer:
        """The `text` after one change in a form, and a `note` of anything that changed with it."""
        source = Source(text)
        edits = Edits(self._story(text), source)
        getattr(edits, method)(tuple(where), *values)
        return {"text": self._with_words_counted(source.text), "note": edits.note}

    def gallery(self, name: str, size: Sequence[int]) -> Answer:
        return gallery.gallery(name, self._folder, (size[0], size[1]))

    def begin(self, example: Mapping[str, Any]) -> Answer:
        """A new draft, with an id that no other has, from one of examples.py's."""
        source = Source(example["text"])
        source.put(("id",), f"case-{secrets.token_hex(6)}")
        source.put(("carries_on",), None)
        source.put(("number",), None)
        text = source.text
        if "level" in example:  # or whoever had solved one case of a level would know them all
            culprit = random.choice(self._story(text).names("suspects"))
            text = self.edit(text, "culprit", ["culprit"], culprit)["text"]
        art = files_under(paths.CASES / example["folder"] / "art") if example["folder"] else {}
        return {"text": text, "pictures": art}

    def first_release_pictures(self, shipped_folder: str) -> Files:
        with zipfile.ZipFile(_FIRST_PICTURES) as archive:
            names = [name for name in archive.namelist() if name.rpartition("/")[0] == shipped_folder]
            return {name.rpartition("/")[2]: archive.read(name) for name in names}

    def open(self, data: bytes) -> Answer:
        """A source, or a zip of one with its pictures."""
        data, pictures = bytes(data), Files()
        if data.startswith(b"PK"):
            data, pictures = folder.unpack(data)
        if len(data) > FILE_BYTES:
            raise ToolError(f"Its text is larger than the limit of {FILE_BYTES:,} bytes.")
        doubts: list[SourceError] = []
        try:
            text = decode(data, doubts.append)
        except SourceError as error:
            raise ToolError(f"Line {error.line}: {error.message}") from None
        note = " ".join(doubt.message for doubt in doubts)
        return {"text": text, "pictures": folder.used(pictures, text), "note": note}

    def to_keep(self, text: str, pictures: Mapping[str, bytes]) -> Answer:
        """The source alone, or a zip with the pictures that it uses and no others."""
        art = {f"art/{name}": data for name, data in folder.used(_files(pictures), text).items()}
        if art:
            return {"suffix": ".zip", "bytes": zipped(art | {"case.toml": _encoded(text)})}
        return {"suffix": ".toml", "bytes": _encoded(text)}

    def about_file(self, text: str, file_name: str, taken: Sequence[str]) -> Answer:
        """Whether a picture's file can be used, is `awaited` by the source, or has a `shipped` one's name."""
        path, shipped = Path(file_name), folder.is_shipped(file_name)
        kinds = ", ".join(SUFFIXES)
        return {
            "refusal": ""
            if path.suffix.lower() in SUFFIXES
            else f"A picture's name must end in one of {kinds}.",
            "awaited": not shipped and file_name not in taken and folder.is_used(file_name, text),
            "shipped": shipped and file_name not in taken,
            "stem": path.stem,
            "spare": folder.free_name(path.stem, taken),
        }

    def to_dots(self, grey: bytes, size: Sequence[int], style: str, light: float) -> bytes:
        return dots.to_dots(bytes(grey), (size[0], size[1]), style, light).encode()

    def read_drawing(self, data: bytes, size: Sequence[int]) -> bytes:
        """The dots of a picture's text file."""
        path = self._folder.with_name("the drawing")
        path.write_bytes(bytes(data))
        try:
            drawing = read_art(path)
        except PictureError as error:
            raise ToolError(f"In {error}.") from None
        if drawing.size != tuple(size):
            raise ToolError("It is {}x{} dots, and this picture must be {}x{}.".format(*drawing.size, *size))
        return drawing.encode()

    def new_picture(self, wish: str, encoded: bytes, taken: Sequence[str], like: str = "") -> Answer:
        """A picture's file, under a `name` that neither the case nor the shipped art has.

        It wears things where the portrait that it is `like` does, or where a person would if that is "face".
        """
        name = folder.free_name("-".join(re.findall(r"[^\W_]+", wish.lower()))[:24], taken)
        picture, anchors = dots.from_encoded(bytes(encoded)), dots.FACE_ANCHORS if like == "face" else {}
        if like and not anchors:
            with suppress(PictureError):
                headers = find_picture(like, self._folder, picture.size).headers
                anchors = {key: value for key, value in headers.items() if key in USUAL_ANCHORS}
        return {"name": name, "bytes": replace(picture, headers=anchors).to_text().encode()}

    def plan_install(self, on_drive: Mapping[str, bytes], game: bytes, pack: bytes) -> Answer:
        return installing.plan_install(
            self._folder.with_name("drive"), _files(on_drive), bytes(game), bytes(pack)
        )

    def _document(self, text: str) -> Document:
        return parse_document(_encoded(text), self._folder / "case.toml")

    def _compiled(self, text: str) -> cases.Compiled:
        if self._last is None or self._last[0] != text:
            compiled = cases.compile_document(self._document(text), stock=self._stock)
            is_teatime = compiled.head and compiled.head.game == "teatime"
            if is_teatime and compiled.pack and check_fairness(compiled.document, compiled.case):
                warn_of_giveaways(Story(compiled.document.root, compiled.case))
            self._last = text, self._with_own_id(compiled)
        return self._last[1]

    def _story(self, text: str) -> Story:
        compiled = self._compiled(text)
        if not compiled.head or compiled.head.game != "teatime":
            raise ToolError("The desk cannot read this case. Mend it under Text first.")
        return Story(compiled.document.root, compiled.case)

    def _with_words_counted(self, text: str) -> str:
        """After an edit, words that were typed before it may tell a clue: a name, say, that is now in use."""
        compiled = self._compiled(text)  # the next look needs this too
        if not any(map(forms.is_unsaid, compiled.faults)):
            return text
        source = Source(text)
        Edits(self._story(text), source).count_words()
        return source.text

    def _with_own_id(self, compiled: cases.Compiled) -> cases.Compiled:
        if compiled.head and (owner := shipped_ids().get(compiled.head.id)):
            compiled.document.root.fault(cases.same_id_message(owner.relative_to(paths.CASES.parent)), "id")
        return compiled

    def _findings(self, compiled: cases.Compiled) -> Answer:
        return {
            "title": compiled.head.title if compiled.head else "",
            "game": compiled.head.game if compiled.head else "",
            "pack": compiled.pack,
            "faults": [
                {"line": it.line, "message": it.message, "warning": it.warning} for it in _remarks(compiled)
            ],
        }


def _remarks(compiled: cases.Compiled) -> list[Fault]:
    return compiled.faults + compiled.warnings


def _files(pictures: Mapping[str, bytes]) -> Files:
    return {name: bytes(data) for name, data in pictures.items()}  # the browser's bytes come as views


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")  # a browser's text may hold half an emoji
