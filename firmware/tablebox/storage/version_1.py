"""Turns the documents of format version 1 into those of version 2.

It goes by their names, so it changes nothing the second time. It only gives new documents, and the
store then replaces the old ones in one transaction: a power cut leaves either all or none of it.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec

from tablebox.storage.documents import Documents

Json = dict[str, Any]

FIRST_SEATING = {"1": "cat", "2": "rabbit", "3": "owl", "4": "frog"}
RUNGS_PER_OLD_LEVEL = 4  # Dealer's bots had three levels, and now have nine
MISFITS = (msgspec.DecodeError, LookupError, TypeError, AttributeError, ValueError)


def upgraded(old: Documents) -> Documents:
    changes: dict[str, bytes | None] = {"matches-begun": None} if "matches-begun" in old else {}

    def move(name: str, to: str, change: Callable[[Json], Json]) -> None:
        changes[name], changes[to] = None, old[name]  # one that does not fit is set aside later
        with suppress(*MISFITS):
            changes[to] = msgspec.json.encode(change(msgspec.json.decode(old[name])))

    for name in old:
        kind, _, key = name.removeprefix("previous/").partition("/")
        if kind == "match":
            move(name, f"result/{key}", _result)
        elif kind == "save":
            game = partial(_game, mode=key.partition(":")[0], old=old, changes=changes)
            move(name, name.replace("save/", "game/", 1), game)
        elif name == "circus-set":
            move(name, "real-set", _real_set)
    return old.with_changes(changes)


def _result(match: Json) -> Json:
    """Converts a version 1 match to a result.

    A match from before there were badges is given the first four badges.
    """

    def entrant(seat: int) -> Json:
        is_bot = seat in match.get("bots", ())
        return {
            "seat": seat,
            "badge": None if is_bot else match.get("players", FIRST_SEATING)[str(seat)],
            "score": match.get("scores", {}).get(str(seat)),
            "best_reaction": match.get("best_reactions", {}).get(str(seat)),
        }

    others = [entrant(seat) for seat in match["seats"] if seat != match["winner"]]
    return {"mode": match["mode"], "winner": entrant(match["winner"]), "others": others}


def _game(saved: Json, mode: str, old: Documents, changes: dict[str, bytes | None]) -> Json:
    state = _state(saved["state"], mode)
    rules = state.get("match") or state.get("game") or state
    seats, bots = [*map(int, rules.get("seats") or rules["players"])], state.get("bots", {})
    seating = saved.get("seating") or seating_in(old)
    result = None
    if (record := f"match/{saved['match']:08}") in old:
        result = _result(msgspec.json.decode(old[record]))
    elif arrived := rules.get("in_the_tent") or _first_in(rules):
        match = {"mode": mode, "winner": arrived[0], "seats": seats, "players": seating}
        result = _result(match | {"bots": [*map(int, bots)]})
        # Before there were feats, a win was recorded only at the game's end. Since, it was cleared.
        if "feats" not in state:
            changes[record.replace("match/", "result/")] = msgspec.json.encode(result)
    return {
        "state": state,
        "players": {seat: bots.get(str(seat), seating[str(seat)]) for seat in seats},
        "undo": [each | {"state": _state(each["state"], mode)} for each in saved.get("undo", ())],
        "result": result,
    }


def _state(state: Json, mode: str) -> Json:
    if mode == "dealer":
        rungs = state.pop("rungs_per_level", RUNGS_PER_OLD_LEVEL)
        state["bots"] = {seat: level * rungs for seat, level in state["bots"].items()}
    elif mode == "companion":
        state["seats"] = sorted(map(int, state.pop("pairs")))
        state["throws"] = [throw] if (throw := state.pop("last_throw", None)) else []
    return state


def _first_in(rules: Json) -> list[int]:
    return [int(seat) for seat, each in rules.get("players", {}).items() if each.get("place") == 1]


def seating_in(old: Documents) -> Json:
    with suppress(*MISFITS):
        return dict(msgspec.json.decode(old["roster"])["seating"])
    return FIRST_SEATING


def _real_set(real_set: Json) -> Json:
    return {"dice": real_set.get("dice", {}), "in_settings": real_set.get("files", {}).get("", {})}
