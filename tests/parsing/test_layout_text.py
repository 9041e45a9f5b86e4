import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopelens.indexer.parsing.layout.assemble import assemble
from scopelens.indexer.parsing.layout.cleaning import LineJoiner, clean_word, split_typed_marks
from scopelens.indexer.parsing.layout.sheet import Sheet, Span
from scopelens.indexer.parsing.segmenting import LONGEST_PROSE, split_long, split_sentences
from scopelens.records.document import Box


@pytest.mark.parametrize(
    "sentences",
    [
        ["Emissions fell by 4.5%.", "We used approx. 20 GWh, e.g. Wind and solar."],
        [
            "Bis zum 31. Dezember sanken sie um 1,2 Mio. Tonnen.",
            "Das gilt z. B. für Scope 1.",
            "Neu ist das.",
        ],
        ["We aim for net zero by 2040.", "Our steps:", "• Heat pumps", "• Wind power"],
        ["It covers Example Inc.", "We report in the U.S. Midwest too."],
    ],
)
def test_sentences(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


@given(st.lists(st.sampled_from(["word", "End.", "Mio.", "3.", "\n", "•", "x" * 950]), max_size=400))
def test_long_text_is_split_within_the_limit_and_loses_nothing(words):
    parts = split_long(" ".join(words))
    assert all(0 < len(part) <= LONGEST_PROSE for part in parts)
    assert "".join("".join(parts).split()) == "".join("".join(words).split())


@pytest.mark.parametrize(
    ("lines", "vocabulary", "joined"),
    [
        (["Klima-", "schutz"], "die und klima", "Klimaschutz"),
        (["Umwelt-", "und Klimaschutz"], "die und", "Umwelt- und Klimaschutz"),
        (["CO2-", "Emissionen"], "die und", "CO2-Emissionen"),
        (["climate-", "related"], "the climate-related", "climate-related"),
        (["sustain-", "ability"], "the sustain ability sustainability", "sustainability"),
        (["Nach\xad", "haltigkeit"], "", "Nachhaltigkeit"),
    ],
)
def test_hyphens_at_line_ends(lines, vocabulary, joined):
    assert LineJoiner(vocabulary.split()).join(lines) == joined


def test_ligatures_and_subscripts_become_plain():
    assert [clean_word(word) for word in ("eﬃcient", "CO₂e", "m²")] == ["efficient", "CO2e", "m²"]


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("1,234¹", ("1,234", ("1",))),
        ("12%**", ("12%", ("**",))),
        ("kg/m²", ("kg/m²", ())),
        ("CO²", ("CO2", ())),
    ],
)
def test_typed_marks(word, expected):
    assert split_typed_marks(word) == expected


@given(st.integers(0, 10**9), st.sampled_from(["¹", "²", "¹²", "³⁾", "*"]))
def test_a_mark_never_changes_a_number(number, mark):
    assert split_typed_marks(f"{number:,}{mark}")[0] == f"{number:,}"


def test_lines_that_open_with_circled_numbers_are_read():
    lines = ["① Insulate the roofs", "② Buy wind power"]
    spans = [Span(line, 60, 200 + 12 * n, 160, 210 + 12 * n, 10) for n, line in enumerate(lines)]
    segments = assemble([Sheet(1, 595, 842, spans)]).segments
    assert " ".join(segment.text for segment in segments).split() == " ".join(lines).split()


WORDS = [
    "Scope 1",
    "2022",
    "2023",
    "1,234",
    "5",
    "•",
    "-",
    "¹",
    "²",
    "*",
    "word",
    "A",
    "End.",
    "\xad",
    "\ue000",
    "1)",
]
SPANS = st.builds(
    lambda text, x, y, size, bold: Span(
        text, 22 * x, 9 * y, 22 * x + 4 * len(text), 9 * y + size, size, bold
    ),
    st.sampled_from(WORDS),
    st.integers(0, 8),
    st.integers(10, 24),
    st.sampled_from([5, 8, 8, 8, 14]),
    st.booleans(),
)


@given(st.lists(SPANS, min_size=20, max_size=90), st.sets(st.integers(10, 25)))
def test_any_page_gives_short_segments_with_boxes_and_rectangular_tables(spans, levels):
    rules = [Box(0, 9 * level, 220, 9 * level + 0.5) for level in levels]
    for segment in assemble([Sheet(1, 300, 400, spans, rules=rules)]).segments:
        assert 0 < len(segment.text) <= 1000
        assert segment.boxes
        assert not segment.table or len({len(row) for row in segment.table.rows}) == 1
