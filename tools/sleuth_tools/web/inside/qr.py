"""QR codes. This loads only when one is asked for: segno would add a fifth to the console's imports."""

import segno


def qr_code(address: str) -> list[bytes]:
    """Rows of dots, 1 for dark, with the quiet margin."""
    return [bytes(row) for row in segno.make_qr(address).matrix_iter()]
