import sys
import threading
from contextlib import closing
from dataclasses import replace
from unittest.mock import Mock

import pygame
import pytest

from tablebox import cli
from tablebox.devices import speaker
from tablebox.render.colour.buttons import Click
from tablebox.seats import SEATS
from tablebox.settings import Settings
from tablebox.simulator import keys, window
from tablebox.simulator.glass import Glass
from tablebox.simulator.keys import Shortcut
from tablebox.simulator.panes import GROUND
from tablebox.slaps.contact import CLOSED
from tablebox.units import MS
from tablebox.views.base import Scene
from tests.simulator.test_fingers import key_down


@pytest.fixture
def opened(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with closing(window.Window(Settings(), tmp_path, tmp_path)) as opened:
        yield opened


def test_a_key_is_stamped_and_a_later_one_too_while_the_display_is_busy(opened, monkeypatch):
    is_busy, may_finish = threading.Event(), threading.Event()
    monkeypatch.setattr(Glass, "show", lambda *_: is_busy.set() or may_finish.wait())
    stamps, edges = iter([100 * MS, 108 * MS]), []
    opened.bench.machine = replace(opened.bench.machine, clock=lambda: next(stamps))
    drive = opened.bench.drive
    monkeypatch.setattr(opened.bench, "drive", lambda edge: edges.append(edge) or drive(edge))
    (thread := threading.Thread(target=opened.draw_until_stopped)).start()
    is_busy.wait()
    opened.handle(key_down(pygame.KSCAN_A))
    opened.handle(key_down(pygame.KSCAN_SPACE))
    opened.stop_drawing()
    may_finish.set()
    thread.join()
    assert edges == [(100 * MS, 2, CLOSED), (108 * MS, 1, CLOSED)]


@pytest.mark.parametrize("needs_main_thread", [False, True])
def test_the_picture_reaches_the_window(opened, needs_main_thread):
    opened._glass.needs_main_thread = needs_main_thread
    (thread := threading.Thread(target=opened.draw_until_stopped)).start()
    while not opened._frames_shown:
        opened.handle(pygame.event.wait(10))
    opened.stop_drawing()
    thread.join()
    surface = opened._window.get_surface()
    assert surface.get_at((surface.width - 1, surface.height - 1)) == pygame.Color(GROUND)


@pytest.mark.parametrize(
    ("system", "letter", "held", "meaning"),
    [
        ("linux", "q", pygame.KMOD_LCTRL, Shortcut.QUIT),
        ("win32", "w", pygame.KMOD_RCTRL, Shortcut.QUIT),
        ("win32", "q", pygame.KMOD_LCTRL | pygame.KMOD_RALT, None),  # AltGr
        ("darwin", "q", pygame.KMOD_LGUI, Shortcut.QUIT),
        ("darwin", "q", pygame.KMOD_LCTRL, None),
        ("darwin", "f", pygame.KMOD_LGUI | pygame.KMOD_LCTRL, Shortcut.FULL_SCREEN),
        ("win32", "\r", pygame.KMOD_LALT, None),
        ("linux", "\t", pygame.KMOD_LALT, None),
        ("linux", "й", pygame.KMOD_LCTRL, Shortcut.QUIT),
        ("linux", "q", pygame.KMOD_CAPS, None),
    ],
)
def test_each_system_has_its_usual_shortcuts(monkeypatch, system, letter, held, meaning):
    monkeypatch.setattr(sys, "platform", system)
    event = key_down(pygame.KSCAN_Q if letter == "й" else 0, ord(letter), held)
    assert keys.shortcut_of(event, held & keys.MODIFIERS) is meaning


def test_no_input_method_stands_between_a_key_and_its_stamp(opened):
    assert not opened._glass._sdl.SDL_IsTextInputActive()


def test_a_full_screen_that_the_system_began_is_left_by_one_key(opened):
    before = opened._window.size
    opened._window.set_fullscreen(desktop=True)
    assert opened._window.size != before
    opened.handle(key_down(0, pygame.K_F11))
    assert opened._window.size == before


def test_with_the_original_pygame_it_says_how_to_mend_that(monkeypatch, capsys):
    monkeypatch.delattr(pygame, "IS_CE")
    for name in ("render.colour", "simulator.window", "simulator.panes"):
        monkeypatch.delitem(sys.modules, f"tablebox.{name}")
    assert cli.main(["sim"]) == 2
    assert "pip uninstall -y pygame pygame-ce" in capsys.readouterr().err


def test_labels_name_the_keys_of_this_layout(opened, monkeypatch):
    assert opened.panes.labels == {1: "space", 2: "A", 3: "7", 4: "enter"}
    azerty = {ord("q"): pygame.KSCAN_A, ord("a"): pygame.KSCAN_Q}
    monkeypatch.setattr(
        pygame.key, "ScancodeWrapper", lambda _: {**dict.fromkeys(keys.CHARACTERS), **azerty}
    )
    opened.handle(pygame.event.Event(pygame.KEYMAPCHANGED))
    assert opened.panes.labels[2] == "Q"


def test_tab_switches_to_the_box_alone_and_back(opened):
    has_colour = []
    for _ in range(2):
        opened.handle(key_down(pygame.KSCAN_TAB, pygame.K_TAB))
        has_colour.append(opened.panes.framebuffer is not None)
    assert has_colour == [False, True]


@pytest.mark.parametrize("with_colour", [True, False])
@pytest.mark.parametrize("size", [(480, 270), (800, 480), (600, 900), (3840, 2160)])
def test_at_any_size_every_button_is_in_the_window(opened, size, with_colour):
    opened.panes.lay_out(size, with_colour)
    opened.panes.draw("ru", with_box=True)
    step = size[0] // 160
    points = ((x, y) for x in range(0, size[0], step) for y in range(0, size[1], step))
    on_the_box = (at for at in points if opened.panes._side.collidepoint(at))
    assert {opened.panes.click_at(at, Scene()) for at in on_the_box} == {None, *map(Click, SEATS)}


@pytest.mark.parametrize(
    ("system", "settings", "language"),
    [
        ("LANGUAGE=de:ru:en", "", "ru"),
        ("LC_ALL=ru_RU.UTF-8", "", "ru"),
        ("LC_MESSAGES=ru_UA", "", "ru"),
        ("LANG=fr_FR.UTF-8", "sound = false", "en"),
        ("LC_ALL=C", 'Language = "ru"', "ru"),
    ],
)
def test_the_window_follows_the_systems_language_unless_one_is_set(
    monkeypatch, tmp_path, system, settings, language
):
    opened_with = []
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    monkeypatch.setenv(*system.split("="))
    monkeypatch.setattr(
        window, "run_window", lambda settings, *_: opened_with.append(settings.language)
    )
    (tmp_path / "settings.toml").write_text(settings)
    assert cli.main(["sim", "--config", str(tmp_path / "settings.toml")]) == 0
    assert opened_with == [language]


def is_sounding(opened, hertz):
    opened.sound.sound_piezo(hertz)
    opened.sound._thread.submit(int).result()
    return bool(pygame.mixer.get_init() and pygame.mixer.get_busy())


def test_the_speaker_follows_the_buzzer(opened):
    assert [is_sounding(opened, hertz) for hertz in (2093, 0)] == [True, False]


def test_the_sound_returns_after_the_last_device_has_gone_and_another_has_come(opened, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pygame.mixer, "init", Mock(side_effect=pygame.error("no device")))
        opened.handle(pygame.event.Event(pygame.AUDIODEVICEREMOVED, iscapture=0))
        assert (is_sounding(opened, 2093), opened.sound.is_plugged_in) == (False, False)
    opened.handle(pygame.event.Event(pygame.WINDOWFOCUSGAINED))
    assert (is_sounding(opened, 2093), opened.sound.is_plugged_in) == (True, True)


@pytest.mark.linux_only("ALSA is Linux's")
def test_with_no_sound_card_it_is_silent_and_says_nothing(monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "no-such-card")
    with closing(window.Window(Settings(), tmp_path, tmp_path)) as opened:
        assert (is_sounding(opened, 2093), capfd.readouterr().err) == (False, "")


def test_with_no_mixer_it_is_silent(monkeypatch, request):
    class Missing:
        def __getattr__(self, name):
            raise NotImplementedError("mixer module not available")

    monkeypatch.setattr(pygame, "mixer", Missing())
    assert not request.getfixturevalue("opened").sound.is_plugged_in


@pytest.mark.parametrize("has_a_device", [True, False])
def test_on_windows_no_mixer_is_opened_without_a_device_since_that_freezes_the_game(
    opened, monkeypatch, has_a_device
):
    with monkeypatch.context() as patch:
        patch.setattr(speaker, "sys", Mock(wraps=sys, platform="win32"))
        if not has_a_device:
            patch.setattr("pygame._sdl2.audio.get_audio_device_names", lambda is_capture: [])
        opened.handle(pygame.event.Event(pygame.AUDIODEVICEREMOVED, iscapture=0))
        assert is_sounding(opened, 2093) == has_a_device
    opened.handle(pygame.event.Event(pygame.WINDOWFOCUSGAINED))
    assert is_sounding(opened, 2093)
