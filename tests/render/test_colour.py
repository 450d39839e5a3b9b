"""Checks of the colour screen that need no reference picture."""

import random
from contextlib import closing
from dataclasses import replace
from itertools import combinations, product

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat

from tablebox.badges import FIRST_SEATING, Badge
from tablebox.circus.magician import Pair, Spell
from tablebox.circus.views.full import BoardGame, Moment
from tablebox.gobbit.cards import ALL_CARDS, Colour, Creature, Face
from tablebox.gobbit.colour.cards import card_image
from tablebox.gobbit.views.dealer import DeedResult
from tablebox.home import games
from tablebox.render.colour import cache
from tablebox.render.colour.canvas import draw
from tablebox.render.colour.frame import compose
from tablebox.render.colour.groups import as_image
from tablebox.render.colour.projector import FRAME, Projector
from tablebox.render.vector.drawings import drawings
from tablebox.units import SECOND
from tablebox.views.base import Action, Identity, Scene, Splash, first_players
from tablebox.views.common import Passage
from tablebox.views.symbols import Sticker, Symbol
from tablebox.words.text import UserText
from tests.kinds import all_views
from tests.pictures.scenes import Studio
from tests.pictures.tour import every_view

games.load("colour")

SIZES = [(480, 480), (800, 480), (640, 480), (480, 800)]
# How each kind of colour blindness mixes red, green and blue, roughly.
EYES = {
    "protan": (0.57, 0.43, 0, 0, 0.56, 0.44, 0, 0, 0, 0.24, 0.76, 0),
    "deutan": (0.63, 0.37, 0, 0, 0.7, 0.3, 0, 0, 0, 0.3, 0.7, 0),
    "tritan": (0.95, 0.05, 0, 0, 0, 0.43, 0.57, 0, 0, 0.48, 0.52, 0),
}


def image_of(surface):
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def finished(projector):
    while not projector.is_complete:
        projector.work()
    return image_of(projector.picture)


def signs(canvas):
    for sprite in canvas.sprites:
        if sprite.is_sign:
            size = canvas.extent(sprite.image)
            corner = sprite.centre - size / 2
            yield pygame.FRect(corner.real, corner.imag, size.real, size.imag).inflate(-0.6, -0.6)


@pytest.mark.parametrize("view", sorted(all_views(), key=str))
def test_the_colour_screen_has_a_drawing_for_every_view(view):
    assert draw.dispatch(view) is not draw.dispatch(object)


def test_every_symbol_is_drawn():
    assert {*Symbol, *Sticker, *Badge, *Pair, *Spell} <= set(drawings())


@pytest.mark.slow
def test_on_every_screen_no_sign_is_cropped_or_covers_another_and_words_are_large():
    faults = set()
    named = {s: Identity(b, UserText("Бабушка"), s % 2 == 0) for s, b in FIRST_SEATING.items()}
    for size, flat in product(SIZES, (False, True)):
        for view, language in product(every_view(), ("ru", "en")):
            players = named if language == "ru" else first_players()
            canvas = compose(Scene(view, language, lies_flat=flat, players=players), size)
            half, where = canvas.half, (size, flat, type(view).__name__)
            safe = pygame.FRect(-half.real, -half.imag, 2 * half.real, 2 * half.imag)
            rects = list(signs(canvas))
            if not all(map(safe.contains, rects)):
                faults.add(("cropped", *where))
            if any(one.colliderect(other) for one, other in combinations(rects, 2)):
                faults.add(("covered", *where))
            if size == (800, 480) and not isinstance(view, Passage):
                faults |= {("small", *where, text) for tall, text in canvas.text_sizes if tall < 5}
    assert sorted(faults) == []


def test_redrawing_what_moved_gives_the_same_picture_as_redrawing_all_and_then_it_rests():
    projector, now, views = Projector((400, 240)), 0, every_view()
    on_a_board = [view for view in views if isinstance(view, BoardGame)]
    for view in random.Random(1).sample(views, 50) + on_a_board[:50]:
        projector.show(Scene(view), now)
        finished(projector)
        began = now
        while (due := projector.next_frame_at(now)) is not None:
            projector.advance(now := max(due, now + 5 * FRAME))
        assert now - began < 4 * SECOND
        assert projector.advance(now + SECOND) == []
        (afresh := Projector((400, 240))).show(Scene(view), 0)
        afresh.advance(9 * SECOND)
        assert finished(projector) == finished(afresh), view


