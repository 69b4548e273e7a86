"""Codes that people copy by hand. The alphabet is Crockford's: it has no I, L, O or U to mistake."""

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def encode(data: bytes) -> str:
    letters, alphabet = bytearray(), ALPHABET.encode()  # a list would take four times the RAM, in one piece
    held = bits = 0
    for byte in data:
        held, bits = (held << 8 | byte) & 0xFFFF, bits + 8
        while bits >= 5:
            bits -= 5
            letters.append(alphabet[held >> bits & 31])
    return letters.decode() + (ALPHABET[held << 5 - bits & 31] if bits else "")


def decode(code: str) -> bytes:
    """Raises ValueError for a letter that is in no code."""
    data = bytearray()
    held = bits = 0
    for letter in code.upper().replace("O", "0").replace("I", "1").replace("L", "1"):
        if letter not in " -\n":
            held, bits = (held << 5 | ALPHABET.index(letter)) & 0xFFFF, bits + 5
            if bits >= 8:
                bits -= 8
                data.append(held >> bits & 255)
    return bytes(data)


def grouped(code: str, size: int) -> str:
    return " ".join([code[at : at + size] for at in range(0, len(code), size)])
