"""Key by key, the later of an edit in the file and a choice by the buttons holds."""

from hypothesis import example, given
from hypothesis import strategies as st

from tablebox.settings import Settings
from tablebox.storage.memory import Memory

CHANGES = st.one_of(
    st.tuples(
        st.sampled_from(["file", "buttons"]), st.just("language"), st.sampled_from(["en", "ru"])
    ),
    st.tuples(st.sampled_from(["file", "buttons"]), st.just("sound"), st.booleans()),
)


@example([("buttons", "language", "en"), ("file", "sound", False)])
@example([("buttons", "language", "en"), ("file", "language", "ru")])
@given(st.lists(CHANGES))
def test_the_later_change_of_each_key_holds(changes):
    def power_on(documents):
        (memory := Memory(documents, Settings(**file))).follow_file(file)
        return memory

    file, wanted = {}, {"language": "ru", "sound": True}
    memory = power_on({})
    for where, key, value in changes:
        if where == "buttons":
            memory.prefer(**{key: value})
        if where == "buttons" or file.get(key) != value:
            wanted[key] = value
        if where == "file":
            file[key] = value
        memory = power_on(memory.documents)
        assert {key: getattr(memory.preferences, key) for key in wanted} == wanted