@pytest.mark.parametrize("eye", EYES)
def test_the_three_colours_stay_apart_for_the_colour_blind(eye):
    for creature in Creature:
        cards = [image_of(card_image(Face(creature, (colour,)), 100)) for colour in Colour]
        for one, other in combinations((each.convert("RGB", EYES[eye]) for each in cards), 2):
            assert max(ImageStat.Stat(ImageChops.difference(one, other)).mean) > 30


def test_every_card_looks_different_even_in_grey():
    faces = {card.face for card in ALL_CARDS}
    cards = [image_of(card_image(face, 60)).convert("L") for face in faces]
    assert (
        min(ImageStat.Stat(ImageChops.difference(*two)).mean[0] for two in combinations(cards, 2))
        > 8
    )


def test_a_menus_arrows_point_left_and_right_on_a_screen_that_lies_flat():
    view = next(view for view in every_view() if Action.PREVIOUS in view.buttons.values())

    def arrows(flat):
        sprites = compose(Scene(view, lies_flat=flat), (800, 480)).sprites
        return [
            image_of(as_image(sprite.image)) for sprite in sprites if abs(sprite.centre.real) > 60
        ]

    assert len(arrows(True)) == 2
    assert arrows(True) == arrows(False)


def test_no_drawing_uses_what_sdl_drops_in_silence():
    dropped = {"clipPath", "mask", "filter", "pattern", "image", "text", "clip-path"}
    for name, group in drawings().items():
        used = {word for element in group.iter() for word in (element.tag, *element.attrib)}
        assert used.isdisjoint(dropped), name


def test_a_pressed_buttons_bar_comes_and_goes_and_changes_nothing_else():
    projector, view = Projector((480, 480)), every_view()[0]
    for touches in ({}, {1: 0.0}, {1: 0.5, 2: 0.0}, {2: 0.0}, {}):
        fresh = Projector((480, 480))
        for each in (projector, fresh):
            each.show(Scene(view, touches=touches), 0)
        assert finished(projector) == finished(fresh)


def test_every_kind_of_view_passes_on_what_its_mode_says_is_coming():
    for view in {type(view): view for view in every_view()}.values():
        assert Splash() in [*replace(view, upcoming=(Splash(),)).what_follows()], type(view)


def test_a_less_likely_view_never_pushes_a_likelier_one_out_of_the_cache(monkeypatch):
    projector, views = Projector((480, 480)), every_view()
    turn = next(view for view in views if getattr(view, "moment", None) is Moment.TURN)
    cache.images.clear()
    projector.show(Scene(Splash(upcoming=(turn, *views[::9]))), 0)
    while projector.has_work:
        projector.work()
    monkeypatch.delattr(pygame.image, "load_sized_svg")
    projector.show(Scene(turn), SECOND)
    assert projector.is_complete


def test_a_view_that_was_drawn_ahead_is_whole_at_once_and_needs_no_drawing(monkeypatch):
    projector, views = Projector((800, 480)), every_view()
    turn = next(view for view in views if getattr(view, "moment", None) is Moment.TURN)
    cache.images.clear()
    projector.show(Scene(Splash(upcoming=(turn,))), 0)
    assert not projector.is_complete
    steps = 0
    while projector.has_work:
        projector.work()
        steps += 1
    assert steps > 100
    monkeypatch.delattr(pygame.image, "load_sized_svg")
    projector.show(Scene(turn), SECOND)
    assert projector.is_complete


def test_a_slaps_verdict_is_drawn_while_the_table_is_still_live(monkeypatch, tmp_path):
    with closing(Studio("en", tmp_path)) as studio:
        table, _ = studio.deal({1: "red snake", 3: "red chameleon"})
        live = table.box.outputs.scene
        studio.slaps((1, 400))
        studio.wait_for(DeedResult)
        verdict = table.box.outputs.scene
    projector = Projector((800, 480))
    cache.images.clear()
    projector.show(live, 0)
    while projector.has_work:
        projector.work()
    monkeypatch.delattr(pygame.image, "load_sized_svg")
    assert projector.show(verdict, SECOND)
