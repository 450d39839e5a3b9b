"""The lamps and the model chips, fed by what the machine's kernel sent to its pins and buses."""

from tablebox.seats import SEATS
from tablebox.settings import DisplaySettings, Pins
from tablebox.simulator.buses import I2C_DATA
from tablebox.simulator.chips import MatrixChip, OledChip

LAMPS = dict(zip(Pins().lamps, SEATS, strict=True))


class Parts:
    """It has a Bench's `oled`, `die` and `lamps`. tests/kernel/pi_buses.c writes the tap."""

    def __init__(self, tap):
        self.oled, self.die, self.lamps = (
            OledChip(DisplaySettings().controller),
            MatrixChip(),
            set(),
        )
        self.lightings = []  # the time and the seat of each lamp that came on
        self.written_to = set()  # such as ("spi", 0)
        self._tap, self._read = tap, 0

    def update(self):
        with self._tap.open("rb") as tap:
            tap.seek(self._read)
            news = b"".join(tap.read().rpartition(b"\n")[:2])
        self._read += len(news)
        for line in news.decode().splitlines():
            t_ns, kind, where, values = line.split(" ")
            self._take(int(t_ns), kind, int(where), bytes.fromhex(values))
        return self

    def _take(self, t_ns, kind, where, values):
        self.written_to.add((kind, where))
        if kind == "spi":
            self.die.write(values)
        elif kind == "i2c" and values[0] == I2C_DATA:
            self.oled.data(values[1:])
        elif kind == "i2c":
            for byte in values[1:]:
                self.oled.command(byte)
        elif where == Pins().display_reset and not values[0]:
            self.oled.reset()
        elif where in LAMPS and values[0]:
            self.lamps.add(LAMPS[where])
            self.lightings.append((t_ns, LAMPS[where]))
        elif where in LAMPS:
            self.lamps.discard(LAMPS[where])
