"""Where things are in generator 2's pack. docs/endless.md explains its sheets."""

TOWN = "town2.index"  # the entry that numbers all of generator 2's others

# A sheet starts with its slots, which vary by language, so its other fields are counted from the end.
# The town's:
NAMES = -5
DECOYS = -4
HEADING = -3
TAG = -2
ALIBIS = -1
# A resident's:
NAME = -7
MANNER = -6  # JSON: the portrait and the voice
ABOUT = -5
PROTEST = -4
VOUCHES = -3
HELLOS = -2
LEADS = -1
# A crime's, whose sheet goes on as that of its trick "trace":
ASKS = -6
SAW = -5
LEAD_INS = -4
# A trick's. Its other cards go backwards from the first:
CARD = -3
LINES = -2
LABELS = -1
SAYS = 7  # in a card, after its short, recap, hint, evidence, words, ask and miss
