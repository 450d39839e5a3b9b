"""The SVG drawings, the font and the colours that the colour screen and paper share."""
