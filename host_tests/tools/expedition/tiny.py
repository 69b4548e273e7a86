"""Small inline cases. The frame is a row of three places whose final question waits in the yard."""

import json
from pathlib import Path

from sleuth_tools.cases import check_document, compile_document
from sleuth_tools.source.document import parse_document


def _value(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    return json.dumps(value)


def table(kind, **keys):
    return f"[[{kind}]]\n" + "".join(f"{key} = {_value(value)}\n" for key, value in keys.items())


def card(number, *do, **keys):
    label = {"label": "A point"} if "point" in keys else {}
    return table("card", number=number, title=f"Card {number}", text="Words.", do=list(do), **label, **keys)


def point(number, *do, point="examine", **keys):
    return card(number, *do, point=point, **keys)


def event(*do, **keys):
    return table("event", title="News", text="Words.", do=list(do), **keys)


def item(name, kind="item"):
    return table(kind, id=name, name=name.title())


def place(name, at, *points, **keys):
    return table("place", id=name, name=name.title(), at=at, points=list(points), **keys)


FINAL = point(
    99,
    point="talk",
    ask="Who?",
    final=True,
    choice=[{"text": "Not yet", "do": ["retry"]}, {"text": "Owl", "do": ["complete solve, end won"]}],
)


def source(
    *parts, yard=(), shed=(), barn=(), opening=(), action=("give clover",), events=4, final=FINAL, places=None
):
    """`parts` must somehow `place 99 at yard`. `events` quiet ones follow any among the parts."""
    places = places or [
        place("yard", [1, 1], *yard),
        place("shed", [2, 1], *shed),
        place("barn", [3, 1], *barn),
    ]
    return "\n".join(
        [
            'format = 1\ngame = "expedition"\nid = "tiny"\ntitle = "Tiny"\nstart = "yard"',
            f"opening = {_value(['task solve', *(opening or ['lay shed, lay barn'])])}",
            f'[action]\nname = "Hum"\ntext = "Hum."\ndo = {_value(list(action))}\n',
            *places,
            table("task", id="solve", text="Solve it.", main=True),
            table("ending", id="won", title="Won", stars=3, text="Yes."),
            final,
            *parts,
            *[event()] * events,
            event("end late"),
            table("ending", id="late", title="Late", stars=0, out_of_time=True, text="No."),
        ]
    )


def compiled(text, path="tiny.toml"):
    return compile_document(parse_document(text.encode(), Path(path)))


def checked(text):
    return check_document(parse_document(text.encode(), Path("tiny.toml")))


def messages(result):
    return [fault.message for fault in result.faults]


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1
