"""Turns the documents of format version 2 into today's.

Version 2 kept points and times by seat, one list of the helped for every mode, and results by
number alone. This goes by each document's name and shape, so it changes nothing the second time.

A result's id is made of its number and its content, so that two copies of one store agree on it.
"""

import hashlib
from contextlib import suppress

import msgspec

from tablebox.storage import version_1
from tablebox.storage.declared import MIGRATED
from tablebox.storage.documents import Documents
from tablebox.storage.version_1 import MISFITS, Json

# Referee is left out, since help there may have come from one tap too many.
KEEP_THEIR_HELP = ("dealer", "companion", "full")
USUAL_DICE = {
    "ring": 4,
    "die": [1, 2, 3, 4, 5, "m"],
    "spell_die": ["lion", "strongman", "acrobat", "juggler", "sad", "smile"],
}
BY_SEAT = ("reactions", "best_reactions", "mistakes")


def upgraded(stored: Documents) -> Documents:
    """Brings documents of any earlier version up to date."""
    old, changes = version_1.upgraded(stored), dict[str, object]()
    results = _results(old)
    for name in (name for name in old if not name.startswith(("result/", "ended/"))):
        with suppress(*MISFITS):  # one that does not fit is set aside when it is read
            changes |= _changes_for(name, old, results)
    bodies = {
        name: None if new is None else msgspec.json.encode(new) for name, new in changes.items()
    }
    for name, new_id in results.items():
        bodies |= {name: None, f"result/{new_id}": old[name]}
    if not bodies:
        return old
    # They are made anew, since every later save would otherwise compare all that changed here.
    return Documents(dict(old.with_changes(bodies | {MIGRATED.name: b"true"})))


def _results(old: Documents) -> dict[str, str]:
    """The id for each result that has none, by its name, in the order of winning."""
    names = sorted(name for name in old if name.startswith("result/") and "-" not in name)
    return {name: f"{name.removeprefix('result/')}-{_digest(old[name])}" for name in names}


def _digest(body: bytes) -> str:
    with suppress(msgspec.DecodeError):
        body = msgspec.json.encode(msgspec.json.decode(body), order="sorted")
    return hashlib.sha256(body).hexdigest()[:12]


def _changes_for(name: str, old: Documents, results: dict[str, str]) -> dict[str, object]:
    if name == "record-id":
        return {name: None}
    if name.removeprefix("previous/").startswith("game/"):
        if "id" in (saved := msgspec.json.decode(old[name])):
            return {}
        won = f"-{_digest(msgspec.json.encode(saved['result']))}"
        result_id = max((each for each in results.values() if each.endswith(won)), default="")
        game = _game(saved, version_1.seating_in(old))
        return {name: game | {"id": _digest(msgspec.json.encode(game)), "result_id": result_id}}
    if name == "roster" and "helped" in (roster := msgspec.json.decode(old[name])):
        helped = dict.fromkeys(roster.pop("helped"), 0)
        return {name: roster} | {f"helped/{mode}": helped for mode in KEEP_THEIR_HELP if helped}
    if name == "dealer-points":
        points = msgspec.json.decode(old[name])
        players = {seat: _player(seat, who) for seat, who in points["players"].items()}
        return {name: _match(points, players) | {"players": sorted(players.values())}}
    if name == "real-set":
        return {name: None, "preferences": _with_the_real_set(old)}
    return {}


def _with_the_real_set(old: Documents) -> Json:
    """Makes Companion's ring and dice choices by the buttons, like the language."""
    real_set, chosen = (msgspec.json.decode(old.get(n, b"{}")) for n in ("real-set", "preferences"))
    in_file = USUAL_DICE | real_set["in_settings"]
    by_buttons = {key: each for key, each in real_set["dice"].items() if each != in_file[key]}
    return {
        part: chosen.get(part, {}) | {f"circus.{key}": each for key, each in dice.items()}
        for part, dice in (("by_buttons", by_buttons), ("in_file", in_file))
    }


def _player(seat: str, sitter: str | int) -> str:
    return sitter if sitter and isinstance(sitter, str) else f"bot {seat}"


def _game(saved: Json, seating: Json) -> Json:
    away = {s: badge for s, badge in seating.items() if badge not in saved["players"].values()}
    sitters = away | saved.get("gone", {}) | saved["players"]
    players = {seat: _player(seat, who) for seat, who in sitters.items()}
    return {key: value for key, value in saved.items() if key != "gone"} | {
        "state": _state(saved["state"], players),
        "undo": [each | {"state": _state(each["state"], players)} for each in saved["undo"]],
    }


def _state(old: Json, players: Json) -> Json:
    state = _match(old, players) if "rounds" in old and "seats" in old else dict(old)
    if "seats" in state.get("match", ()):
        state["match"] = _match(state["match"], players)
        state["helped"] = sorted(state.get("helped", {}).values())
    for key in state.keys() & BY_SEAT:
        state[key] = {players.get(seat, seat): each for seat, each in state[key].items()}
    return state


def _match(old: Json, players: Json) -> Json:
    return {key: value for key, value in old.items() if key != "seats"} | {
        "players": {str(seat): players[str(seat)] for seat in old.get("seats", ())},
        "rounds": [[players.get(str(seat)), points] for seat, points in old["rounds"]],
    }
