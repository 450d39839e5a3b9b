"""Help: a gift from the table to one person in one mode. Only a hold gives it or takes it away."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tablebox.badges import Badge
from tablebox.engine.stage import Paused, Stage
from tablebox.menus.menus import Command, Menu, doing
from tablebox.menus.people import People, name_of
from tablebox.menus.picking import whose_button
from tablebox.storage.declared import HELPED
from tablebox.views.base import Action
from tablebox.views.common import HelpOffer, MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, joined

HELP = MenuEntry(Symbol.CHILD, Text("Help", says="about-help"), Text("for a small child"))
WHO_NEEDS_HELP = Text("Help whom?", says="who-needs-help")
NO_HELP = Text("No help", says="no-help")


class Gifts(NamedTuple):
    """The help that one mode has to give, and who has it."""

    stage: Stage
    mode: str
    kinds: Mapping[int, Text]  # by the number that is stored, with the usual kind first

    @property
    def given(self) -> dict[Badge, int]:
        stored = self.stage.memory.get(HELPED.of(self.mode))
        return {badge: kind for badge, kind in stored.items() if kind in self.kinds}

    def at(self, people: People) -> dict[int, int]:
        """The kind of help on each of these seats that has any."""
        given = self.given
        return {seat: given[badge] for seat, badge in people.items() if badge in given}

    def give(self, badge: Badge, kind: int | None) -> None:
        others = {other: hers for other, hers in self.given.items() if other != badge}
        self.stage.memory.put(
            HELPED.of(self.mode), others | ({} if kind is None else {badge: kind})
        )

    def offer(self, badge: Badge, kind: int | None) -> HelpOffer:
        words = NO_HELP if kind is None else self.kinds[kind]
        return HelpOffer(badge, name_of(self.stage, badge), words)

    def commands(self, people: People, then: object = None) -> list[Command]:
        """The Help entry, if the mode has any help. Its act gives `then` after a change."""

        async def act() -> object:
            return then if await self._choose(people) else None

        names = [name_of(self.stage, people[seat]) for seat in self.at(people)]
        entry = replace(HELP, caption=Text("on: {}").format(joined(", ", names))) if names else HELP
        return [Command(entry, act)] if self.kinds else []

    async def ask_to_give(self, badge: Badge) -> bool:
        """Offers the usual kind of help for this person, and says whether it was taken."""
        kind = next(iter(self.kinds))
        page = replace(self.offer(badge, kind), labels={Action.BACK: Text("no")})
        return await self._ask([Command(page, doing(partial(self.give, badge, kind)), True)])

    async def _choose(self, people: People) -> bool:
        stage, seat = self.stage, min(people)
        try:
            with stage.pausable():
                if len(people) > 1:
                    seat = await whose_button(stage, WHO_NEEDS_HELP, Symbol.PERSON, people)
        except Paused:
            return False
        badge = people[seat]
        return await self._ask(
            [
                Command(self.offer(badge, kind), doing(partial(self.give, badge, kind)), True)
                for kind in ((None, *self.kinds) if badge in self.given else self.kinds)
                if kind != self.given.get(badge)
            ]
        )

    async def _ask(self, commands: list[Command]) -> bool:
        if chosen := await Menu(self.stage, lambda: commands).choose():
            await chosen.act()
        return chosen is not None
