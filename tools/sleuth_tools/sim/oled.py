"""An OLED controller: bytes from the bus in, a picture out."""

WIDTH = 128
HEIGHT = 64
_PAGES = HEIGHT // 8
_SH1106_COLUMNS = 132
_DATA = 0x40
_SINGLE = 0x80
_PAGE_MODE = 2
_ARGUMENTS = dict.fromkeys((0x81, 0x8D, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SSD1306_ARGUMENTS = _ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2}
_BIT_TABLES = [bytes(value >> bit & 1 for value in range(256)) for bit in range(8)]


class Oled:
    """An SSD1306, or an SH1106, which has wider RAM and only page addressing."""

    def __init__(self, sh1106: bool = False) -> None:
        self._sh1106 = sh1106
        self.dc_dc: list[bool] = []  # for each DC-DC command, whether the panel was lit, as it must not be
        self.power_on()

    def power_on(self) -> None:
        """Forget everything, as after any break in the supply."""
        self.on = False
        self.contrast = 0x7F
        self._pump = self._sh1106  # an SSD1306 stays dark until its charge pump is started
        self._ram = [bytearray(_SH1106_COLUMNS if self._sh1106 else WIDTH) for _ in range(_PAGES)]
        self._mode = _PAGE_MODE
        self._column = self._page = 0
        self._columns = (0, WIDTH - 1)
        self._pages = (0, _PAGES - 1)
        self._columns_upright = self._rows_upright = False
        self._command: list[int] = []

    def write(self, transfer: bytes) -> None:
        """One I2C transfer. A control byte tells whether data or commands follow, and whether one or many."""
        at = 0
        while at < len(transfer):
            control = transfer[at]
            end = at + 2 if control & _SINGLE else len(transfer)
            if control & _DATA:
                self._store(transfer[at + 1 : end])
            else:
                for byte in transfer[at + 1 : end]:
                    self._take_command(byte)
            at = end

    def pixels(self) -> bytes:
        """What the eye sees: a byte of 0 or 1 for each pixel, row by row."""
        if not (self.on and self._pump):
            return bytes(WIDTH * HEIGHT)
        margin = (len(self._ram[0]) - WIDTH) // 2
        rows = [
            self._ram[y // 8][margin : margin + WIDTH].translate(_BIT_TABLES[y % 8]) for y in range(HEIGHT)
        ]
        rows = rows if self._rows_upright else rows[::-1]
        return b"".join(row if self._columns_upright else row[::-1] for row in rows)

    def _store(self, data: bytes) -> None:
        while data:
            row, paged = self._ram[self._page], self._mode == _PAGE_MODE
            start = self._column % len(row)
            count = min(len(data), max(1, (len(row) if paged else self._columns[1] + 1) - start))
            row[start : start + count], data = data[:count], data[count:]
            self._column = start + count
            if not paged and self._column > self._columns[1]:
                self._column = self._columns[0]
                self._page = self._page + 1 if self._page < self._pages[1] else self._pages[0]

    def _take_command(self, byte: int) -> None:
        self._command.append(byte)
        code, *values = self._command
        if len(values) == (_ARGUMENTS if self._sh1106 else _SSD1306_ARGUMENTS).get(code, 0):
            self._command = []
            if values:
                self._set(code, values)
            else:
                self._switch(code)

    def _set(self, code: int, values: list[int]) -> None:
        if code == 0x20:
            self._mode = values[0] & 3
        elif code == 0x21:
            self._columns = (values[0] % WIDTH, values[1] % WIDTH)
            self._column = self._columns[0]
        elif code == 0x22:
            self._pages = (values[0] % _PAGES, values[1] % _PAGES)
            self._page = self._pages[0]
        elif code == 0x81:
            self.contrast = values[0]
        elif code == 0xAD:
            self.dc_dc.append(self.on)
        elif code == 0x8D and not self._sh1106:
            self._pump = bool(values[0] & 4)

    def _switch(self, code: int) -> None:
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif code in (0xA0, 0xA1):
            self._columns_upright = code == 0xA1
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif 0xB0 <= code < 0xB0 + _PAGES:
            self._page = code - 0xB0
        elif code in (0xC0, 0xC8):
            self._rows_upright = code == 0xC8
