"""Pads, encoders and other keys in the window, on SDL's virtual joysticks."""

import ctypes
from contextlib import closing
from ctypes import c_char_p, c_int16, c_uint16, c_uint32, c_void_p
from itertools import product

import pygame
import pytest

from tablebox.seats import SEATS
from tablebox.settings import Settings
from tablebox.simulator.keys import MODIFIER_KEYS
from tablebox.simulator.window import Window
from tests.simulator.test_fingers import key_down

GAMEPAD, STICK, TRIGGER, END = 1, 0, 4, 32767
UP, RIGHT = 1, 2  # SDL's bits for a D-pad
UNKNOWN, NOBODY = 0, set()


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((n, c_uint16) for n in ("version", "type", "axes", "buttons", "hats")),
        *((n, c_uint16) for n in ("vendor", "product", "padding")),
        ("masks", c_uint32 * 2),
        ("name", c_char_p),
        ("callbacks", c_void_p * 7),
    )


class Laptop:
    def __init__(self, folder):
        self.folder, self.window = folder, None
        self.start()

    def start(self):
        self.close()
        (screens := self.folder / "screens").mkdir(exist_ok=True)
        self.window = Window(Settings(), screens, self.folder)
        self.sdl, self.is_open = self.window._glass._sdl, True
        self.sdl.SDL_JoystickOpen.restype = c_void_p

    def close(self):
        if self.window:
            self.window.close()

    @property
    def labels(self):
        return list(self.window.panes.labels.values())

    def pump(self):
        """Gives the seats that are down."""
        for event in pygame.event.get():
            self.is_open &= self.window.handle(event)
        return self.window.bench.held

    def key(self, place, key=0, held=0):
        def move(is_down):
            up = pygame.event.Event(pygame.KEYUP, scancode=place)
            event = key_down(place, key, held | MODIFIER_KEYS.get(place, 0)) if is_down else up
            self.is_open &= self.window.handle(event)

        return move

    def press(self, *controls):
        """Presses these together, lets them go in the same order, and gives the seats."""
        seats = set()
        for is_down, control in product((True, False), controls):
            control(is_down)
            seats |= self.pump()
        assert not self.pump()
        return seats

    def set_up(self, *controls):
        f2 = self.key(pygame.KSCAN_F2, pygame.K_F2)
        return [self.press(control or f2) for control in (f2, *controls)]


class Pad:
    def __init__(self, laptop, make=1, kind=GAMEPAD):
        self.laptop, self.make, self.kind = laptop, make, kind
        self.wake()

    def wake(self, before_it_is_heard=lambda: None):
        sdl, what = (
            self.laptop.sdl,
            Description(1, self.kind, 6, 20, 1, 0x1209, self.make, name=b"pad"),
        )
        self.handle = c_void_p(
            sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(what)))
        )
        before_it_is_heard()
        self.laptop.pump()

    def sleep(self):
        sdl = self.laptop.sdl
        instances = [sdl.SDL_JoystickGetDeviceInstanceID(n) for n in range(sdl.SDL_NumJoysticks())]
        sdl.SDL_JoystickDetachVirtual(instances.index(sdl.SDL_JoystickInstanceID(self.handle)))
        self.laptop.pump()

    def axis(self, number, value):
        self.laptop.sdl.SDL_JoystickSetVirtualAxis(self.handle, number, c_int16(value))

    def button(self, number=0):
        return lambda down: self.laptop.sdl.SDL_JoystickSetVirtualButton(self.handle, number, down)

    def d_pad(self, way):
        return lambda down: self.laptop.sdl.SDL_JoystickSetVirtualHat(self.handle, 0, way * down)

    def trigger(self, is_down):
        self.axis(TRIGGER, END if is_down else -END)

    def stick(self, way):
        return lambda is_down: self.axis(STICK, way * END * is_down)


