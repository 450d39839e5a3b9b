"""Films a few seconds of each mode for the demo: the colour screen, or else the box from above."""

from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops

from tablebox.files import FileKind, write_output
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.top_view import top_view
from tablebox.units import MS
from tablebox.words.text import Text

BOX_ZOOM = 3
FRAME = 80 * MS
UNCHANGED = 255  # the palette's transparent entry
# Ours has a full palette, loops, and keeps its first frame under that transparent entry.
FILM = FileKind(Text("a film"), rb"GIF89a.{775}!\xff\x0bNETSCAPE2.0.{5}!\xf9\x04\x05..\xff")


class Camera:
    """Films a rehearsal as a GIF.

    Each frame is encoded at once, and only where it changed, so even 4K needs little memory.
    """

    def __init__(self, rehearsal: Rehearsal, loaded: bool) -> None:
        self._rehearsal, self._loaded = rehearsal, loaded
        self._gif: list[bytes] = []
        self._last: Image.Image | None = None
        self._patch: tuple[Image.Image, tuple[int, int]] | None = None  # waits for its duration
        self._duration = self._filming_until = 0

    def film(self, caption: str, duration: int) -> None:
        start = max(self._rehearsal.now, self._filming_until)
        self._filming_until = self._rehearsal.now + duration
        for at in range(start, self._filming_until, FRAME) if self._loaded else ():
            self._rehearsal.at(at, lambda: self._shoot(caption))

    def save(self, path: Path) -> None:
        self._encode_patch()
        write_output(path, b"".join([*self._gif, b";"]), FILM)

    def _shoot(self, caption: str) -> None:
        monitor, bench = self._rehearsal.monitor, self._rehearsal.bench
        image = monitor.glass() if monitor else top_view(bench, BOX_ZOOM, caption=caption)
        difference = ImageChops.difference(image, self._last or ImageChops.invert(image))
        if area := difference.getbbox():
            self._encode_patch()
            patch = image.crop(area).quantize(UNCHANGED, Image.Quantize.FASTOCTREE)
            patch.putpalette([*(patch.getpalette() or ()), *[0] * 768][:768])
            red, green, blue = difference.crop(area).split()
            changed = ImageChops.lighter(ImageChops.lighter(red, green), blue)
            patch.paste(UNCHANGED, mask=changed.point(lambda level: 0 if level else 255))
            self._gif = self._gif or GifImagePlugin.getheader(patch.copy(), info={"loop": 0})[0]
            self._last, self._patch, self._duration = image, (patch, area[:2]), 0
        self._duration += FRAME // MS

    def _encode_patch(self) -> None:
        if self._patch:
            self._gif += GifImagePlugin.getdata(
                *self._patch,
                duration=self._duration,
                transparency=UNCHANGED,
                disposal=1,
                include_color_table=True,
            )
