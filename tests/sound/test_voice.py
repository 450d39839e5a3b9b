import re
import wave
from array import array

import pytest

from tablebox.circus.views.cues import NEAREST
from tablebox.cli import main
from tablebox.devices.speaker import MixerSpeaker
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.seats import FAR, NEAR, RIGHT, SEATS
from tablebox.settings import Settings
from tablebox.simulator.tape import RATE
from tablebox.sound.clips import FOLDER, lengths
from tablebox.sound.speaker import EFFECTS, VOICE
from tablebox.sound.tunes import CLIPS
from tablebox.sound.voice.script import clips_of
from tablebox.sound.voice.speech import speech
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Scene
from tablebox.views.common import MenuEntry
from tablebox.views.cues import BoxCue
from tablebox.words.catalogues import catalogue
from tests.kinds import all_cues
from tests.listening import Ear
from tests.looking import watch
from tests.pictures.tour import every_view
from tools.words.catalogue import all_clips

ENGLISH = Settings(language="en")


def test_every_line_and_every_cue_has_a_clip_and_no_clip_is_stale():
    effects = {name.format(s, n) for name in CLIPS.values() for s in SEATS for n in range(1, 10)}
    effects -= {f"creep-{n}" for n in range(NEAREST + 1, 10)}
    assert set(CLIPS) == all_cues() - {BoxCue.SOUND_TEST}  # that one tests the piezo
    assert (
        {path.stem for path in FOLDER.glob("*.ogg")} == {*all_clips(), *effects} == set(lengths())
    )


def test_the_clips_are_under_10_mb_and_carry_their_credit():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 10_000_000
    assert "CC BY-SA 4.0" in (FOLDER.parents[3] / "NOTICE").read_text(encoding="utf-8")


def test_all_that_is_said_is_in_the_script_and_no_menu_entry_is_silent():
    said = [(view, speech(view, Scene(view, "en"))) for view in every_view()]
    phrases = {p for _, parts in said for part in parts for p in getattr(part, "phrases", [part])}
    assert {phrase for phrase in phrases if not clips_of(phrase, "en")} == set()
    assert [v for v, keys in said if isinstance(v, MenuEntry) and v.menu and not keys] == []


@pytest.mark.parametrize(("language", "words"), [("en", "Full circus"), ("ru", "Весь цирк")])
def test_the_box_speaks_its_language_at_power_on(power_on, language, words):
    table, _ = power_on(Settings(language=language), speaker=True)
    assert words in Ear(table).listen()


def test_a_press_cuts_speech_short_even_if_it_changes_nothing(power_on):
    table, _ = power_on(ENGLISH, speaker=True)
    ear = Ear(table)
    table.wait(500 * MS)
    assert ear.hears_voice
    table.slap(FAR)
    table.wait(5 * MS)
    assert not ear.hears_voice


def test_the_voice_is_silent_whenever_cards_are_live(power_on):
    table, robots = power_on(ENGLISH, speaker=True)
    robots.choose("Dealer")
    robots.join([NEAR], bots={FAR: 5})
    robots.choose("Play!")
    ear, end = Ear(table), table.now + 3 * MINUTE
    states = watch(table, lambda: (isinstance(table.screen, LiveTable), ear.hears_voice))
    robots.play_dealer([NEAR], lambda: table.now > end)
    assert {(True, False), (False, True)} <= set(states)
    assert (True, True) not in states


def test_a_question_that_was_cut_short_is_asked_once_more(power_on):
    table, robots = power_on(ENGLISH, speaker=True)
    robots.choose("Full circus")
    robots.join([NEAR])
    robots.choose("We pick")
    ear = Ear(table)
    table.tap(RIGHT)  # it is not this button's turn
    ear.listen()
    table.wait(MINUTE)
    assert ear.listen().count("Choose your performer.") == 1


def test_lines_vary(power_on):
    table, _ = power_on(ENGLISH, speaker=True, mode="referee")
    ear = Ear(table)
    for _ in range(2):
        table.tap(FAR)
        ear.listen()
        table.wait(4 * SECOND)
    assert "The owl was first!" in ear.so_far
    assert "The owl was the quickest!" in ear.so_far


def test_volume_and_voice_are_set_from_the_buttons(power_on):
    table, robots = power_on(ENGLISH, speaker=True)
    voice, effects = table.tape.channels[VOICE], table.tape.channels[EFFECTS]
    before = voice[-1].volume
    robots.choose_setting(f"Volume {table.box.stage.memory.preferences.volume}")
    assert voice[-1].volume == effects[-1].volume != before
    robots.choose("Voice")
    lines, sounds = len(voice), len(effects)
    table.tap(RIGHT)
    assert (len(voice), len(effects)) == (lines, sounds + 1)


