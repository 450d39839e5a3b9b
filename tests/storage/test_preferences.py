"""Key by key, the later of an edit in the file and a choice by the buttons holds."""

from hypothesis import example, given
from hypothesis import strategies as st

from tablebox.precedence import Sources, resolve, values_of, written_in
from tablebox.settings import Settings
from tablebox.storage.memory import Memory

VALUES = {"language": ["ru", "en"], "sound": [True, False], "circus.ring": [4, 6, 9]}
CHANGES = st.one_of(
    *(
        st.tuples(st.sampled_from(["file", "buttons"]), st.just(key), st.sampled_from(values))
        for key, values in VALUES.items()
    ),
    st.tuples(st.sampled_from(["typo", "mend"]), st.none(), st.none()),
)


@example([("buttons", "language", "en"), ("file", "sound", False)])
@example([("buttons", "language", "en"), ("file", "language", "ru")])
@example([("buttons", "circus.ring", 6), ("file", "circus.ring", 4)])
@example(
    [
        ("buttons", "language", "en"),
        ("typo", None, None),
        ("file", "language", "ru"),
        ("mend", None, None),
    ]
)
@given(st.lists(CHANGES))
def test_the_later_change_of_each_key_holds_and_an_edit_counts_once_the_file_is_whole(changes):
    file, last_read, is_broken = {}, {}, False
    wanted, memory = {key: values[0] for key, values in VALUES.items()}, Memory({}, Settings())
    for where, key, value in changes:
        if where == "buttons":
            memory.prefer(**{key: value})
            wanted[key] = value
        elif where == "file":
            file[key] = value
        else:
            is_broken = where == "typo"
        if not is_broken:
            wanted |= dict(file.items() - last_read.items())
            last_read = dict(file)
        last_good = resolve(Sources(last_read)).settings
        memory = Memory(memory.documents, last_good)
        memory.follow(Sources(None, defaults=last_good) if is_broken else Sources(file))
        now = memory.preferences
        assert (now.language, now.sound, now.circus.ring) == tuple(wanted.values())


def test_a_key_is_written_when_it_is_in_the_file_whatever_its_value_or_case(tmp_path):
    (path := tmp_path / "s.toml").write_text(
        'Language = "RU"\n[Circus]\nRING = "4"\n[names]\nMum = "A.B"'
    )
    assert written_in(path) == {"language": "ru", "circus.ring": 4, "names.mum": "A.B"}


def test_the_file_overrules_an_answer_and_a_choice_that_no_longer_fits_is_passed_over():
    memory = Memory({"preferences": b'{"by_buttons": {"language": "de", "volume": 5}}'}, Settings())
    memory.follow(
        sources := Sources({"fitted.die": True}, {"fitted.die": False, "fitted.lamps": False})
    )
    values = values_of(resolve(sources).settings)
    assert (values["fitted.die"], values["fitted.lamps"]) == (True, False)
    assert (memory.preferences.language, memory.preferences.volume) == ("ru", 5)


def test_a_new_box_speaks_at_a_middling_volume_on_an_upright_screen_and_stays_on():
    new = Memory({}, Settings()).preferences
    assert (new.voice, new.volume, new.lies_flat, new.powers_off) == (True, 3, False, False)


def test_the_volume_goes_round_five_steps(power_on):
    table, robots = power_on(speaker=True)
    robots.choose_setting("Volume 3")
    table.tap(1, 1)
    assert robots.sees("Volume 1")
