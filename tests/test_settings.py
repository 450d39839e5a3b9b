import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablebox.errors import BadFile, Refusal
from tablebox.settings import Settings, load_settings
from tablebox.words.text import translate

SAMPLE = """language = "en"
[pins]
buttons = [4, 6, 13, 19]
[display]
controller = "sh1106"
[circus]
ring = 6
die = [1, 2, "M"]
"""


@pytest.fixture
def file(tmp_path):
    def file(content):
        path = tmp_path / "settings.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return file


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE,
        "\ufeff" + SAMPLE.replace("\n", "\r\n\r\n"),
        SAMPLE.upper(),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("[4,", '["4",').replace("[1, 2", '["1", "\xa02"').replace("= 6", '= "6"'),
        SAMPLE.replace('"M"', '"М"'),
    ],
)
def test_a_file_as_people_save_it(file, content):
    settings = load_settings(file(content))
    assert (settings.language, settings.pins.buttons[0]) == ("en", 4)
    assert (settings.display.controller, settings.circus.die) == ("sh1106", (1, 2, "m"))


def test_an_empty_file_is_the_defaults(file):
    assert load_settings(file("")) == Settings()


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("langauge = 'en'", "unknown key 'langauge'; the keys here are language, "),
        ("[pins]\nbuzer = 4", "pins: unknown key 'buzer'; the keys here are "),
        ("sound = 'yes'", "sound: 'yes' will not do; it takes true or false"),
        ("language = 'de'", "language: 'de' will not do; it takes one of en, ru"),
        ("[die]\nrotate = 45", "die: rotate: 45 will not do; it takes one of 0, 90, 180, 270"),
        (
            "[pins]\nbuttons = [5, 6, 13]",
            "pins: buttons: [5, 6, 13] will not do; it takes a list of 4",
        ),
        ("[pins]\nbuzzer = 32", "buzzer: 32 will not do; it takes a whole number from 2 to 27"),
        (
            "[pins]\nbuzzer = 5",
            "BCM 5 (physical pin 29) is used twice: by pins.buttons #1 and pins.buzzer",
        ),
        ("[pins]\nlamps = [17, 17, 22, 23]", "pins.lamps #1 and pins.lamps #2"),
        ("[pins]\nbuzzer = 3", "by I2C SCL and pins.buzzer"),
        ("sound = true\nSound = false", "given twice"),
        ("sound true", "line 1"),
        ("\nsound\xa0= true", "line 2: it has a no-break space"),
        ("language = «en»", "typographic quotes"),
        (
            "[pins]\nbuttons = [29, 31, 33, 35]",
            "physical pin numbers, and in BCM numbers it is buttons = [5, 6, 13, 19]",
        ),
        ("[pins]\nbuzzer = 12\nlamps = [11, 13, 15, 16]", "lamps = [17, 27, 22, 23]"),
        ("[timings]\ndim_s = 1", "dim_s: 1 will not do; it takes a whole number from 10 to"),
        ("[circus]\ndie = [1, 2]", 'circus: `die` needs a number and an "m"'),
        ("[names]\ncat = ''", "names: cat: '' will not do; it takes words in quotes, of 1 to 16"),
        ("pins = 5", "pins: 5 will not do; it takes a section of keys"),
        ("звук = true", "put quotes round"),
        (b"language = '\xff'", "not UTF-8"),
        ("a." * 600 + "a = 1", "line 1 has more than 100 dots"),
        ("a." * 16_000 + "a = 1", "line 1 has more than 100 dots"),
        ("a." * 99 + "a = 1", "nested too deeply"),
        ('language = "x - at `$.zz`"', "language: 'x - at `$.zz`' will not do; it takes one of en"),
        ("#" * 70_000, "larger than 64 KiB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_refused_by_name(file, content, named):
    with pytest.raises(Refusal) as refusal:
        load_settings(file(content))
    assert named in str(refusal.value)
    assert re.search("[а-я]{3}", translate(refusal.value.cause, "ru"))
    assert not re.search(
        "недопустимое|Expected|unknown|twice|seat| not | is ", translate(refusal.value.cause, "ru")
    )


@given(
    st.integers(0, len(SAMPLE)),
    st.integers(0, 9),
    st.binary(max_size=6) | st.text('[]{}"=.,\n09-e', max_size=6).map(str.encode),
)
def test_any_file_loads_or_is_refused(file, at, cut, junk):
    path = file(SAMPLE.encode()[:at] + junk + SAMPLE.encode()[at + cut :])
    try:
        assert isinstance(load_settings(path), Settings)
    except Refusal as refusal:
        assert str(refusal).startswith(str(path))


def test_an_accent_that_is_typed_apart_from_its_letter_is_not_counted_twice(file):
    assert len(load_settings(file("[names]\ncat = '" + "e\u0301" * 16 + "'")).names["cat"]) == 16


MANUAL = (Path(__file__).parents[1] / "docs/settings.md").read_text(encoding="utf-8")
LIMITS = [
    *re.findall(r"^\| `([\w.]+)` \| `\d+` \|.* (\d+) to (\d+)\b", MANUAL, re.MULTILINE),
    ("display.address", 0x08, 0x77),
]


def test_the_defaults_are_those_of_the_manual(file):
    rows = re.findall(r"^\| (`[a-z_.`, ]+`) \| `(.+?)` \|", MANUAL, re.MULTILINE)
    lines = [f"{key} = {value}" for keys, value in rows for key in re.findall(r"[\w.]+", keys)]
    assert len(lines) > 25
    assert load_settings(file("\n".join(lines))) == Settings()


@pytest.mark.parametrize(
    ("line", "least", "most"),
    [
        *((f"{key} = {{}}", int(least), int(most)) for key, least, most in LIMITS),
        ('circus.die = [{}, "m"]', 1, 9),
    ],
)
def test_a_number_is_taken_up_to_its_limits_and_no_further(file, line, least, most):
    for inside, outside in (least, least - 1), (most, most + 1):
        assert load_settings(file(line.format(inside))) != Settings()
        with pytest.raises(Refusal):
            load_settings(file(line.format(outside)))


@pytest.mark.parametrize("key", ["die.rotate", "colour_screen_rotate"])
def test_any_quarter_turn_is_taken(file, key):
    assert len({repr(load_settings(file(f"{key} = {90 * turns}"))) for turns in range(4)}) == 4


@pytest.mark.parametrize(
    ("line", "each", "most"),
    [
        ('names.cat = "{}"', "a", 16),
        ('circus.die = ["m", {}]', "1,", 19),
        ("circus.spell_die = [{}]", '"sad",', 20),
    ],
)
def test_a_name_or_a_die_is_taken_up_to_its_length_and_no_further(file, line, each, most):
    for count in 1, most:
        assert load_settings(file(line.format(each * count))) != Settings()
    for count in 0, most + 1:
        with pytest.raises(Refusal):
            load_settings(file(line.format(each * count)))


@pytest.mark.parametrize("faces", ["[1, 2]", '["m"]'])
def test_a_die_needs_a_number_and_the_magician(tmp_path, faces):
    (path := tmp_path / "s.toml").write_text(f"[circus]\ndie = {faces}")
    with pytest.raises(BadFile, match="needs a number and an"):
        load_settings(path)


def test_only_names_keep_the_case_in_which_they_are_typed(tmp_path):
    (path := tmp_path / "s.toml").write_text('[names]\ncat = "TOM"\n[display]\nbus = "SPI"')
    settings = load_settings(path)
    assert ([*settings.names.values()], settings.display.bus) == (["TOM"], "spi")
