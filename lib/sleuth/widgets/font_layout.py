"""How the font lies in the console's pack. The tools need this too, and they have no displayio."""

TILES = 144  # in the strip: ASCII, the signs, then the letters that a caption shortens
BLOCK = 32  # letters in each picture that holds the others
UNKNOWN = "\ufffd"
