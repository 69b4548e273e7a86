"""The linker joins modules without changing what they do, or else refuses."""

import inspect

import pytest
from host_tests.shipped import Linked

from sleuth import late, memory, shedding
from sleuth_tools.drive.linking.linker import link
from sleuth_tools.errors import ToolError

PROGRAM = b"from sleuth.app import run"


def linked(**modules):
    sources = {f"sleuth/{name}.py": text.encode() for name, text in modules.items()}
    return link({"sleuth/__init__.py": b""} | sources, PROGRAM)


def result(**modules):
    return Linked(linked(**modules)).load("sleuth.app").run()


SAME = {
    "another module's attribute": ("", "import math\ndef run(): return math.sqrt(49)"),
    "one private name in two modules": (
        "def _f(): return 3\ndef g(): return _f()",
        "from sleuth.a import g\ndef _f(): return 4\ndef run(): return g() + _f()",
    ),
    "a local that would hide a joined name": (
        "def text(): return 5",
        "from sleuth import a\ndef run():\n text = 2\n return a.text() + text",
    ),
    "a name that would hide a built-in": (
        "def len(x): return 5",
        "from sleuth import a\ndef run(): return a.len('') + len('ab')",
    ),
    "a local named as a number": ("N = 1", "from sleuth.a import N\ndef run(N=N + 6): return N"),
    "a comprehension's first source": (
        "x = [3, 4]",
        "from sleuth import a\nfrom sleuth.a import x\ndef run(): return sum([x for x in x])",
    ),
    "a class's own attribute": (
        "def size(): return 3",
        "from sleuth import a\nclass C:\n size = 4\n both = a.size() + size\ndef run(): return C.both",
    ),
    "a negative number": ("N = -3", "from sleuth.a import N\ndef run(): return N**2 + N.bit_length() - 4"),
    "a range of numbers": ("A, B, C = range(5, 8)", "from sleuth import a\ndef run(): return a.C"),
    "an f-string": ("N = 3", "from sleuth.a import N\ndef run(): return len(f'{{{N:03}{str(N)!r}')"),
    "an import that may fail": (
        "try:\n import nothing\nexcept ImportError:\n nothing = 7",
        "from sleuth import a\nnothing = 1\ndef run(): return a.nothing * nothing",
    ),
    "a private function's arguments": (
        "key = 4\ndef _f(first, second, start=key):\n"
        " return (lambda first: first)(first) + sum([second for _ in 'a']) + key - start",
        "from sleuth import a\ndef run(): return a._f(3, 4)",
    ),
    "an argument that is given by keyword": (
        "def _f(first, second): return first - second",
        "from sleuth import a\ndef run(): return a._f(second=1, **{'first': 8})",
    ),
    "an argument that an inner function changes": (
        "def _f(total):\n def add():\n  nonlocal total\n  total += 1\n add()\n return total",
        "from sleuth import a\ndef run(): return a._f(6)",
    ),
    "types": (
        "TYPE_CHECKING = False\nif TYPE_CHECKING:\n from sleuth.app import T\n"
        "def f(x: 'T') -> 'T':\n y: T = x\n return y",
        "from sleuth.a import f\ndef run(): return f(7)",
    ),
}


@pytest.mark.parametrize("kind", SAME)
def test_joined_modules_give_the_same_answer(kind):
    assert result(a=SAME[kind][0], app=SAME[kind][1]) == 7


@pytest.mark.parametrize(
    ("app", "reason"),
    [
        ("def run():\n from sleuth import a", "app.py:2: .* import at the top"),
        ("from sleuth import a\ndef run(): return getattr(a, 'N')", "app.py:2: .* used as a value"),
        ("from sleuth import a\ndef run(): a.N = 2", "has no N to read"),
        ("from sleuth import a\ndef run(): return a.M", "has no M to read"),
        ("from sleuth.a import *", "from MODULE import NAME"),
        ("from sleuth.a import N\nN = 2", "N is given a second meaning"),
        ("N = 1\nN += 1", "N is given a second meaning"),
        ("n = 1\ndef run():\n global n", "not in a global"),
        ("def run(): return globals()", "globals would differ"),
        ("from sleuth.a import N\nclass C:\n N = N", "both the class's and the module's"),
        ("from sleuth import b", "circle of imports"),
    ],
)
def test_what_cannot_be_proved_is_refused(app, reason):
    with pytest.raises(ToolError, match=reason):
        linked(a="N = 1", b="from sleuth import app", app=app)


def test_a_game_stays_one_file_beside_its_rare_screens():
    files = linked(
        late="GAME = 'sleuth.game'\nRARE = 'sleuth.rare'",
        app="from sleuth import late\ndef run(): return late.GAME",
        rules="def rule(): return 'rule'",
        looks="def look(): return 'look'",
        game="from sleuth import late, rules, looks\n"
        "def play(): return rules.rule(), looks.look(), late.RARE",
        rare="from sleuth.looks import look\ndef show(): return look()",
    )
    firmware = Linked(files)
    assert firmware.load("sleuth.game").play() == ("rule", "look", "sleuth.rare")
    assert [name for name in sorted(files) if b"def " in files[name]] == [
        "sleuth/app.py",
        "sleuth/game.py",
        "sleuth/rare.py",
    ]
    assert firmware.load("sleuth.rare").show() == "look"


def test_a_makers_code_can_import_from_any_module():
    files = linked(a="def run(): return 1", app="from sleuth import a\ndef run(): return a.run() + 1")
    firmware = Linked(files)
    assert (firmware.load("sleuth.a").run(), firmware.load("sleuth.app").run()) == (1, 2)


def with_shedding(app):
    ours = {it.__name__.removeprefix("sleuth."): inspect.getsource(it) for it in (shedding, late, memory)}
    return linked(**ours, app="from sleuth.shedding import seldom, shed as shed\n" + app)


def test_seldom_code_gives_the_same_answer_after_it_was_let_go():
    app = Linked(
        with_shedding(
            "counted = []\n"
            "@seldom\ndef size(times=1): return times * Box().size()\n"
            "class Base:\n def two(self): return 2\n"
            "@seldom\nclass Lid(Base):\n def two(self): return super().two()\n"
            "class Box:\n @seldom\n def size(self):\n  counted.append(1)\n  return Lid().two()\n"
            "def run(): return size(times=3) + len(counted)"
        )
    ).load("sleuth.app")
    for answer in (7, 8):
        whole = app.size, app.Lid, app.Box.size
        app.shed()
        assert not set(whole) & {app.size, app.Lid, app.Box.size}
        assert app.run() == answer


@pytest.mark.parametrize(
    ("app", "reason"),
    [
        ("class A:\n @seldom\n def f(self): return super().f()", "app.py:4: .* nor with super"),
        ("class A:\n @property\n @seldom\n def f(self): pass", "goes alone"),
        ("def f():\n @seldom\n def g(): pass", "not within a function"),
        ("@seldom\nclass A: pass\nclass B(A): pass", "app.py:4: .* A is @seldom, so it cannot be a base"),
    ],
)
def test_what_cannot_be_let_go_is_refused(app, reason):
    with pytest.raises(ToolError, match=reason):
        with_shedding(app + "\ndef run(): pass")


def test_only_a_public_function_keeps_the_names_of_its_arguments():
    files = linked(app="def _half(whole): return whole // 2\ndef run(number): return _half(number)")
    assert b"whole" not in files["sleuth/app.py"]
    assert Linked(files).load("sleuth.app").run(number=14) == 7
