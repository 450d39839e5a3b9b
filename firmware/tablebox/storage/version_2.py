"""Turns the documents of format version 2 into today's.

Version 2 kept points and times by seat, and one list of the helped for every mode. This goes by
each document's shape, so it changes nothing the second time.
"""

from contextlib import suppress

import msgspec

from tablebox.storage import version_1
from tablebox.storage.documents import Documents
from tablebox.storage.version_1 import MISFITS, Json

# Referee is left out, since help there may have come from one tap too many.
KEEP_THEIR_HELP = ("dealer", "companion", "full")
BY_SEAT = ("feats", "reactions", "best_reactions", "mistakes")


def upgraded(stored: Documents) -> Documents:
    """Brings documents of any earlier version up to date."""
    old, changes = version_1.upgraded(stored), dict[str, object]()
    for name in old:
        with suppress(*MISFITS):  # one that does not fit is set aside when it is read
            if name.removeprefix("previous/").startswith("game/"):
                saved = msgspec.json.decode(old[name])
                if (game := _game(saved, version_1.seating_in(old))) != saved:
                    changes[name] = game
            elif name == "roster" and "helped" in (roster := msgspec.json.decode(old[name])):
                helped = dict.fromkeys(roster.pop("helped"), 0)
                changes |= {f"helped/{mode}": helped for mode in KEEP_THEIR_HELP if helped}
                changes[name] = roster
            elif name == "dealer-points":
                points = msgspec.json.decode(old[name])
                players = {seat: _player(seat, who) for seat, who in points["players"].items()}
                changes[name] = _match(points, players) | {"players": sorted(players.values())}
    return old.with_changes({name: msgspec.json.encode(each) for name, each in changes.items()})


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
