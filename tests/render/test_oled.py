"""Checks of the OLED and the die that need no reference picture."""

from dataclasses import replace
from itertools import combinations, permutations, product

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from tablebox.badges import Badge
from tablebox.circus.boardfile import built_in_board
from tablebox.circus.magician import Pair, Spell
from tablebox.circus.views.companion import DiceAndRing
from tablebox.circus.views.full import BoardGame, Figure, Moment
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.errors import printable
from tablebox.gobbit.cards import ALL_CARDS, Back, Card
from tablebox.gobbit.head_starts import CountedRace
from tablebox.gobbit.oled.cards import card_image
from tablebox.gobbit.round import Round
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.gobbit.views.races import PastRace, RaceResult
from tablebox.menus.menus import assign_buttons
from tablebox.render.die import draw_face
from tablebox.render.oled.canvas import HEIGHT, WIDTH, Canvas, draw
from tablebox.render.oled.frame import render
from tablebox.render.pixels.font import can_letter, lettering, wrap
from tablebox.render.pixels.sprites import sheet, turned
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.slaps.contact import Press
from tablebox.slaps.races import Race
from tablebox.units import MS
from tablebox.views.base import PAUSE, Action, DieFace, Position, Scene, first_players
from tablebox.views.common import Ending, Mark, MenuEntry, Standings
from tablebox.views.symbols import Sticker, Symbol
from tablebox.words.text import Text, UserText, translate
from tests.kinds import all_views
from tests.pictures.tour import every_view


class Proofreader(Canvas):
    """Notes whatever is drawn off the glass or over something else, or has no letters."""

    def __init__(self, language):
        super().__init__(language)
        self.faults = []

    def translate(self, words):
        text = super().translate(words)
        if not can_letter(text.replace("\n", "")):
            self.faults.append(f"no letters for {text!r}")
        return text

    def paragraph(self, words, width, most_lines, gap=2):
        lines = wrap(text := self.translate(words), width)
        if len(lines) > most_lines:
            self.faults.append(f"cut short: {words}")
        if " ".join(lines).split() != text.split():
            self.faults.append(f"a word is broken: {words}")
        return super().paragraph(words, width, most_lines, gap)

    def paste(self, image, left, top):
        layer = Image.new("1", (WIDTH, HEIGHT))
        layer.paste(image, (left, top))
        if layer.histogram()[255] < image.histogram()[255]:
            self.faults.append(f"cut off at {left}, {top}")
        if ImageChops.logical_and(layer, self.image).getbbox():
            self.faults.append(f"overlap at {left}, {top}")
        super().paste(image, left, top)


def test_each_pair_is_told_of_its_partner_on_any_side():
    view = next(v for v in every_view() if getattr(v, "moment", None) is Moment.PARTNER_PLACED)
    for seat, pair, by_hand, language in product(view.figures, Pair, (False, True), ("ru", "en")):
        figures = {**view.figures, seat: view.mover._replace(pair=pair)}
        told = replace(view, turn=seat, figures=figures, is_laid_out_by_hand=by_hand)
        draw(told, canvas := Proofreader(language))
        assert canvas.faults == [], (seat, pair, language)


def test_a_long_evening_meets_every_view_and_each_fits_in_both_languages():
    faults = []
    for view, language in product(every_view(), ("ru", "en")):
        draw(view, canvas := Proofreader(language))
        assert canvas.image.getbbox()
        faults += [(fault, language, view) for fault in canvas.faults]
    assert faults == []
    toured = "tablebox.views.", "tablebox.gobbit.", "tablebox.circus."  # a new game need not be
    unmet = all_views() - {type(view) for view in every_view()}
    assert [view for view in unmet if view.__module__.startswith(toured)] == []


@pytest.mark.parametrize("view", sorted(all_views(), key=str))
def test_the_oled_has_a_drawing_for_every_view(view):
    assert draw.dispatch(view) is not draw.dispatch(object)


@pytest.mark.parametrize("symbol", [*Symbol, *Badge, *Sticker])
def test_every_symbol_is_drawn(symbol):
    assert symbol in {**sheet("icons"), **sheet("pictures"), **sheet("die")}


def pixels(view):
    return render(Scene(view, "en")).tobytes()


def all_differ(views):
    pictures = list(map(pixels, views))
    return len(set(pictures)) == len(pictures)


def test_every_card_on_every_side_makes_a_different_table():
    def table(seat, face):
        decks = dict.fromkeys(SEATS, ALL_CARDS[:1])
        piles = {seat: [Card(face, Back.FLUTE)]}
        return LiveTable(Round.arrange(decks, piles).table(), frozenset(), {})

    assert all_differ(table(*each) for each in product(SEATS, {each.face for each in ALL_CARDS}))


def test_every_order_of_hands_looks_different():
    orders = (order for hands in (1, 2, 3, 4) for order in permutations(SEATS, hands))
    races = [
        CountedRace(tuple(Press(n * MS, seat) for n, seat in enumerate(each))) for each in orders
    ]
    assert all_differ(RaceResult(race, time_left=left) for race in races for left in (0, 1))


@pytest.mark.parametrize("ring", range(2, 13))
def test_every_place_of_the_magician_looks_different(ring):
    assert all_differ(
        DiceAndRing(ring, n, (), frozenset(), None, buttons={NEAR: Action.ROLL})
        for n in range(ring)
    )
    board = msgspec.structs.replace(built_in_board(), ring=max(ring, 4))
    figures = {NEAR: Figure(Pair.LION, 0, None, False, None, False, False)}
    assert all_differ(
        BoardGame(board, figures, NEAR, frozenset(), n, Moment.MAGICIAN, Text(""))
        for n in range(ring)
    )


