"""Measures text in the fonts that a file embeds, since positioned HTML gives only where each line starts."""

import binascii
import re
from dataclasses import dataclass, field

import pymupdf

from scopelens.indexer.parsing.opening import PDF_ERRORS

EMBEDDED_DATA = re.compile(r"data:[^,]{0,100};base64,([\w+/=\s]+)")
USUAL_ADVANCE = 0.5


@dataclass(slots=True)
class Typeface:
    """A font's widths and weight."""

    font: pymupdf.Font
    bold: bool
    advances: dict[str, float] = field(default_factory=dict)

    def width(self, text: str) -> float:
        """The text's width at size 1."""
        for character in set(text).difference(self.advances):
            is_known = self.font.has_glyph(ord(character))
            self.advances[character] = self.font.glyph_advance(ord(character)) if is_known else USUAL_ADVANCE
        return sum(map(self.advances.__getitem__, text))


class Typefaces:
    """A file's fonts by family. Use inside `using_mupdf`."""

    def __init__(self, sources: dict[str, str]) -> None:
        self._sources = sources
        self._loaded: dict[str, Typeface] = {}

    def get(self, family: str) -> Typeface:
        """The embedded font, or else a standard one of about its widths."""
        if family not in self._loaded:
            font = _embedded(self._sources.get(family.split(",")[0].strip("'\" "), ""))
            if font is None:
                is_serif = "times" in family or ("serif" in family and "sans" not in family)
                font = pymupdf.Font("tiro" if is_serif else "helv")
            self._loaded[family] = Typeface(font, bool(font.is_bold) or "bold" in font.name.lower() + family)
        return self._loaded[family]


def _embedded(source: str) -> pymupdf.Font | None:
    match = EMBEDDED_DATA.search(source)
    try:
        return pymupdf.Font(fontbuffer=binascii.a2b_base64(match[1])) if match else None
    except PDF_ERRORS:
        return None
