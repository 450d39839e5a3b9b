"""What the lessons share."""

from dataclasses import replace

from tablebox.engine.stage import Stage
from tablebox.units import SECOND
from tablebox.views.base import Action, View
from tablebox.views.common import Message
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

WHO_LEARNS = Text("Who learns?", says="ask-learner")
READY = Text("You are ready!", says="lesson-done")


async def explain(stage: Stage, learner: int, view: View) -> None:
    stage.show(replace(view, buttons={learner: Action.GO_ON}), [learner])
    await stage.sleep(SECOND // 2)  # an eager second tap must not skip it
    await stage.press(stage.hands_for(learner))


async def once_more(stage: Stage, learner: int) -> None:
    stage.show(Message(learner, Symbol.AGAIN, Text("Once more", says="try-again")), [learner])
    await stage.linger(SECOND)
