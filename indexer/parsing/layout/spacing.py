"""Words that letter spacing has pulled apart."""

from itertools import pairwise

from scopelens.records.document import Word

FEWEST_SPACED_LETTERS = 4
LONGEST_PAGE_NUMBER = 4
# In font sizes.
NARROWEST_SPACE = 0.2


def close_letter_spacing(words: list[Word], size: float) -> list[Word]:
    """Read "S P A C E D  O U T" and "SPA C ED OU T" as two words each, and "1 2" as one number."""
    if len(words[0].text) + len(words[1].text) > 4 and not words[0].text.isupper():
        return words
    gaps = [after.box.left - before.box.right for before, after in pairwise(words)]
    widest = _widest_gap_in_a_word([word.text for word in words], gaps, size)
    if widest is None:
        return words
    closed = [words[0]]
    for word, gap in zip(words[1:], gaps, strict=True):
        if gap > widest:
            closed.append(word)
        else:
            closed[-1] = Word(closed[-1].text + word.text, closed[-1].box._replace(right=word.box.right))
    return closed


def _widest_gap_in_a_word(texts: list[str], gaps: list[float], size: float) -> float | None:
    singles = [text for text in texts if len(text) == 1]
    if len(singles) == len(texts) <= LONGEST_PAGE_NUMBER and "".join(singles).isdigit():
        return max(gaps)
    letters = [text for text in singles if text.isalpha()]
    if len(letters) >= max(FEWEST_SPACED_LETTERS, 0.5 * len(texts)):
        return 1.45 * sorted(gaps)[len(gaps) // 2] + 0.1
    # Slightly spaced capitals come apart only where kerning adds to the spacing.
    has_two_widths = max(gaps) > 1.6 * max(min(gaps), 0.1 * size)
    if "".join(texts).isupper() and (has_two_widths or set(letters) - set("AI")):
        return (
            min(NARROWEST_SPACE * size, 0.7 * max(gaps)) if has_two_widths else 0.9 * NARROWEST_SPACE * size
        )
    return None
