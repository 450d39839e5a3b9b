"""`make clips`: speaks the script's new lines, synthesises the effects, and drops stale clips.

It needs RHVoice with its Russian voices, and SoX. docs/sound.md has the packages.
"""

import json
import subprocess
import tempfile
import wave
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig

from tablebox.sound.clips import FOLDER, INDEX
from tools.clips.effects import EFFECTS, RATE
from tools.words.catalogue import all_clips, read, voice_of

TRIM = ("silence", "1", "0.01", "0.4%", "reverse") * 2
# The host's voice, a good deal higher and with a quaver: a comic one, which frightens nobody.
MAGICIAN = ("gain", "-6", "pitch", "600", "tremolo", "7", "25")


@cache
def piper_voice(model):
    hf_hub_download("rhasspy/piper-voices", f"{model}.json")
    return PiperVoice.load(hf_hub_download("rhasspy/piper-voices", model))


def speak(language, text, path):
    engine, voice = voice_of(read(language)).split()
    if engine == "RHVoice":
        command = ["RHVoice-test", "-p", voice, "-q", "max", "-o", path]
        subprocess.run(command, input=text.encode(), check=True, capture_output=True)
    else:
        # The model slurs a phrase that has no full stop, and little noise keeps it steady.
        steady = SynthesisConfig(length_scale=1.05, noise_scale=0.4, noise_w_scale=0.5)
        with wave.open(str(path), "wb") as file:
            piper_voice(voice).synthesize_wav(
                text if text[-1] in ".!?" else f"{text.rstrip(':')}.", file, steady
            )


def encode(source, name, *effects):
    output = ("-C", "0", "-r", str(RATE), "-c", "1", FOLDER / f"{name}.ogg")
    subprocess.run(["sox", "-R", "-V1", source, *output, *effects], check=True)


def main():
    clips, luck = all_clips(), np.random.default_rng(1)
    his = all_clips("magician-says-")
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "draft.wav")
        for name, (language, text) in clips.items():
            if not (FOLDER / f"{name}.ogg").exists():
                speak(language, text, draft)
                character = MAGICIAN if name in his else ()
                encode(draft, name, *character, "gain", "-n", "-3", *TRIM, "pad", "0.01", "0.05")
        for name, make in EFFECTS.items():
            samples = make(luck)
            soundfile.write(draft, 0.5 * samples / np.abs(samples).max(), RATE)
            encode(draft, name)
    for path in FOLDER.glob("*.ogg"):
        if path.stem not in clips and path.stem not in EFFECTS:
            path.unlink()
    paths = sorted(FOLDER.glob("*.ogg"))
    lengths = {path.stem: round(soundfile.info(path).duration * 1000) for path in paths}
    INDEX.write_text(json.dumps(lengths, indent=0) + "\n")
    print(f"{len(paths)} clips, {sum(path.stat().st_size for path in paths) / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
