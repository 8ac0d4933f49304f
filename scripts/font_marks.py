"""Write page/art/marks.ttf: the few characters that the display font lacks, drawn to suit it."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path

MARKS = Path(__file__).parent.parent / "src/dond/page/art/marks.ttf"
ASCENT, DESCENT = 2066, 508

# Each one's width and outline, with y upwards. A capital is 1708 high, and a stem 260 wide.
GLYPHS = {
    "₱": (
        1180,
        "M220 0V1708H500Q1010 1708 1010 1190V1080Q1010 520 510 520H480V0Z"
        "M480 710Q750 710 750 1060V1220Q750 1520 480 1520Z"
        "M50 1200V1330H1140V1200ZM50 940V1070H1140V940Z",
    ),
    "ẞ": (
        1170,
        "M140 0V1230Q140 1708 580 1708H1050V1540L790 1010Q1100 930 1100 530V470Q1100 -20 690 -20"
        "Q580 -20 500 10V210Q570 180 640 180Q840 180 840 470V540Q840 850 550 850V1030L780 1510"
        "H590Q400 1510 400 1230V0Z",
    ),
    "\N{NARROW NO-BREAK SPACE}": (320, ""),
}


def drawn(outline):
    pen = TTGlyphPen()
    parse_path(outline, pen)
    return pen.glyph()


def write():
    names = {ord(character): f"uni{ord(character):04X}" for character in GLYPHS}
    shapes = {".notdef": (0, "")} | dict(zip(names.values(), GLYPHS.values(), strict=True))
    glyphs = {name: drawn(outline) for name, (_, outline) in shapes.items()}
    font = FontBuilder(2048)
    font.setupGlyphOrder(list(shapes))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (shapes[name][0], glyphs[name].xMin) for name in shapes})
    font.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    font.setupNameTable({"familyName": "dond marks", "styleName": "Regular"})
    font.setupOS2(usWinAscent=ASCENT, usWinDescent=DESCENT, fsType=0)
    font.setupPost()
    font.save(MARKS)


if __name__ == "__main__":
    write()
