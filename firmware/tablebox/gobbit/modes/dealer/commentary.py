"""Finds what is news in a round of Dealer, for the screens and the voice to tell."""

from collections.abc import Mapping

from tablebox.gobbit.round import Round
from tablebox.gobbit.verdict import Outcome, Verdict
from tablebox.units import MS
from tablebox.views.base import COMEBACK, TAKES_LEAD, News
from tablebox.words.text import Text

NEW_GHOST = Text("a ghost now", says="new-ghost")
NEW_RECORD = Text("a record!", says="new-record")
BY_A_WHISKER = Text("only just!", says="photo-finish")
CLEAR_LEAD = 5  # cards. A smaller one changes hands at every race
NEARLY_OUT = 4  # cards
PHOTO_FINISH = 15 * MS


class Commentator:
    """Follows one round, and picks the one thing about each verdict that is most worth saying."""

    def __init__(self, round_: Round, records: Mapping[int, int]) -> None:
        """Starts to follow a round, noting its leader and the reaction records to beat.

        `records` has the best reaction so far of each seat that has one.
        """
        self._records = dict(records)
        self._leader = _clear_leader(round_)
        self._was_nearly_out: set[int] = set()

    def news(self, verdict: Verdict, after: Round, bests: Mapping[int, int]) -> tuple[News, ...]:
        news = [News(seat, NEW_GHOST) for seat in verdict.new_ghosts if not after.over]
        for seat, record in self._records.items():
            if bests.get(seat, record) < record:
                self._records[seat] = bests[seat]
                news.append(News(seat, NEW_RECORD))
        self._was_nearly_out |= {s for s in after.decks if len(after.held(s)) <= NEARLY_OUT}
        if (leader := _clear_leader(after)) and leader != self._leader and not after.over:
            is_back = leader in self._was_nearly_out
            news.append(News(leader, COMEBACK if is_back else TAKES_LEAD))
            self._leader = leader
            self._was_nearly_out.discard(leader)
        deed = verdict.shown[-1]
        margin, has_won = deed.margin, deed.outcome is not Outcome.LATE
        if margin and has_won and 0 <= margin.ns < PHOTO_FINISH and not margin.tie:
            news.append(News(deed.seat, BY_A_WHISKER))
        return tuple(news[:1])


def _clear_leader(round_: Round) -> int | None:
    second, first = sorted(round_.decks, key=lambda seat: len(round_.held(seat)))[-2:]
    return first if len(round_.held(first)) - len(round_.held(second)) >= CLEAR_LEAD else None
