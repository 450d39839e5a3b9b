"""One check-up: how it asks the person, and what it has found so far."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from tablebox.devices.box import Box
from tablebox.engine.stage import Stage
from tablebox.menus.menus import choose
from tablebox.pin_header import PHYSICAL_PIN
from tablebox.units import SECOND
from tablebox.views.base import NO_FACE, DieFace
from tablebox.views.common import CheckUpStep
from tablebox.words.text import Text, translate

PATIENCE = 30 * SECOND  # the buttons may be the very thing that is broken

SIDES = {
    1: Text("near"),
    2: Text("left"),
    3: Text("far"),
    4: Text("right"),
}
YES, NO = Text("yes"), Text("no")

Ask = Callable[[Stage, Text, Sequence[Text]], Awaitable[int | None]]


def pin(bcm: int) -> Text:
    return Text("physical pin {} (BCM {})").format(PHYSICAL_PIN[bcm], bcm)


@dataclass
class CheckUp:
    """The state of one check-up, which each of its steps adds to."""

    box: Box
    asker: Ask
    tell: Callable[[Text], None]  # a running account
    notes: list[Text] = field(default_factory=list)
    fixes: list[Text] = field(default_factory=list)
    unanswered: int = 0

    @property
    def stage(self) -> Stage:
        return self.box.stage

    def note(self, words: Text) -> None:
        self.notes.append(words)
        self.tell(Text("  ok    {}").format(words))

    def fix(self, words: Text) -> None:
        self.fixes.append(words)
        self.tell(Text("  FIX   {}").format(words))

    def show(self, words: Text, lamps: Sequence[int] = (), die: DieFace = NO_FACE) -> None:
        self.stage.show(CheckUpStep(words), lamps, die)

    async def ask(self, question: Text, answers: Sequence[Text]) -> int | None:
        """Asks a question, and returns the index of the answer, or None if there is none.

        The lamps and the die stay as they are, because the question is about them.
        """
        answer = await self.asker(self.stage, question, answers)
        if answer is None:
            self.unanswered += 1
            self.tell(Text("  ?     not answered: {}").format(question))
        return answer


async def ask_on_screen(stage: Stage, question: Text, answers: Sequence[Text]) -> int | None:
    pages = [CheckUpStep(question, answer) for answer in answers]
    answer = await choose(stage, pages, die=stage.die, lamps=sorted(stage.lamps), patience=PATIENCE)
    stage.show(CheckUpStep(question))  # its signs go at once, though the next step may be slow
    return answer


async def ask_in_terminal(
    language: str, stage: Stage, question: Text, answers: Sequence[Text]
) -> int | None:
    """Asks a question in the terminal, and returns the index of the answer.

    Returns None at the end of input. It blocks the box's loop, which has nothing else to do until
    the person answers.
    """
    stage.show(CheckUpStep(question), stage.lamps, stage.die)
    await stage.sleep(SECOND // 2)
    choices = [str(number) for number in range(1, len(answers) + 1)]
    menu = ", ".join(
        f"{number} = {translate(each, language)}"
        for number, each in zip(choices, answers, strict=True)
    )
    try:
        while (
            typed := input(f"  {translate(question, language)} [{menu}] ").strip()
        ) not in choices:
            pass
    except EOFError:
        print()
        return None
    return choices.index(typed)
