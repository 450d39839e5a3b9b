"""The Pi's 40-pin header. Code counts by BCM number; people count holes."""

from tablebox.words.text import Text

# Physical pins of BCM 0, 1, 2 and so on.
PHYSICAL_PIN = (
    *(27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33),
    *(8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13),
)

I2C_PINS = {"SDA": 2, "SCL": 3}
# The kernel claims all five once SPI is on, whether or not a wire is there.
SPI_PINS = {"CE1": 7, "CE0": 8, "MISO": 9, "MOSI": 10, "SCLK": 11}


def pin_in_words(bcm: int) -> Text:
    return Text("BCM {} (physical pin {})").format(bcm, PHYSICAL_PIN[bcm])


def describe_pin(bcm: int) -> str:
    """Describes a pin in English, for the log."""
    return pin_in_words(bcm).en
