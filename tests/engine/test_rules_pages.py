import pytest

from tablebox.home.games import MODES, mode_class
from tablebox.render.oled.canvas import WIDTH
from tablebox.render.pixels.font import wrap
from tablebox.seats import FAR, NEAR, RIGHT
from tablebox.words.text import translate
from tests.our_games import OUR_MODES


def pages_of(power_on, mode):
    """Each page, with the fewest presses to it from the pause menu's Rules."""

    def shorter_way():
        number, total = table.screen.menu
        return min(number - 1, total - number + 1)

    table, robots = power_on(mode=mode)
    table.wait_for(lambda: table.screen.on_pause)
    table.pause(FAR)
    table.wait_for(lambda: table.screen.menu)
    robots.choose("Rules")
    for _ in range(table.screen.menu.total):
        to_the_topic = 1 + shorter_way() + 1
        table.tap(NEAR)
        for _ in range(table.screen.menu.total):
            yield table.screen, to_the_topic + shorter_way()
            table.tap(RIGHT)
        table.tap(FAR, RIGHT)


@pytest.mark.parametrize("mode", [m for m in MODES if m in OUR_MODES or mode_class(m).rules])
def test_every_page_is_within_six_presses_and_is_shown_whole(power_on, mode):
    pages = list(pages_of(power_on, mode))
    assert len(pages) == sum(len(topic.pages) for topic in mode_class(mode).rules)
    assert len(pages) > 20 or mode not in OUR_MODES
    assert max(presses for _, presses in pages) <= 6
    captions = [translate(page.caption, each) for page, _ in pages for each in ("en", "ru")]
    assert [caption for caption in captions if len(wrap(caption, WIDTH)) > 2] == []


def test_referee_marks_the_two_real_backs_as_expert_and_has_none_of_ours(power_on):
    headings = {page.caption.says: page.heading.en for page, _ in pages_of(power_on, "referee")}
    assert [says for says, heading in headings.items() if heading == "Expert"] == [
        "rule-backs",
        "survival",
        "flute",
    ]
    assert "fly_feast" not in headings
