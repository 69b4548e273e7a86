"""How much a source may hold. Each is far above ten times a shipped case; docs/case-files.md lists them."""

FILE_BYTES = 2_000_000
VALUES = 25_000  # keys, list items and tables together
NESTING = 16
KEY_LETTERS = 200
TEXT_LETTERS = 20_000
PO_BYTES = 5_000_000
PO_LINES = 150_000
SYNTAX_FAULTS = 20  # past this many, the file is something else altogether
FAULTS = 200