@pytest.mark.parametrize(("seat", "degrees"), [(LEFT, 90), (FAR, 180), (RIGHT, 270)])
def test_what_is_meant_for_a_seat_reads_upright_from_there(seat, degrees):
    def seen_from(seat, degrees):
        """Seats run clockwise, so turning the box back anticlockwise brings one to the front."""
        view = Standings(Text(""), {seat: Mark(Symbol.STAR, 47)})
        image = render(Scene(view)).rotate(degrees, expand=True)
        assert image.getbbox()[1] > image.height // 2
        return image.crop(image.getbbox()).tobytes()

    assert seen_from(seat, degrees) == seen_from(NEAR, 0)


@given(st.text(max_size=40) | st.sampled_from(["A<3", "<hand>", "{0}", "a\nb", "ß" * 40]))
def test_a_users_text_is_only_ever_lettered(name):
    for view in (
        MenuEntry(CircusSymbol.MAP, UserText(name), UserText(name)),
        Standings(UserText(name), {}),
    ):
        assert len(pixels(view)) == WIDTH * HEIGHT // 8
    assert translate(Text("[{}]").format(UserText(name)), "en") == f"[{printable(name)}]"


def test_a_name_that_looks_like_markup_is_shown_letter_for_letter():
    image = render(Scene(Standings(UserText("A<3 <hand>"), {})))
    assert image.crop(image.getbbox()).tobytes() == lettering("A<3 <hand>", 2).tobytes()


def pixels_apart(one, other):
    return min(ImageChops.logical_xor(turned(one, seat), other).histogram()[255] for seat in SEATS)


def test_no_card_looks_like_another_from_any_side():
    cards = map(card_image, {card.face for card in ALL_CARDS})
    assert min(pixels_apart(*two) for two in combinations(cards, 2)) >= 60


def test_no_face_of_the_dice_looks_like_another_from_any_side():
    faces = (draw_face(DieFace(name)) for name in {*Pair, *Spell, *"m123456789"})
    assert min(pixels_apart(*two) for two in combinations(faces, 2)) >= 4


def test_every_letter_of_both_alphabets_has_its_own_drawing():
    for alphabet in ("abcdefghijklmnopqrstuvwxyz", "абвгдежзийклмнопрстуфхцчшщъыьэюя"):
        assert can_letter(alphabet)
        drawings = {(lettering(letter).size, lettering(letter).tobytes()) for letter in alphabet}
        assert len(drawings) == len(alphabet)


def test_wrapping_loses_nothing_and_breaks_a_word_only_when_it_must():
    assert wrap("one two " + "x" * 12, 40) == ["one two", "xxxxxx", "xxxxxx"]


def test_accents_and_other_alphabets_do_not_become_question_marks():
    assert can_letter("Café & Їжак № 1, Ґедзь, Łódź")
    assert lettering("Мои\u0306").tobytes() == lettering("Мой").tobytes()


def test_the_last_screen_fits_whoever_wins():
    faults = []
    shown = [view for view in every_view() if isinstance(view, Ending) and view.buttons]
    for view, winner, language in product(shown, SEATS, ("ru", "en")):
        faces = dict.fromkeys(SEATS, view.faces[view.winner])
        scores = dict.fromkeys(SEATS, 28) if view.scores else {}
        draw(
            replace(view, winner=winner, faces=faces, scores=scores),
            canvas := Proofreader(language),
        )
        faults += [(fault, language, winner) for fault in canvas.faults]
    assert faults == []


@pytest.mark.parametrize("language", ["ru", "en"])
def test_no_mark_of_any_race_prints_over_another(language):
    faults, slapping = set(), dict.fromkeys(SEATS, Action.SLAP)
    orders = [order for hands in (1, 2, 3, 4) for order in permutations(SEATS, hands)]
    for order, gap in product(orders, (0, MS // 5, 25 * MS)):
        race = CountedRace(tuple(Press(n * gap, seat) for n, seat in enumerate(order)))
        if race.tie and len(order) > 2:
            race = CountedRace((*race.presses[:2], *(Press(MS, seat) for seat in order[2:])))
        view = RaceResult(race, buttons=slapping, on_pause=PAUSE, not_counted=frozenset(order))
        between = replace(view, scores=dict.fromkeys(SEATS, 48))
        for each in (
            replace(view, time_left=6, before=Race(tuple(Press(0, seat) for seat in SEATS))),
            between,
            replace(between, in_doubt=order[-1]),
        ):
            draw(each, canvas := Proofreader(language))
            faults |= {(fault, order, gap, each.time_left) for fault in canvas.faults}
    assert sorted(faults) == []


@pytest.mark.parametrize("language", ["ru", "en"])
def test_no_word_of_a_head_start_prints_over_anything(language):
    faults, slapping = set(), dict.fromkeys(SEATS, Action.SLAP)
    for order in (order for hands in (2, 3, 4) for order in permutations(SEATS, hands)):
        for gap, lead in (MS // 5, 600 * MS), (288 * MS, 300 * MS), (288 * MS, 1000 * MS):
            presses = [Press(n * gap, seat) for n, seat in enumerate(order)]
            race = CountedRace.of(presses, {order[-1]: lead})
            players = {
                s: who._replace(is_helped=s == order[-1]) for s, who in first_players().items()
            }
            view = RaceResult(race, buttons=slapping, on_pause=PAUSE)
            past = PastRace(race, Position(10, 10), buttons=assign_buttons(Action, ()))
            for each in (
                replace(view, time_left=6),
                replace(view, scores=dict.fromkeys(SEATS, 48)),
                past,
            ):
                (canvas := Proofreader(language)).players = players
                draw(each, canvas)
                kind = type(each).__name__, getattr(each, "time_left", 0)
                faults |= {(fault, kind, tuple(race.order), gap) for fault in canvas.faults}
    assert sorted(faults) == []
