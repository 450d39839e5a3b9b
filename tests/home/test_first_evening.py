"""A family's first evening: what each is called, and the last screen."""

from tablebox.circus.boardfile import built_in_board, load_board
from tablebox.circus.playout import takes_too_long
from tablebox.gobbit.views.dealer import DeedResult, LiveTable
from tablebox.render.oled.canvas import Canvas
from tablebox.render.pixels.sprites import icon
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.settings import Settings
from tablebox.units import MS, SECOND
from tablebox.views.base import Action
from tests.listening import Ear
from tests.looking import finds


def test_g51_she_has_a_head_start_at_the_first_card_and_her_first_mistake_costs_two(power_on):
    table, robots = power_on(seed=1)
    robots.choose("Dealer")
    robots.join([NEAR, FAR])
    robots.give_help(NEAR)
    robots.start()
    table.wait_for(
        lambda: isinstance(table.screen, LiveTable) and len(table.screen.table.tops) == 1
    )
    assert table.screen.head_starts[NEAR] > SECOND
    table.slap(NEAR, 400 * MS)
    table.wait_for(lambda: isinstance(table.screen, DeedResult))
    assert table.screen.deed.moved == 2


def test_one_who_is_alone_with_a_bot_can_say_yes_to_help(power_on):
    table, robots = power_on(seed=1)
    robots.choose("Dealer")
    robots.join([NEAR], bots={FAR: 9})
    robots.start()
    robots.play_dealer([NEAR], robots.is_at_the_end)
    table.tap(NEAR)
    assert robots.sees("A head start")
    table.hold(NEAR)
    table.wait_for(lambda: isinstance(table.screen, LiveTable))
    assert table.screen.head_starts[NEAR] > 0


def test_a_board_that_would_take_hours_is_declined(power_on, tmp_path):
    loops = "".join(
        f"{name} = {{ from = {at}, to = {at + 2}, cells = 1, dots = [1] }}\n"
        for name, at in zip("ABCD", (14, 29, 44, 59), strict=True)
    )
    harsh = 'ring = 3\ndie = [1, 2, 3, 4, "M", "M"]\nspell_die = ["sad"]\n'
    (path := tmp_path / "sparse.toml").write_text(f"light = 75\n{harsh}[dark]\n{loops}")
    assert load_board(path).most_players == 3
    assert not any(takes_too_long(built_in_board(), players) for players in (2, 3, 4))
    _, robots = power_on(boards_folder=tmp_path)
    robots.choose("Full circus")
    robots.join([NEAR, LEFT, FAR])
    robots.choose("Board")
    robots.start()
    assert robots.sees("Too long")


def test_in_full_circus_the_voice_never_calls_anybody_by_her_badge(power_on):
    table, robots = power_on(Settings(language="en"), mode="full", speaker=True, seed=1)
    ear = Ear(table)
    robots.play_full(SEATS, lambda: robots.sees("Play on?"))
    table.tap(FAR)
    table.wait_for(robots.is_at_the_end)
    ending = ear.listen()
    assert f"The {table.screen.faces[table.screen.winner]} is the winner" in ending
    assert not [name for name in ("cat", "rabbit", "owl", "frog") if f"The {name}" in ear.so_far]


def test_a_fork_offers_the_way_to_her_own_partner_first(power_on):
    def is_at_her_fork():
        choice = robots.asked(Action.CHOOSE) and table.screen.choice
        cells, partner = table.screen.board.cells, table.screen.mover.partner
        ways = [way for way in choice.ways if way.symbol == "moon"] if choice and partner else []
        return any(cells[way.cells[0]].loop == cells[partner].loop for way in ways)

    table, robots = power_on(mode="full", seed=1)
    robots.play_full(SEATS, is_at_her_fork)
    assert (table.screen.choice.lit, table.screen.choice.way.symbol) == (0, "moon")


def test_the_last_screen_has_everybodys_score_large_beside_her_badge(power_on):
    table, robots = power_on(mode="referee")
    for seat, chameleons in ((NEAR, 6), (LEFT, 3), (RIGHT, 1), (FAR, 11)):
        robots.score_round(seat, chameleons)
        table.wait(SECOND)
    table.wait_for(robots.is_at_the_end)
    for seat, score in ((NEAR, "7"), (LEFT, "4"), (RIGHT, "2")):
        glass = table.bench.oled.glass()
        left, top = finds(glass, icon(table.box.stage.players[seat].badge, 2))
        assert finds(glass.crop((left, top, left + 32, top + 18)), Canvas("ru").large([score], 0))
