"""The few SVG elements that the starter's drawings need."""

INK, PALE = "#1b1f27", "#59616e"
SEATS = {1: "near", 2: "left", 3: "far", 4: "right"}


def element(kind: str, content: str = "", /, **attributes: object) -> str:
    listed = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return f"<{kind} {listed}>{content}</{kind}>"


def words(x: float, y: float, content: str, size: float, **style: object) -> str:
    return element("text", content, x=f"{x:g}", y=f"{y:g}", font_size=size, **style)


def box(x: float, y: float, width: float, height: float, /, **style: object) -> str:
    """Centred on x and y."""
    corner = {"x": f"{x - width / 2:g}", "y": f"{y - height / 2:g}"}
    return element("rect", **corner, width=width, height=height, **style)


def sheet(width: int, height: int, unit: str, body: list[str]) -> str:
    return "\n".join(
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}{unit}" height="{height}{unit}"'
            f' viewBox="0 0 {width} {height}" font-family="sans-serif" fill="{INK}"'
            ' text-anchor="middle" stroke-linejoin="round">',
            element("rect", width=width, height=height, fill="white"),
            *body,
            "</svg>\n",
        )
    )
