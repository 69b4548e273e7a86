"""How the font lies in the console's pack. The tools need this too, and they have no displayio."""

BLOCK = 32  # letters in each picture that holds those outside the strip
UNKNOWN = "\ufffd"  # the first tile after ASCII
