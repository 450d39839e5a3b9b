"""Finding and opening a Pi's speaker, in copies of its /proc and /sys."""

import subprocess
from functools import partial
from queue import SimpleQueue
from unittest.mock import Mock

import pytest

from tablebox.devices import speaker
from tablebox.devices.sound_cards import find_sound_card, turn_up

BASE_BLOCK = b"\0\xff\xff\xff\xff\xff\xff\0".ljust(126, b"\0")
MONITOR = BASE_BLOCK + b"\0\0"
TELEVISION = BASE_BLOCK + b"\1\0" + bytes([0x02, 0x03, 0x1C, 0xF1]).ljust(128, b"\0")
MUTE_PANEL = BASE_BLOCK + b"\1\0" + bytes([0x02, 0x03, 0x1C, 0xB1]).ljust(128, b"\0")


def write(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def card(root, number, name, files=None):
    write(root / f"proc/asound/card{number}", {"id": f"{name}\n".encode(), **(files or {})})


def plug(root, port, edid, status=b"connected\n"):
    write(root / f"sys/class/drm/card1-HDMI-A-{port}", {"edid": edid, "status": status})


def test_a_usb_speaker_comes_before_a_screen_and_a_mute_screen_or_a_microphone_is_none(tmp_path):
    add = partial(card, tmp_path)
    add(0, "Headphones", {"pcm0p/info": b""})
    add(1, "vc4hdmi0")
    add(2, "vc4hdmi1")
    add(3, "Mic", {"usbid": b"1:2", "pcm0c/info": b""})
    plug(tmp_path, 1, MONITOR)
    plug(tmp_path, 2, MUTE_PANEL)
    assert find_sound_card(tmp_path) is None
    plug(tmp_path, 2, TELEVISION)
    assert find_sound_card(tmp_path) == "default:CARD=vc4hdmi1"
    add(4, "Speaker", {"usbid": b"1:3", "pcm0p/info": b""})
    assert find_sound_card(tmp_path) == "default:CARD=Speaker"


def test_a_television_that_is_pulled_out_is_no_speaker_though_alsa_remembers_it(tmp_path):
    card(tmp_path, 0, "vc4hdmi", {"eld#0": b"monitor_name\t\tTV\nsad_count\t\t1\n"})
    plug(tmp_path, 1, TELEVISION)
    assert find_sound_card(tmp_path) == "default:CARD=vc4hdmi"
    plug(tmp_path, 1, TELEVISION, b"disconnected\n")
    assert find_sound_card(tmp_path) is None


def test_a_card_that_cannot_be_opened_yet_is_tried_again_and_then_turned_up(monkeypatch):
    mixers, looks, waits, run = iter([None, None, Mock()]), SimpleQueue(), [], Mock()
    run.return_value.stdout = b""
    monkeypatch.setattr(speaker, "open_mixer", lambda quietly: next(mixers))
    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr("os.environ", {})

    def at_once(seconds, look):
        return Mock(start=lambda: (waits.append(seconds), look()))

    usb = speaker.MixerSpeaker(
        lambda: "default:CARD=USB", lambda: looks.put(usb.is_plugged_in), at_once
    )
    usb.look()
    assert [looks.get(timeout=20) for _ in range(3)] == [False, False, True]
    usb.close()
    assert waits == [1, 2]
    commands = [" ".join(call.args[0]) for call in run.call_args_list]
    assert "amixer --card USB sset PCM playback 0dB unmute" in commands


@pytest.mark.parametrize(
    ("reply", "level"),
    [(b"Playback 0 [0%] [0.00dB]", "100%"), (b"Playback 30 [80%] [0.00dB]", "0dB")],
)
def test_a_speaker_whose_range_begins_at_0_db_is_not_set_to_silence(monkeypatch, reply, level):
    monkeypatch.setattr("subprocess.run", run := Mock(return_value=Mock(stdout=reply)))
    turn_up("plughw:CARD=USB")
    assert run.call_args.args[0][-2] == level


def test_both_of_two_volumes_in_series_are_turned_up(monkeypatch):
    levels = {"PCM,0": "-20dB", "PCM,1": "-20dB", "Mic,0": "-20dB"}

    def amixer(command, **_):
        name, _, index = command[4].partition(",")
        if (control := f"{name},{index or 0}") in levels:
            levels[control] = command[6]
        return Mock(stdout=b"")

    monkeypatch.setattr("subprocess.run", amixer)
    turn_up("default:CARD=USB")
    assert levels == {"PCM,0": "0dB", "PCM,1": "0dB", "Mic,0": "-20dB"}
