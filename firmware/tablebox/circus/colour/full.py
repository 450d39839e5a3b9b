"""Full mode: the signs hang on the curtains, and the picture goes close to whoever is up."""

from tablebox.circus.board import START
from tablebox.circus.colour import camera, corners, curtains, figures
from tablebox.circus.colour.board import BoardGround, Plan, ground_of, plan_of
from tablebox.circus.colour.choice import draw_ghost, draw_panel, frame_choice, light_ways
from tablebox.circus.colour.magician import taunt_plate
from tablebox.circus.colour.pieces import die_image, head, tumbling_die
from tablebox.circus.colour.scenes import SCENES, draw_scene, title_colour
from tablebox.circus.magician import Spell
from tablebox.circus.views.full import LOOK_AHEAD, BoardGame, Moment
from tablebox.render.colour.canvas import TEXT, Canvas, draw
from tablebox.render.colour.groups import Piece
from tablebox.render.colour.players import bulb
from tablebox.render.colour.prompts import PROMPT, PROMPTS, as_button, draw_pause, key_of, prompt
from tablebox.render.vector.palette import INK, WHITE, YELLOW
from tablebox.seats import FAR, NEAR
from tablebox.words.text import Text

SCENE_LIGHT = "#50467d"
AT_THE_TENT = (Moment.MAGICIAN, Moment.CASTING, Moment.SPELL, Moment.CAUGHT, Moment.IN_THE_TENT)
FROM_AFAR = (Moment.PARTNER_PLACED, Moment.PROPS_LAID, Moment.SWEPT_BACK)
NOBODYS_MOMENTS = (Moment.MAGICIAN, Moment.CASTING, Moment.SPELL, Moment.PROPS_LAID)


@draw.register
def _draw_game(view: BoardGame, canvas: Canvas) -> None:
    plan = plan_of(view.board, canvas.is_wide)
    figures.draw_pairs_ahead(view, canvas)
    if not view.choice:
        curtains.draw(canvas)
        _draw_signs(view, canvas, plan)
    ground = _frame(view, canvas, plan)
    if view.moment in SCENES:
        canvas.light = SCENE_LIGHT
        draw_scene(view, canvas)
        return
    canvas.light = corners.light_at(view)
    if view.choice:
        light_ways(view.choice, canvas, ground)
    figures.draw_lying(view, canvas, ground)
    figures.draw_magician(view, canvas, ground)
    figures.draw_standing(view, canvas, ground)
    if view.choice:
        draw_ghost(view, view.choice, canvas, ground)
        draw_panel(view, view.choice, canvas, ground)


def _frame(view: BoardGame, canvas: Canvas, plan: Plan) -> BoardGround:
    if view.choice:
        return frame_choice(view, view.choice, canvas, plan)
    if view.moment in AT_THE_TENT:
        ground = camera.look_at(canvas, plan, -0.3j)
        if view.moment is Moment.MAGICIAN:
            camera.keep_in(canvas, figures.magician_box(view, ground), curtains.opening(canvas))
        return ground
    if view.moment in FROM_AFAR:
        return camera.fit_all(canvas, plan, curtains.opening(canvas))
    # It is placed before the roll for the usual walk, so that the cells lie still to be counted.
    here, cells = view.mover.cell, view.board.cells
    ahead = {view.route[0] if view.route else here}
    for _ in range(LOOK_AHEAD):
        ahead |= {successor for cell in ahead for successor in cells[cell].successors}
    ground, room = ground_of(plan, camera.CLOSE, canvas.pixels), curtains.opening(canvas)
    linked = here, *cells[here].predecessors, *cells[here].successors
    beside = sorted(linked, key=lambda cell: abs(ground.at(cell) - ground.at(here)))
    walk, near = ([camera.figure_box(ground, c) for c in each] for each in (view.route, beside))
    # A neighbour may lie at the end of a long road, so the farthest are given up first.
    nearest = (near[:count] for count in range(len(near), 0, -1))
    for boxes in ([*near, *walk, *figures.queue_boxes(view, ground)], near + walk, *nearest):
        if camera.go_close(canvas, plan, [*ahead], boxes, room):
            break
    return ground


