"""The store's two small values, each against a plain model."""

from hypothesis import given
from hypothesis import strategies as st

from tablebox.badges import Badge
from tablebox.seats import SEATS
from tablebox.storage.documents import Documents
from tablebox.storage.roster import Roster

NAMES, BODIES = st.sampled_from("abcd"), st.sampled_from([b"1", b"2"])


@given(st.dictionaries(NAMES, BODIES), st.lists(st.tuples(NAMES, st.none() | BODIES), max_size=5))
def test_documents_are_a_dict_that_knows_what_has_changed(loaded, changes):
    documents = first = Documents.of(loaded)
    model = dict(loaded)
    for name, body in changes:
        before, documents = documents, documents.changed(name, body)
        assert (documents is before) == (model.get(name) == body)
        model = {key: each for key, each in (model | {name: body}).items() if each}
    changed = {name for name in "abcd" if model.get(name) != loaded.get(name)}
    assert (dict(documents), len(documents), dict(first)) == (model, len(model), loaded)
    for other in first, Documents.of(dict(loaded)):
        assert ({*documents.differences(other)}, documents == other) == (changed, not changed)
    assert documents == first.with_changes(dict(changes)) != list(model)
    assert not documents.is_partial


@given(st.permutations(SEATS), st.lists(st.sampled_from(Badge), max_size=4, unique=True))
def test_a_roster_seats_the_people_and_moves_nobody_else_without_need(seats, badges):
    people, before = dict(zip(seats, badges, strict=False)), Roster().seating
    after = Roster().reseated(people).seating
    assert len({*after.values()}) == len(SEATS)
    stay = {seat: badge for seat, badge in before.items() if badge not in badges}
    assert (stay | people).items() <= after.items()
