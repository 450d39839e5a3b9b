"""`make hear-clips`: Whisper small writes each clip down, and we count the wrong characters.

The exit status is 1 if a language has 10% or more.
What it heard is kept in build/, so a second run hears only the clips that changed.
"""

import json
import re
import subprocess
import sys
from difflib import SequenceMatcher
from itertools import accumulate, pairwise
from pathlib import Path
from zlib import crc32

import ctranslate2
import numpy as np
from transformers import WhisperProcessor

from tablebox.sound.clips import FOLDER
from tablebox.words.catalogues import languages, ways_to_say
from tools.words.catalogue import all_clips

MODEL, RATE = "openai/whisper-small", 16_000
WINDOW, PAUSE = 26, 0.7  # seconds
HEARD, CONVERTED = Path("build/heard.json"), Path("build/whisper-small")
LIMIT = 0.1


def plain(text, language):
    """Letters and spaces only. Whisper writes numbers as digits, so those are spelt out again."""
    spelt = re.sub(r"\d+", lambda n: [*ways_to_say(f"number-{n[0]}", language), n[0]][0], text)
    return " ".join(re.findall(r"\w+", spelt.lower().replace("ё", "е").replace("'", "")))


def distance(one, other):
    row = list(range(len(other) + 1))
    for i, a in enumerate(one, 1):
        before, row = row, [i]
        for j, b in enumerate(other, 1):
            row.append(min(before[j] + 1, row[-1] + 1, before[j - 1] + (a != b)))
    return row[-1]


def samples(name):
    command = f"sox {FOLDER / name}.ogg -t f32 -r {RATE} - pad {PAUSE / 2} {PAUSE / 2}"
    return np.frombuffer(subprocess.check_output(command.split()), np.float32)


def windows(names):
    """Whisper takes as long over one second as over thirty, so clips are heard in a row."""
    window = {}
    for name in names:
        sound = samples(name)
        if sum(map(len, window.values())) + len(sound) > WINDOW * RATE:
            yield window
            window = {}
        window[name] = sound
    if window:
        yield window


def parted(got, meant):
    """Cut the text of a whole window at the places where the clips' own texts meet."""
    blocks = SequenceMatcher(None, " ".join(meant), got, autojunk=False).get_matching_blocks()
    cuts = [0]
    for end in accumulate(len(each) + 1 for each in meant[:-1]):
        cuts.append(max((b + min(size, end - a) for a, b, size in blocks if a < end), default=0))
    return [got[start:end].strip() for start, end in pairwise([*cuts, len(got)])]


def write_down(sound, language, processor, model):
    features = processor(sound, sampling_rate=RATE, return_tensors="np").input_features
    prompt = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
    view = ctranslate2.StorageView.from_array(np.ascontiguousarray(features))
    [result] = model.generate(view, [prompt], beam_size=1)
    return plain(processor.decode(result.sequences_ids[0], skip_special_tokens=True), language)


def main():
    processor = WhisperProcessor.from_pretrained(MODEL)
    if not CONVERTED.exists():  # with 8-bit weights it runs several times faster on a CPU
        ctranslate2.converters.TransformersConverter(MODEL).convert(
            str(CONVERTED), quantization="int8"
        )
    model = ctranslate2.models.Whisper(str(CONVERTED), compute_type="int8")
    heard, shares = json.loads(HEARD.read_text()) if HEARD.exists() else {}, []
    for language in languages():
        texts = {name: text for name, (each, text) in all_clips().items() if each == language}
        keys = {name: str(crc32((FOLDER / f"{name}.ogg").read_bytes())) for name in texts}
        # The order of the checksums is a shuffle, so no clip is guessed from its neighbour.
        for window in windows(sorted((n for n in texts if keys[n] not in heard), key=keys.get)):
            got = write_down(np.concatenate(list(window.values())), language, processor, model)
            parts = parted(got, [plain(texts[name], language) for name in window])
            heard |= {keys[name]: part for name, part in zip(window, parts, strict=True)}
            HEARD.write_text(json.dumps(heard))
        wrong = total = 0
        for name, text in texts.items():
            meant, got = plain(text, language), plain(heard[keys[name]], language)
            wrong, total = wrong + (errors := distance(meant, got)), total + len(meant)
            if errors > 0.15 * len(meant):
                print(f"  {errors:2} {text} → {got}")
        shares.append(wrong / total)
        print(
            f"{language}: {len(texts)} clips, {wrong} of {total} wrong: {shares[-1]:.1%}",
            flush=True,
        )
    return int(max(shares) >= LIMIT)


if __name__ == "__main__":
    sys.exit(main())