def _draw_signs(view: BoardGame, canvas: Canvas, plan: Plan) -> None:
    depth = curtains.depth(canvas)
    for seat in view.figures:
        asked = PROMPTS[view.buttons[seat]] if seat in view.buttons else ()
        parts = _badge(view, canvas, seat), *(_key(canvas, seat, *each) for each in asked)
        room = complex(100, depth.imag if seat in (NEAR, FAR) else depth.real)
        room = room if canvas.reads_across(seat) else complex(depth.real, 100)
        canvas.put_at_seat(seat, canvas.within(canvas.along(seat, *parts), room))
    corner = complex(depth.real, 24) if canvas.is_wide else complex(30, depth.imag)
    if view.moment not in (*SCENES, *FROM_AFAR):
        corners.draw_map(view, canvas, plan)
        corners.draw_moon(view, canvas)
    if view.taunt:
        taunt = taunt_plate(canvas, view.taunt, 26 if canvas.is_wide else 40)
        room = corner + 8j if canvas.is_wide else corner
        canvas.put_in_corner(canvas.within(taunt, room), 1 - 1j, 1 + 1j, -1 + 1j)
    if thing := _die(view, canvas) or _news(view, canvas):
        canvas.put_in_corner(canvas.within(thing, corner), 1 + 1j, -1 + 1j)
    if view.moment in FROM_AFAR:
        words = canvas.text(view.title or "", TEXT, title_colour(view))
        canvas.put_in_corner(canvas.within(canvas.plate(words, margin=0.5), corner), -1 - 1j)
    draw_pause(view, canvas)


def _news(view: BoardGame, canvas: Canvas) -> Piece | None:
    if view.moment is Moment.MAGICIAN and not view.taunt:
        return canvas.plate(canvas.text(view.title or "", colour=title_colour(view)), margin=0.5)
    for seat, words in view.news if view.moment not in SCENES else ():
        told = head(canvas, view.figures[seat].pair, 8), canvas.text(words, width=25, lines=2)
        return canvas.plate(canvas.column(*told, gap=0), YELLOW, 0.5)
    return None


def _key(canvas: Canvas, seat: int, icon: str, words: Text | None) -> Piece:
    """Draws the prompt that tells a seat what its button does, no wider than a curtain."""
    if canvas.reads_across(seat) or not (canvas.is_wide and words):
        return prompt(canvas, seat, icon, words)
    label = canvas.text(words, colour=WHITE, width=25)
    plate = canvas.plate(
        canvas.column(key_of(canvas, seat), canvas.art(icon, 7), label, gap=0), PROMPT, 0.5
    )
    return as_button(plate, seat, icon)


def _badge(view: BoardGame, canvas: Canvas, seat: int) -> Piece:
    """Draws a seat's badge, which shows its pair, its cell and the prop that it carries.

    The mover's badge is lit. When the view has a title, it shows that beside the pair instead.
    """
    figure, moves = view.figures[seat], seat == view.turn and view.moment not in NOBODYS_MOMENTS
    has_words, face = canvas.is_wide or canvas.reads_across(seat), head(canvas, figure.pair, 8)
    if moves and view.title and has_words and view.moment not in (*SCENES, *FROM_AFAR):
        title = canvas.text(view.title, colour=title_colour(view))
        return canvas.plate(canvas.along(seat, face, title), YELLOW, 0.6)
    if has_words and START < figure.cell < view.board.entrance:
        cell = canvas.text(view.name_of(figure.cell), colour=INK if moves else WHITE)
        face = canvas.row(face, cell)
    has_prop = figure.has_prop and figure.token is not None
    marks = [
        canvas.art("crown", 5.5) if seat == view.leader else None,
        canvas.art("bot", 5.5) if figure.is_bot else None,
        bulb(canvas, seat, 5.5),
        figures.prop_image(view, canvas, figure.token or 0, 5.5) if has_prop else None,
    ]
    line = canvas.row if has_words else canvas.column
    content = canvas.along(seat, face, line(*marks, gap=0.3) if any(marks) else None)
    return canvas.plate(content, YELLOW if moves else PROMPT, 0.9)


def _die(view: BoardGame, canvas: Canvas) -> Piece | None:
    size = 20 if canvas.is_wide else 15
    if view.moment is Moment.TUMBLING:
        return tumbling_die(canvas, size)
    if view.moment in (Moment.WALKING, Moment.SWEPT_BACK) and view.rolled:
        return die_image(canvas, view.rolled, size, isinstance(view.rolled, Spell))
    return None
