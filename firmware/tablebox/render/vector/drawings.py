"""The drawings in every art/ folder, as SVG that any renderer can read.

Each is a `<g id="NAME">` that fills a square of 100 by 100. All files share one set of names.
`currentColor` stands for the tint that a drawing is given, and its own `color` is the usual one.
"""

from copy import deepcopy
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from tablebox.render.vector.palette import INK, PURPLE

PACKAGE = Path(__file__).parents[2]
OUTLINE = f'stroke="{INK}" stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round"'


@cache
def drawings() -> dict[str, ElementTree.Element]:
    found: dict[str, ElementTree.Element] = {}
    for path in sorted(PACKAGE.glob("*/art/*.svg")):
        root = ElementTree.parse(path).getroot()
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        found |= {group.attrib.pop("id"): group for group in root.iterfind("defs/g")}
    return found


def usual_tint(name: str) -> str:
    return drawings()[name].get("color", PURPLE)


@cache
def drawing(name: str, tint: str = PURPLE) -> str:
    """Returns a drawing's SVG, with every `<use>` and `currentColor` written out in full.

    SDL's SVG renderer supports neither of them.
    """
    group = deepcopy(drawings()[name])
    for use in list(group.iter("use")):
        used = drawing(use.attrib.pop("href").removeprefix("#"), use.attrib.pop("color", tint))
        use.tag = "g"
        use.append(ElementTree.fromstring(used))
    return ElementTree.tostring(group, encoding="unicode").replace("currentColor", tint)


def placed(name: str, centre: complex, size: float, tint: str = PURPLE, degrees: float = 0) -> str:
    move = f"translate({centre.real:.3f} {centre.imag:.3f}) rotate({degrees:.1f})"
    fit = f"scale({size / 100:.5f}) translate(-50 -50)"
    return f'<g transform="{move} {fit}" {OUTLINE}>{drawing(name, tint)}</g>'


def disc(centre: complex, radius: float, fill: str, edge: str = "none", width: float = 0) -> str:
    return (
        f'<circle cx="{centre.real:.3f}" cy="{centre.imag:.3f}" r="{radius:.3f}" fill="{fill}"'
        f' stroke="{edge}" stroke-width="{width}"/>'
    )


def box(corner: complex, size: complex, fill: str, edge: str = "none", width: float = 0) -> str:
    corners = [corner, corner + size.real, corner + size, corner + size.imag * 1j, corner]
    return path(corners, edge, width, fill)


def path(points: list[complex], colour: str, width: float, fill: str = "none") -> str:
    steps = " L".join(f"{point.real:.3f} {point.imag:.3f}" for point in points)
    return (
        f'<path d="M{steps}" fill="{fill}" stroke="{colour}" stroke-width="{width}"'
        ' stroke-linejoin="round" stroke-linecap="round"/>'
    )


def document(body: str, size: complex) -> str:
    width, height = f"{size.real:g}", f"{size.imag:g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}">{body}</svg>'
    )
