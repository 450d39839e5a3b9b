"""What Dealer has learnt of each helped player, and its offer of help after a one-sided game."""

import math
from collections.abc import Mapping
from statistics import median_low

from tablebox.gobbit.help import FEWEST_TIMES, Help
from tablebox.gobbit.modes.dealer.state import DealerState
from tablebox.gobbit.modes.documents import HELP
from tablebox.menus.help_choice import Gifts
from tablebox.menus.people import People
from tablebox.storage.memory import Memory
from tablebox.words.text import Text

LEARNT_HEAD_START = {0: Text("A head start", says="help-learnt")}
FAR_SLOWER = 1.3  # times the winner's usual reaction


def helps_of(gifts: Gifts, people: People) -> dict[int, Help]:
    return {seat: gifts.stage.memory.get(HELP.of(people[seat])) for seat in gifts.at(people)}


def remember(memory: Memory, helps: Mapping[int, Help], people: People) -> None:
    for seat, learnt in helps.items():
        memory.put(HELP.of(people[seat]), learnt)


async def offer_help(gifts: Gifts, game: DealerState, people: People) -> None:
    """Offers help for each person who was far slower than the winner, one after another.

    After a "no", it is not offered for her again that evening.
    """
    stage, reactions = gifts.stage, game.reactions_by_seat
    assert game.winner

    def usual(seat: int) -> float:
        times = reactions.get(seat, ())
        return median_low(times) if len(times) >= FEWEST_TIMES else math.inf

    for seat, badge in people.items():
        is_slow = seat not in game.waiting and usual(seat) > FAR_SLOWER * usual(game.winner)
        if is_slow and badge not in (*gifts.given, *stage.declined_help):
            if await gifts.ask_to_give(badge):
                known = Help.after_a_game(reactions.get(seat, ()), reactions[game.winner])
                stage.memory.put(HELP.of(badge), known)
            else:
                stage.declined_help.add(badge)
