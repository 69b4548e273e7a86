"""Whatever tomllib accepts, the parser reads alike. The documents are random, and seeded."""

import itertools
import random
import tomllib

from host_tests.tools.source.test_parser import plain

from sleuth_tools.source.names import fold
from sleuth_tools.source.parser import parse

SEEDS = 250
SLIPS = 8
LETTERS = [*"ab Z09 #=[]{},.'\"\\\t\n", "é", "ж", "😀", "“", "”", "’"]
NUMBERS = ["0", "-0", "+7", "-12", "1_000", "0xbeEF", "0o17", "0b101"]
NUMBERS += ["1.5", "-0.25", "2e3", "6E-2", "inf", "-inf", "true", "false"]
NUMBERS += ["15:00:00", "07:32:00.5", "1979-05-27", "1979-05-27T07:32:00Z", "1979-05-27 07:32:00-07:00"]
ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n"}


class Writer:
    """Writes TOML in all the ways that it allows. Every key is new, so that nothing is given twice."""

    def __init__(self, seed):
        self.luck = random.Random(seed)
        self.pick = self.luck.choice
        self.serial = itertools.count()

    def some(self, make, most):
        return [make() for _ in range(self.luck.randint(0, most))]

    def gap(self):
        return self.pick(["", "", " ", " \t"])

    def line_end(self):
        return self.gap() + self.pick(["\n", "\n", "\n\n", "# a = \"[b]' \n"])

    def key(self):
        forms = ["k{}", "K-{}_x", "{}", '"a.b = {}"', "'é #{}'", '"\\u00e9{}"']
        names = [
            self.pick(forms).format(f"{next(self.serial):03}x") for _ in range(self.pick([1, 1, 1, 2, 3]))
        ]
        return self.gap() + f"{self.gap()}.{self.gap()}".join(names) + self.gap()

    def text(self):
        letters = self.some(lambda: self.pick(LETTERS), 8)
        quote = self.pick(['"', "'", '"""', "'''"])
        if quote == "'":
            letters = [letter for letter in letters if letter not in "'\n"]
        elif quote != "'''":
            escapes = ESCAPES if quote == '"' else {"\\": self.pick(["\\\\", "\\ \n\n  "])}
            letters = [self.pick([escapes.get(one, one)] * 5 + [f"\\U{ord(one):08X}"]) for one in letters]
        return quote + "".join(letters).replace(quote[0] * 3, "") + quote

    def value(self, depth=0):
        kind = self.pick(["text", "number", "list", "table"][: 4 if depth < 3 else 2])
        if kind == "list":
            pad = self.pick([self.gap, self.line_end])
            items = self.some(lambda: pad() + self.value(depth + 1) + pad(), 3)
            return "[" + ",".join(items) + self.pick(["", "," * bool(items)]) + pad() + "]"
        if kind == "table":
            return "{" + ",".join(self.some(lambda: self.pair(depth + 1), 2)) + "}"
        return self.text() if kind == "text" else self.pick(NUMBERS)

    def pair(self, depth=0):
        return f"{self.key()}={self.gap()}{self.value(depth)}{self.gap()}"

    def table(self, heading):
        return heading + self.line_end() + "".join(self.some(lambda: self.pair() + self.line_end(), 3))

    def document(self):
        parts = [self.table("")]
        for name in self.some(self.key, 2):
            own, inner = (
                self.pick(["[{}]", "[[{}]]"]),
                self.pick(["[{}]", "[[{}]]"]).format(f"{name}.{self.key()}"),
            )
            parts += map(self.table, [own.format(name), inner] * own.count("["))
        return "".join(parts)

    def slipped(self, source):
        at = self.luck.randrange(len(source))
        return source[:at] + self.pick([self.pick(LETTERS), ""]) + source[at + self.pick([0, 1]) :]


def has_twins(value):
    """Keys that differ only in letter case, spaces, - or _, which the parser takes for one on purpose."""
    if isinstance(value, dict):
        return len(set(map(fold, value))) < len(value) or has_twins(list(value.values()))
    return isinstance(value, list) and any(map(has_twins, value))


def agree(source):
    table, errors = parse(source)
    assert [error.message for error in errors] == [], source
    assert repr(plain(table)) == repr(tomllib.loads(source)), source  # repr tells 1 from true and from 1.0


def test_a_random_document_reads_alike():
    for seed in range(SEEDS):
        agree(Writer(seed).document())


def test_a_slip_that_leaves_toml_reads_alike_and_any_other_never_raises():
    accepted = refused = 0
    for seed in range(SEEDS):
        writer = Writer(seed)
        whole = writer.document()
        for source in (writer.slipped(whole) for _ in range(SLIPS)):
            try:
                if has_twins(tomllib.loads(source)):
                    continue
            except tomllib.TOMLDecodeError:
                refused += bool(parse(source)[1])
            else:
                agree(source)
                accepted += 1
    assert min(accepted, refused) > SEEDS