@pytest.fixture
def laptop(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with closing(Laptop(tmp_path)) as laptop:
        yield laptop


def seated(laptop, *makes):
    pads = [Pad(laptop, make) for make in makes]
    assert [laptop.press(pad.button()) for pad in pads] == [NOBODY] * len(pads)
    return pads


def test_four_pads_claim_four_seats_and_a_fifth_gets_none(laptop):
    pads = seated(laptop, 7, 3, 3, 9, 4)
    assert [laptop.press(pad.button(5)) for pad in pads] == [{1}, {2}, {3}, {4}, NOBODY]
    assert laptop.labels == ["pad"] * 4


def test_a_child_who_tries_everything_on_a_lone_pad_has_one_seat(laptop):
    (pad,) = seated(laptop, 1)
    everything = [*map(pad.button, range(20)), pad.d_pad(UP | RIGHT), pad.trigger]
    assert [laptop.press(control) for control in everything] == [{1}] * 22
    assert laptop.labels == ["pad", "A", "7", "enter"]


def test_a_trigger_at_rest_and_a_stick_that_is_nudged_neither_claim_nor_slap(laptop):
    idle, held = Pad(laptop, 1), Pad(laptop, 2)
    laptop.press(idle.stick(1))
    laptop.press(held.trigger)
    assert [laptop.press(each) for each in (held.button(), held.stick(-1))] == [{1}, NOBODY]


def test_a_trembling_finger_on_a_trigger_is_one_press(laptop):
    (pad,) = seated(laptop, 1)
    pulls = [0.5, 0.65, 0.55, 0.65, 0.45, 0.3]
    seats = [pad.axis(TRIGGER, round(END * (2 * pull - 1))) or laptop.pump() for pull in pulls]
    assert seats == [NOBODY, {1}, {1}, {1}, {1}, NOBODY]


@pytest.mark.parametrize("pull", [0, END])
def test_a_pad_that_wakes_with_its_trigger_squeezed_slaps_by_it_and_is_up_at_rest(laptop, pull):
    (pad,) = seated(laptop, 1)
    pad.sleep()
    pad.wake(lambda: pad.axis(TRIGGER, pull))
    pad.trigger(False)
    assert (laptop.pump(), laptop.press(pad.trigger)) == (NOBODY, {1})


def test_a_d_pad_that_is_two_axes_slaps(laptop):
    (pad,) = seated(laptop, 1)
    guid, ways = (
        pygame.joystick.Joystick(0).get_guid(),
        "dpleft:-a0,dpright:+a0,dpup:-a1,dpdown:+a1",
    )
    laptop.sdl.SDL_GameControllerAddMapping(f"{guid},pad,a:b0,{ways}".encode())
    assert [laptop.press(pad.stick(way)) for way in (-1, 1)] == [{1}, {1}]


def test_of_a_device_that_sdl_does_not_know_only_the_buttons_and_the_hat_slap(laptop):
    pad = Pad(laptop, 8, UNKNOWN)
    laptop.press(pad.button())
    controls = pad.button(3), pad.d_pad(UP), pad.trigger, pad.stick(1)
    assert [laptop.press(control) for control in controls] == [{1}, {1}, NOBODY, NOBODY]


@pytest.mark.parametrize("kind", [GAMEPAD, UNKNOWN])
def test_a_button_that_is_down_when_its_pad_is_unplugged_comes_up(laptop, kind):
    laptop.press((pad := Pad(laptop, 1, kind)).button())
    pad.button()(True)
    assert laptop.pump() == {1}
    instance = laptop.sdl.SDL_JoystickInstanceID(pad.handle)
    laptop.window.handle(pygame.event.Event(pygame.JOYDEVICEREMOVED, instance_id=instance))
    assert laptop.window.bench.held == NOBODY


def test_a_seat_waits_for_its_pad_and_no_other_slaps_for_it(laptop):
    first, second = seated(laptop, 1, 2)
    first.button()(True)
    assert laptop.pump() == {1}
    first.sleep()
    assert (laptop.pump(), laptop.labels[:2]) == (NOBODY, ["zzz", "pad"])
    (late,) = seated(laptop, 3)
    assert [laptop.press(second.button(n)) for n in (1, 2, 1, 2)] == [{2}] * 4
    first.wake()
    assert [laptop.press(pad.button()) for pad in (first, late)] == [{1}, {3}]


def test_pads_that_wake_in_the_other_order_keep_their_seats(laptop):
    pads = seated(laptop, 1, 2)
    for pad in pads:
        pad.sleep()
    for pad in reversed(pads):
        pad.wake()
    assert [laptop.press(pad.button()) for pad in pads] == [{1}, {2}]


def test_of_two_identical_pads_the_one_that_wakes_gets_the_seat_that_waits(laptop):
    spare = Pad(laptop)
    (used,) = seated(laptop, 1)
    spare.sleep()
    used.sleep()
    used.wake()
    assert laptop.press(used.button()) == {1}


def test_one_pad_that_appears_as_two_devices_has_one_seat_whichever_is_heard_first(laptop):
    real, copy = Pad(laptop, 1).button(), Pad(laptop, 2).button(3)
    orders = [(real, copy), (copy, real), (real, copy), (copy, real)]
    assert [laptop.press(*both) for both in orders] == [NOBODY, {1}, {1}, {1}]
    assert laptop.labels.count("pad") == 1


def test_quiz_buzzers_are_shared_by_the_set_up_and_their_other_buttons_do_nothing(laptop):
    (buzzers,) = seated(laptop, 1)
    assert laptop.set_up(*map(buzzers.button, (0, 5, 10, 15))) == [NOBODY] * 5
    laptop.start()
    buzzers.wake()
    slaps = {n: laptop.press(buzzers.button(n)) for n in [*range(20)] * 2}
    assert {n: seats for n, seats in slaps.items() if seats} == {0: {1}, 5: {2}, 10: {3}, 15: {4}}


def test_the_set_up_takes_a_d_pad_a_trigger_a_stick_and_a_key(laptop):
    pad = Pad(laptop)
    controls = pad.d_pad(UP), pad.trigger, pad.stick(-1), laptop.key(pygame.KSCAN_SPACE)
    laptop.set_up(*controls)
    assert [laptop.press(control) for control in controls] == [{1}, {2}, {3}, {4}]
    assert [laptop.press(control) for control in (pad.d_pad(RIGHT), pad.stick(1))] == [NOBODY] * 2
    assert laptop.labels == ["pad", "pad", "pad", "space"]


def test_the_set_up_takes_no_control_twice_and_one_pad_as_two_devices_answers_once(laptop):
    real, copy = Pad(laptop, 1), Pad(laptop, 2)
    laptop.set_up()
    for _ in range(2):
        laptop.press(real.button(), copy.button())
    assert laptop.window.panes.asking == 2


def test_what_was_down_before_the_set_up_is_no_answer(laptop):
    resting = Pad(laptop).button()
    resting(True)
    laptop.pump()
    laptop.set_up()
    resting(False)
    assert (laptop.pump(), laptop.window.panes.asking) == (NOBODY, 1)


def test_an_encoders_ctrl_and_alt_slap_and_make_no_shortcut_of_the_other_keys(laptop):
    places = pygame.KSCAN_LCTRL, pygame.KSCAN_LALT, pygame.KSCAN_W, pygame.KSCAN_RETURN
    laptop.set_up(*map(laptop.key, places))
    held, size = pygame.KMOD_LCTRL | pygame.KMOD_LALT, laptop.window._window.size
    ctrl, alt = map(laptop.key, places[:2])
    assert laptop.press(ctrl, laptop.key(places[2], pygame.K_w, pygame.KMOD_LCTRL)) == {1, 3}
    assert laptop.press(ctrl, alt, laptop.key(places[3], pygame.K_RETURN, held)) == {1, 2, 4}
    assert (laptop.is_open, laptop.window._window.size) == (True, size)
    assert laptop.labels == ["ctrl", "alt", "W", "enter"]


def test_escape_keeps_the_old_set_up_and_skipping_every_seat_forgets_it(laptop):
    z, x = laptop.key(pygame.KSCAN_Z), laptop.key(pygame.KSCAN_X)
    laptop.set_up(None, z, None, None)
    laptop.set_up(x)
    laptop.press(laptop.key(pygame.KSCAN_ESCAPE, pygame.K_ESCAPE))
    assert (laptop.press(z), laptop.press(x)) == ({2}, NOBODY)
    laptop.set_up(None, None, None, None)
    laptop.start()
    assert (laptop.press(z), laptop.press(laptop.key(pygame.KSCAN_A))) == (NOBODY, {2})


def test_an_encoder_that_was_left_at_home_keeps_no_pad_from_a_seat(laptop):
    laptop.set_up(*map(Pad(laptop).button, range(4)))
    laptop.start()
    (pad,) = seated(laptop, 2)
    assert laptop.press(pad.button()) == {1}


@pytest.mark.parametrize("content", [b"", b"\xff{", b'{"1": "space"}', b'{"9": [null, "key", 4]}'])
def test_with_a_damaged_file_of_controls_the_usual_keys_work(laptop, content):
    (laptop.folder / "controls.json").write_bytes(content)
    laptop.start()
    assert laptop.press(laptop.key(pygame.KSCAN_A)) == {2}


def test_the_set_up_screen_differs_for_each_seat_and_goes_when_it_is_done(laptop):
    def picture():
        return pygame.image.tobytes(laptop.window.panes.draw("ru", with_box=True), "RGB")

    before = picture()
    asking = {laptop.set_up() and picture() for _ in SEATS}
    laptop.set_up()
    assert (len(asking - {before}), picture() == before) == (4, True)
