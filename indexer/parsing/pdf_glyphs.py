"""Repairs for two ways in which a PDF's text differs from what it shows."""

import re

import pymupdf

from scopelens.indexer.parsing.layout.cleaning import TO_SUPERSCRIPT
from scopelens.indexer.parsing.layout.sheet import Span
from scopelens.indexer.parsing.pdf_visibility import Raw

# In font sizes.
OVERPRINT = 0.15
RAISED = 0.18
LONGEST_OVERPRINT = 40

# "emissions2", "(absolute)2", "12%3", "1,234,5671" and "20231".
_GLUED_DIGIT = re.compile(r"\d(?<=[a-z]{3}\d)\d?\b|\d(?<=[)%]\d)|\d(?<=,\d{3},\d{4})|\d(?<=\b20[1-3]\d\d)\b")
_FIRST_NOTE = re.compile(r"1\)?\s+\W?[A-Z]\S* \S+ \S+ \S+")


def without_overprint(placed: list[Span], line: list[Span]) -> list[Span]:
    """Drop the start of a line that repeats the end of what is `placed`, as outlined text does."""
    if not placed or not line:
        return line
    first, last = line[0], placed[-1]
    overlap = OVERPRINT * first.size
    if abs(first.bottom - last.bottom) > overlap or first.left > last.right - overlap:
        return line
    under = [s for s in placed[-LONGEST_OVERPRINT:] if s.bottom == last.bottom and s.right > first.left]
    if not under or first.left < under[0].left - overlap:
        return line
    old, new = ("".join(span.text.strip() for span in spans) for spans in (under, line))
    repeated = next((n for n in range(min(len(old), len(new)), 0, -1) if old.endswith(new[:n])), 0)
    if last.right - first.left > repeated * first.size:
        return line
    for index, span in enumerate(line):
        length = len(span.text.strip())
        if repeated < length:
            rest = span._replace(text=span.text[repeated:], left=last.right) if repeated else span
            return [rest, *line[index + 1 :]]
        repeated -= length
    return []


def may_have_raised_glyphs(blocks: list[Raw], spans: list[Span]) -> bool:
    """Whether a digit is glued to a word, or there is a footnote that no raised text refers to."""
    if _GLUED_DIGIT.search(" ".join([span.text for span in spans if not span.text.rstrip().isalpha()])):
        return True
    lines = [line["spans"] for block in blocks for line in block.get("lines", ())]
    notes = (line for line in lines if line[0]["text"].startswith("1") and line[0]["size"] < 8)
    return any(_FIRST_NOTE.match("".join(span["text"] for span in line)) for line in notes) and not any(
        span["flags"] & pymupdf.TEXT_FONT_SUPERSCRIPT and "1" in span["text"]
        for line in lines
        for span in line
    )


def mark_raised_glyphs(spans: list[Span], exact_blocks: list[Raw]) -> list[Span]:
    """Write as superscripts the digits that a font draws raised although they stand on the baseline.

    `exact_blocks` gives each character with the box of its outline.
    """
    raised: dict[int, list[float]] = {}
    for span in (span for block in exact_blocks for line in block.get("lines", ()) for span in line["spans"]):
        for char in span["chars"]:
            (left, top, right, bottom), baseline = char["bbox"], char["origin"][1]
            if "0" <= char["c"] <= "9" and top < bottom < baseline - RAISED * span["size"]:
                raised.setdefault(round(baseline), []).append((left + right) / 2)
    return [_raise(span, raised) for span in spans] if raised else spans


def _raise(span: Span, raised: dict[int, list[float]]) -> Span:
    baseline = round(span.bottom - 0.2 * span.size)
    places = (x for level in (baseline - 1, baseline, baseline + 1) for x in raised.get(level, ()))
    count = sum(span.left < x < span.right for x in places)
    if not count:
        return span
    letters = list(span.text)
    for index in [index for index, letter in enumerate(letters) if letter.isdecimal()][-count:]:
        letters[index] = letters[index].translate(TO_SUPERSCRIPT)
    return span._replace(text="".join(letters))