def test_the_piezo_plays_only_while_there_is_no_speaker(power_on):
    table, _ = power_on(ENGLISH, speaker=True)
    tones = watch(table, lambda: table.bench.hertz)
    table.tap(RIGHT)
    assert not any(tones)
    table.tape.is_plugged_in, lines = False, len(table.tape.channels[VOICE])
    table.tap(RIGHT)
    assert any(tones)
    assert len(table.tape.channels[VOICE]) == lines


def test_with_no_speaker_or_no_voice_nothing_waits_for_speech(power_on):
    def seconds_of_a_game(speaker, voice=True):
        table, robots = power_on(ENGLISH, speaker=speaker)
        if not voice:
            robots.choose_setting("Voice")
            table.tap(FAR)
        robots.choose("Full circus")
        robots.join([NEAR])
        robots.start()
        start = table.now
        robots.play_full([NEAR], lambda: robots.sees("Winner!"))
        return (table.now - start) // SECOND

    assert (
        seconds_of_a_game(False) == seconds_of_a_game(True, voice=False) < seconds_of_a_game(True)
    )


@pytest.mark.slow
def test_the_demo_writes_what_the_speaker_would_play(tmp_path):
    path = tmp_path / "demo.wav"
    assert main(["demo", "--wav", str(path)]) == 0
    with wave.open(str(path)) as sound:
        assert (sound.getnchannels(), sound.getsampwidth(), sound.getframerate()) == (1, 2, RATE)
        assert sound.getnframes() > 300 * RATE
        seconds = [array("h", sound.readframes(RATE)) for _ in range(60)]
    assert sum(max(second) > 1000 for second in seconds) > 30


def test_a_speaker_that_comes_late_plays_through_the_real_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    cards, plugged = iter([None, ""]), []
    speaker = MixerSpeaker(lambda: next(cards), lambda: plugged.append(speaker.is_plugged_in))
    speaker.look()
    speaker.look()
    speaker.play(VOICE, clip := max(lengths(), key=lengths().get), 0.5)
    sound = speaker._thread.submit(lambda: speaker._mixer.Channel(VOICE).get_sound()).result()
    assert (plugged, sound.get_volume()) == ([True], 0.25)
    assert sound.get_length() == pytest.approx(lengths()[clip] / SECOND, abs=0.02)
    speaker.close()


def test_a_starter_box_is_never_told_of_a_lit_button():
    assert [text for _, text in all_clips().values() if re.search(r"\blit\b|горит", text)] == []


def test_with_a_stuck_button_the_voice_names_no_wrong_side(power_on):
    table, _ = power_on(ENGLISH, speaker=True, before_power_on=lambda b: b.buttons[NEAR].edge(0, 0))
    table.wait(21 * SECOND)
    (ear := Ear(table)).listen()
    table.wait(20 * SECOND)
    assert ear.listen() == "Full circus. The whole game is on the screen."


def fail(*_):
    raise KeyError("a fault")


@pytest.mark.parametrize(
    "part",
    [
        "sound.voice.narrator.speech",
        "sound.voice.narrator.lengths",
        "sound.voice.narrator.clips_of",
        "simulator.tape.Tape.play",
        "simulator.tape.Tape.stop",
        "devices.outputs.Buzzer.sound",
        "devices.displays.summary_of",
        "devices.displays.render",
        "devices.displays.draw_face",
        "render.colour.frame.compose",
    ],
)
def test_no_fault_in_speaking_sounding_or_drawing_stops_the_game(
    power_on, monkeypatch, lost_frames, part
):
    with monkeypatch.context() as patch:
        patch.setattr(f"tablebox.{part}", fail)
        table, _ = power_on(mode="companion", speaker=True, colour_screen=(240, 240))
        for seat in SEATS:
            table.wait_for(lambda seat=seat: seat in table.screen.buttons, 20 * SECOND)
            table.tap(seat)
    assert {record.exc_info[0] for record in lost_frames} == {KeyError}
    lost_frames.clear()


def test_a_line_that_is_missing_from_the_script_costs_only_that_line(power_on, monkeypatch):
    monkeypatch.delitem(catalogue("en")._catalog, "speech\x04cat")
    table, _ = power_on(ENGLISH, mode="companion", speaker=True)
    assert Ear(table).listen().startswith("rolls now.")
