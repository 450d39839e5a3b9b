"""The owner's own lines in config.txt, and what the installer says of them."""

import pytest

from tablebox.card.boot_config import BEGIN, END
from tablebox.devices import overlays

I2S = {18, 19, 20, 21}
RELEASED_LINES = f"{BEGIN}\ngpio=17=op,dh\n{END}\n"


@pytest.fixture
def install(tmp_path, capsys):
    def install(line, settings=""):
        (tmp_path / "config.txt").write_text(f"dtparam=audio=on\n{line}\n{RELEASED_LINES}")
        (tmp_path / "settings.toml").write_text(settings)
        overlays.main(tmp_path / "settings.toml", tmp_path / "config.txt")
        return capsys.readouterr()

    return install


def test_an_included_file_counts_even_if_it_includes_itself(install, tmp_path):
    (tmp_path / "extra.txt").write_text("include extra.txt\ndtoverlay=gpio-fan")
    assert "takes BCM 12" in install("include extra.txt").err


@pytest.mark.parametrize(
    ("line", "pin"),
    [
        ("dtoverlay=gpio-fan,temp=60000", 12),
        ("dtoverlay=gpio-shutdown", 3),
        ("dtoverlay=w1-gpio,gpiopin=17", 17),
        ("dtoverlay=audremap,pins_18_19", 19),
        ("dtoverlay=hifiberry-dac  # sound", 19),
        ("dtparam=i2s=on", 19),
        ("gpio=0,20-22=op,dl", 22),
    ],
)
def test_a_line_that_takes_one_of_our_pins_gets_a_warning(install, line, pin):
    assert f"`{line}` takes BCM {pin} (physical pin" in install(line).err


@pytest.mark.parametrize(
    "line",
    [
        "#dtoverlay=gpio-fan",
        "dtoverlay=gpio-fan,gpiopin=14",
        "dtoverlay=vc4-kms-v3d",
        "dtparam=i2s=off",
        "dtoverlay=",
        "dtoverlay=i2c1,pins_2_3",
        "dtoverlay=spi0-2cs,cs0_pin=8,cs1_pin=7",
    ],
)
def test_other_lines_get_none(install, line):
    assert install(line) == ("", "")


def test_a_starter_box_needs_neither_a_first_lamp_nor_the_piezos_pin(install):
    assert install("dtoverlay=gpio-fan", "[fitted]\nlamps = false\npiezo = false") == ("", "")


@pytest.mark.parametrize(
    ("overlay", "pins"),
    [
        ("gpio-key", {3}),
        ("gpio-led", {19}),
        ("gpio-poweroff", {26}),
        ("gpio-ir", {18}),
        ("gpio-ir-tx", {18}),
        ("w1-gpio", {4}),
        ("w1-gpio-pullup", {4, 5}),
        ("pwm", {18}),
        ("pwm-2chan", {18, 19}),
        ("pwm-ir-tx", {18}),
        ("pwm-gpio", {4}),
        ("pwm1", set()),
        ("audremap", {12, 13}),
        ("rotary-encoder", {4, 17}),
        ("i2c-gpio", {23, 24}),
        ("i2c-rtc-gpio,ds3231", {23, 24}),
        ("i2c-rtc,ds3231", set()),
        ("i2c3", {4, 5}),
        ("i2c4", {8, 9}),
        ("i2c5", {12, 13}),
        ("i2c6", {22, 23}),
        ("i2c2-pi5", {4, 5}),
        ("i2c3-pi5", {6, 7}),
        ("spi1-1cs", {18, 19, 20, 21}),
        ("spi1-2cs", {17, 18, 19, 20, 21}),
        ("spi1-3cs", {16, 17, 18, 19, 20, 21}),
        ("uart3", {4, 5}),
        ("uart4", {8, 9}),
        ("uart5", {12, 13}),
        ("uart2-pi5", {4, 5}),
        ("uart3-pi5", {8, 9}),
        ("uart4-pi5", {12, 13}),
        ("enc28j60", {8, 25}),
        ("enc28j60-spi2", set()),
        ("mcp2515-can0", {8, 25}),
        ("mcp2515-can1", {7, 25}),
        ("pitft22", {8, 25}),
        ("pitft28-capacitive", {8, 24, 25}),
        ("pitft35-resistive", {7, 8, 24, 25}),
        ("dpi18", set(range(22))),
        ("dpi18cpadhi", set(range(26)) - {10, 11, 18, 19}),
        ("dpi24", set(range(28))),
        ("vc4-kms-dpi-generic", set(range(22))),
        ("vc4-kms-dpi-hyperpixel4sq", set(range(28))),
        ("i2s-dac", I2S),
        ("i2s-gpio28-31", set()),
        ("justboom-dac", I2S),
        ("rpi-dacplus", I2S),
        ("rpi-codeczero", I2S),
        ("wm8960-soundcard", I2S),
        ("max98357a", I2S | {4}),
        ("googlevoicehat-soundcard", I2S | {16}),
        ("hifiberry-amp100", I2S | {4, 17}),
        ("hifiberry-digi-pro", I2S | {5, 6}),
        ("iqaudio-dacplus,unmute_amp", I2S | {22}),
        ("rpi-digiampplus", I2S | {22}),
    ],
)
def test_an_overlay_takes_its_documented_pins(overlay, pins):
    assert overlays.pins_of(f"dtoverlay={overlay}") == pins


@pytest.mark.parametrize(
    ("overlay", "pins"),
    [
        ("pwm-2chan,pin=12,func=4", {12, 19}),
        ("pwm-2chan,pin2=13,func2=4", {13, 18}),
        ("i2c-gpio,i2c_gpio_sda=16", {16, 24}),
        ("i2c-gpio,i2c_gpio_delay_us=2", {23, 24}),
        ("gpio-shutdown,gpio_pull=2", {3}),
        ("gpio-shutdown:gpio_pin=26", {26}),
        ("gpio-key,gpio=16,keycode=25", {16}),
        ("gpio-fan,gpiopin=", {12}),
        ("uart0,txd0_pin=32,rxd0_pin=33,pin_func=7", {32, 33}),
        ("w1-gpio-pullup,extpullup=16", {4, 16}),
        ("spi1-2cs,cs1_pin=16", {16, 18, 19, 20, 21}),
        ("spi0-2cs,cs0_pin=8,cs1_pin=22", {22}),
        ("max98357a,sdmode-pin=16", I2S | {16}),
        ("max98357a,no-sdmode", I2S),
        ("hifiberry-amp100,mute_ext_ctl=1", I2S | {4, 17}),
        ("audremap,pins_18_19", {18, 19}),
        ("i2c6,pins_0_1", {0, 1}),
        ("i2c1-pi5,pins_10_11", {10, 11}),
        ("uart2,ctsrts", {0, 1, 2, 3}),
        ("uart0-pi5,ctsrts", {14, 15, 16, 17}),
        ("uart3,ctsrts=off", {4, 5}),
        ("mcp2515-can0,interrupt=12", {8, 12}),
        ("ads7846,penirq=17,penirq_pull=2", {17}),
    ],
)
def test_a_parameter_changes_only_its_own_pins(overlay, pins):
    assert overlays.pins_of(f"dtoverlay={overlay}") == pins
