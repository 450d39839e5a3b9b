"""Stickers, the evening's podium, the recap at Off, and the hall of fame's pages."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops

from tablebox.badges import Badge
from tablebox.home.fame import trophies
from tablebox.lifecycle.evening import tributes
from tablebox.lifecycle.stickers import careers
from tablebox.render.pixels.sprites import icon
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.settings import Settings
from tablebox.sound.clips import lengths
from tablebox.sound.speaker import VOICE
from tablebox.storage.declared import Entrant, Result
from tablebox.units import MS, SECOND
from tablebox.views.fame import PersonPage, Podium, Tribute
from tablebox.views.symbols import Sticker
from tests.explorer.truth import is_true_of_her
from tests.listening import Ear
from tests.looking import finds, watch
from tests.our_games import OUR_MODES
from tests.stored import LONG_RECORD, game_of, with_results

CAT, OWL, FROG, MUM = Badge.CAT, Badge.OWL, Badge.FROG, Badge.MUM
WON, LOST = game_of("full", CAT, OWL), game_of("full", OWL, CAT)


def stickers(results, badge=CAT):
    return {*careers(results, OUR_MODES)[badge].stickers} if results else set()


@pytest.mark.parametrize(
    ("sticker", "results"),
    [
        (Sticker.TICKET, [LOST]),
        (
            Sticker.FRIENDS,
            [game_of("full", OWL, CAT, FROG, None), game_of("full", OWL, CAT, FROG, MUM)],
        ),
        (Sticker.KITE, [LOST] * 10),
        (Sticker.RAINBOW, [game_of(mode, OWL, CAT) for mode in OUR_MODES]),
        (Sticker.LIGHTNING, [game_of("dealer", OWL, CAT, reaction=ms * MS) for ms in (450, 449)]),
        (Sticker.MOUNTAIN, [*[LOST] * 4, WON, *[LOST] * 5]),
        (Sticker.CAKE, [LOST] * 50),
        (Sticker.MEDAL, [LOST, WON]),
        (Sticker.COG, [WON, game_of("full", None, CAT), game_of("full", CAT, None)]),
        (Sticker.FLAME, [WON, WON, LOST, WON, WON, game_of("full", OWL, FROG), WON]),
        (
            Sticker.KEY,
            [game_of(mode, *both) for both in ((OWL, CAT), (CAT, OWL)) for mode in OUR_MODES],
        ),
        (Sticker.DIAMOND, [LOST, WON] * 10),
    ],
)
def test_each_sticker_comes_with_the_game_that_earns_it(sticker, results):
    assert (sticker in stickers(results[:-1]), sticker in stickers(results)) == (False, True)


def test_somebody_who_never_wins_can_earn_over_half_of_them():
    lost = [game_of(mode, OWL, CAT, FROG, MUM, reaction=MS) for mode in OUR_MODES * 13]
    assert (len(stickers(lost)), len(Sticker)) == (7, 12)


def test_no_sticker_looks_like_another_or_like_a_badge():
    pictures = [icon(each, 2) for each in (*Sticker, *Badge)]
    pairs = [two for two in combinations(pictures, 2) if two[0] in pictures[: len(Sticker)]]
    assert min(ImageChops.logical_xor(*two).histogram()[255] for two in pairs) >= 40


@st.composite
def games(draw, people=(CAT, OWL, FROG, MUM, None)):
    who = draw(st.lists(st.sampled_from(people), min_size=2, max_size=4, unique=True))
    scores, times = st.none() | st.integers(0, 3), st.none() | st.sampled_from([300 * MS, 600 * MS])
    first, *rest = (Entrant(n, each, draw(scores), draw(times)) for n, each in enumerate(who, 1))
    return Result(draw(st.sampled_from(OUR_MODES)), first, tuple(rest))


@given(st.lists(games(), max_size=12), st.lists(games(), min_size=1, max_size=4))
def test_the_recap_has_something_true_and_different_for_everybody(earlier, tonight):
    told = tributes(tonight, [*earlier, *tonight], trophies())
    played = {each.badge for game in tonight for each in game.entrants} - {None}
    assert sorted(badge for badge, *_ in told) == sorted(played)
    assert len({claim[1:] for claim in told}) == len(told)
    assert all(is_true_of_her(*claim, tonight, [*earlier, *tonight]) for claim in told)


def referee(power_on, winners, **options):
    table, robots = power_on(Settings(language="en"), speaker=True, **options)
    robots.choose("Referee")
    robots.join(SEATS)
    for winner in winners:
        table.wait_for(lambda: table.screen.buttons)
        table.tap(NEAR)
        table.wait_for(lambda: table.screen.on_pause)
        robots.score_round(winner, 11)
        table.wait_for(robots.is_at_the_end)
    return table, robots


def test_a_new_sticker_is_on_the_last_screen_once_and_goes_with_an_undo(power_on):
    table, robots = referee(power_on, [LEFT])
    assert table.screen.stickers == {
        Sticker.MEDAL: (LEFT,),
        Sticker.FRIENDS: SEATS,
        Sticker.TICKET: SEATS,
    }
    assert finds(table.bench.oled.glass(), icon(Sticker.MEDAL, 2))
    assert "The rabbit gets a sticker: The first win!" in Ear(table).listen()
    robots.choose("Undo")
    table.tap(FAR, NEAR)
    assert careers(table.box.stage.memory.results(), OUR_MODES) == {}
    table, _ = referee(power_on, [LEFT, LEFT])
    assert table.screen.stickers == {}


def test_between_games_the_podium_shows_the_evening_and_takes_no_press(power_on):
    table, robots = referee(power_on, [FAR, LEFT, FAR])
    (ear := Ear(table)).listen()
    table.tap(NEAR)
    assert [(place.badge, place.wins) for place in table.screen.places[:2]] == [
        (OWL, 2),
        (Badge.RABBIT, 1),
    ]
    glass = table.bench.oled.glass()
    assert (
        finds(glass, icon(OWL, 2))[1]
        < finds(glass, icon(Badge.RABBIT, 2))[1]
        < finds(glass, icon(CAT, 2))[1]
    )
    table.wait_for(lambda: robots.sees("Slap!"), 4 * SECOND)
    assert "The owl is in the lead!" in ear.listen()


def test_a_change_of_players_outlasts_a_power_cut_at_the_podium(power_on):
    table, robots = referee(power_on, [FAR, LEFT])
    robots.join([LEFT, RIGHT])
    assert isinstance(table.screen, Podium)
    table, robots = power_on(store=table.store)
    robots.choose("Referee")
    assert {*table.screen.marks} == {LEFT, RIGHT}


def switch_off(table, robots):
    table.tap(FAR)
    table.wait_for(lambda: table.screen.menu)
    robots.choose_by_hold("Off")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_recap_is_short_is_heard_whole_and_comes_after_the_saves(power_on, language):
    table, robots = referee(power_on, [FAR, LEFT, FAR])
    table.box.stage.memory.prefer(language=language)
    table.delays["disk"] = SECOND
    shown = watch(
        table,
        lambda: (
            isinstance(table.screen, Tribute) and (table.screen.badge, table.box.stage.is_saved)
        ),
    )
    switch_off(table, robots)
    table.wait_for(lambda: isinstance(table.screen, Tribute))
    began = table.now
    table.wait_for(lambda: robots.sees("Bye!"))
    assert ([each for each in shown if each][-1], len({*shown})) == ((OWL, True), 5)
    assert table.now - began < 15 * SECOND
    clips = [each for each in table.tape.channels[VOICE] if began < each.start < table.now - MS]
    assert all(each.end - each.start == lengths()[each.clip] for each in clips)


def test_sixteen_people_fit_in_it_too_and_any_press_skips_it(power_on):
    for skips in (False, True):
        table, robots = power_on()
        for badge in Badge:
            table.box.stage.memory.record.add(game_of("full", badge, None))
        robots.choose_by_hold("Off")
        table.tap(*[RIGHT] * skips)
        table.wait_for(
            lambda robots=robots: robots.sees("Bye!"), 100 * MS if skips else 15 * SECOND
        )


def test_the_hall_of_fame_has_a_podium_for_each_game_and_a_page_for_each_person(power_on):
    table, robots = power_on(store=with_results(LONG_RECORD))
    robots.choose("Winners")
    pages = []
    for _ in range(table.screen.menu.total):
        pages.append(table.screen)
        table.tap(RIGHT)
    podiums = {page.title.en: page.places[0][::2] for page in pages if isinstance(page, Podium)}
    assert podiums == {"Gobbit": (CAT, 24), "Circus": (CAT, 24)}
    cat, owl, *others = (page for page in pages if isinstance(page, PersonPage))
    assert [fact.en for fact in cat.facts] == [
        "Games: 53",
        "Wins: 48",
        "In a row: 48",
        "Record: 388 ms",
    ]
    assert (len(cat.stickers), owl.wins, len(others)) == (12, 5, 2)
    robots.choose("Cat")
    for sticker in cat.stickers:
        while getattr(table.screen, "picture", None) is not sticker:
            table.tap(NEAR)
        assert finds(table.bench.oled.glass(), icon(sticker, 4))
