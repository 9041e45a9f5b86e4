"""Targets from the segments of a report. Nordwind and Southgale are fictional companies."""

import pytest

from scopelens.indexer.carbon.targets.report import find_targets
from scopelens.indexer.parsing.segmenting import table_segments
from scopelens.records.document import Box, Cell, Page, Segment, SegmentType, Table, Word


def prose(text, page=1, kind=SegmentType.PARAGRAPH, heading=None):
    return Segment(kind, text, page, boxes=(Box(10, page, 200, 50),), headings=(heading,) if heading else ())


def table(*rows, caption=""):
    grid = tuple(
        tuple(
            Cell(text, Box(50 * x, 10 * y, 50 * x + 50, 10 * y + 10)) for x, text in enumerate(row.split("|"))
        )
        for y, row in enumerate(rows)
    )
    return table_segments(Table(grid, header_rows=1, caption=caption), page=4)


def read(*segments):
    targets = find_targets(segments, report_year=2023)
    return [(target.scopes, target.percent, target.base_year, target.target_year) for target in targets]


def test_a_repeated_target_is_one_record_with_its_fields_merged():
    segments = [
        prose("We will halve our emissions by 2030.", page=2),
        prose("Sales grew.", page=3),
        prose("We will cut Scope 1 and 2 emissions by 50% by 2030 from a 2019 base year.", page=7),
        prose("The SBTi has validated our target to cut emissions 50% by 2030.", page=9),
    ]
    (target,) = find_targets(segments, 2023)
    assert (target.scopes, target.base_year, target.sbti_validated) == ((1, 2), 2019, True)
    assert (target.page, target.quote) == (7, segments[2].text)
    assert (target.citations[0].segment, target.citations[0].boxes) == (2, segments[2].boxes)
    assert sorted(citation.page for citation in target.citations) == [2, 7, 9]


def test_the_same_figure_for_other_scopes_is_another_target():
    text = "We will cut Scope 1 emissions by 42% by 2030. We will cut Scope 3 emissions by 42% by 2030."
    assert read(prose(text)) == [((1,), 42, None, 2030), ((3,), 42, None, 2030)]


def test_a_rounded_repeat_keeps_the_exact_figure():
    exact, rounded = "We will cut Scope 1 by 46.2% by 2030.", "We will cut Scope 1 by 46% by 2030."
    assert read(prose(rounded), prose(exact, page=2)) == [((1,), 46.2, None, 2030)]


def test_list_items_take_their_years_from_the_lead_in():
    lead_in = prose("By 2030, compared with 2018, we commit to:")
    items = prose("• reduce Scope 1 emissions by 60%\n• reduce water use by 10%", kind=SegmentType.LIST)
    assert read(lead_in, items) == [((1,), 60, 2018, 2030)]


def test_a_call_out_in_pieces_is_read_as_one():
    pieces = [prose("40%", heading="Our 2030 goals"), prose("reduction in Scope 3 emissions")]
    note = prose("All targets use a 2020 baseline.", kind=SegmentType.FOOTNOTE)
    assert read(*pieces, note) == [((3,), 40, 2020, 2030)]


def test_table_columns_give_years_and_progress_is_left_out():
    segments = table(
        "Indicator|Base year|Target|Target year|Progress",
        "Scope 1 and 2 emissions|2019|-55%|2030|-21%",
        "Water withdrawal|2019|-20%|2030|-4%",
    )
    assert read(*segments) == [((1, 2), 55, 2019, 2030)]
    assert find_targets(segments, 2023)[0].citations[0].boxes == (Box(0, 10, 250, 20),)


def test_year_columns_are_deadlines():
    segments = table(
        "Indicator|2018 baseline|2023|2030 target|2040 target", "Scope 1 emissions|90|-12%|-40%|-80%"
    )
    assert read(*segments) == [((1,), 40, 2018, 2030), ((1,), 80, 2018, 2040)]


def test_a_row_of_a_long_table_cites_the_part_that_holds_it():
    filler = [
        f"Topic {number}|Hold one more training day at each of our offices|2026" for number in range(30)
    ]
    segments = table("Topic|Goal|Deadline", *filler, "Climate|Reduce Scope 2 emissions by 70%|2028")
    (target,) = find_targets(segments, 2023)
    assert len(segments) > 1
    assert (target.target_year, target.citations[0].segment) == (2028, len(segments) - 1)


def test_a_year_by_year_budget_gives_no_targets():
    assert read(*table("Item|2024 target|2025 target|2026 target", "CO2 emissions|-1%|-2%|-3%")) == []


def test_indexes_and_targets_that_are_over_are_skipped():
    index = prose("Net zero by 2050", kind=SegmentType.INDEX)
    assert read(index, prose("We aimed to cut emissions by 20% by 2020. We will grow until 2030.")) == []


def test_the_reported_year_is_estimated_when_not_given():
    dated = [prose("Sales grew in 2022.")] * 5
    targets = find_targets([*dated, prose("We aim to cut emissions by 20% by 2022 and by 50% by FY2030.")])
    assert [target.target_year for target in targets] == [2030]


def test_a_goal_of_a_rarely_named_company_is_not_ours():
    pages = [prose("Nordwind opened an office.", page=page) for page in range(1, 30)]
    own = prose("Nordwind aims to be net zero by 2040.", page=30)
    other = prose("Southgale aims to be net zero by 2035.", page=31)
    assert read(*pages, own, other) == [((), None, None, 2040)]


@pytest.mark.parametrize(
    "rows",
    [
        ("GHG emissions|Base year|Target year|Reduction target in %", "Scope 1 and 2|2021|2030|42"),
        ("|Scope 1 and 2", "Base year|2021", "Target year|2030", "Emission reduction target|42%"),
        ("Goal|Scope|Base year|Target year", "Reduce CO2 emissions by 42%|1, 2|2021|2030"),
        (
            "Ziel|Geltungsbereich|Basisjahr|Zieljahr",
            "Reduktion der Emissionen um 42 %|Scope 1 und 2|2021|2030",
        ),
    ],
)
def test_headers_say_what_a_bare_cell_is(rows):
    assert read(*table(*rows)) == [((1, 2), 42, 2021, 2030)]


@pytest.mark.parametrize(
    ("note", "scopes"),
    [
        ("1 Scope 1 and 2 (market-based).", (1, 2)),
        ("1 Umfasst Scope 1, 2 und 3.", (1, 2, 3)),
        ("1 Scope 1: emissions from sources that we own.", ()),
        ("1 Scope 1 and 2.\n2 Scope 1, 2 and 3.", ()),
    ],
)
def test_a_footnote_gives_scopes_unless_it_defines_them_or_has_a_rival(note, scopes):
    pledge = prose("We want to be climate neutral by 2035.")
    assert read(pledge, prose(note, kind=SegmentType.FOOTNOTE)) == [(scopes, None, None, 2035)]


def test_a_footnote_belongs_to_the_target_that_has_its_scopes():
    text = "We aim for net-zero operations by 2030. We aim to be net zero as a group by 2050."
    note = prose("1 Covers Scope 1 and 2.", kind=SegmentType.FOOTNOTE)
    assert [scopes for scopes, *_ in read(prose(text), note, prose(text, page=2))] == [(1, 2), ()]


def test_the_steps_of_one_sentence_share_their_fields():
    steps = prose("We aim to cut emissions by 40% by 2030 and by 70% by 2040.")
    detail = prose("We will cut Scope 1 emissions by 40% by 2030 against 2019.", page=2)
    assert read(steps, detail) == [((1,), 40, 2019, 2030), ((1,), 70, 2019, 2040)]


def test_net_zero_takes_the_scopes_of_the_cut_that_falls_due_with_it():
    cut = prose("We will cut Scope 1 and 2 emissions by 80% by 2040 against 2019.", page=2)
    assert read(prose("We aim to be net zero by 2040."), cut)[0][0] == (1, 2)
    assert read(prose("We aim to be net zero by 2045."), cut)[0][0] == ()


def test_only_a_lenders_portfolio_is_scope_3():
    pledge = prose("We aim to make our portfolio net zero by 2050.")
    assert read(pledge)[0][0] == ()
    assert read(pledge, *[prose("Our lending grew.", page=2)] * 10)[0][0] == (3,)


def test_a_sentence_may_run_over_the_page():
    first, second = (
        prose("For Scope 3 emissions, we are"),
        prose("aiming at a 25% cut by 2030 against 2019.", page=2),
    )
    (target,) = find_targets([first, second], 2023)
    assert (target.scopes, target.percent, target.page) == ((3,), 25, 2)
    assert target.citations[0].boxes == second.boxes


def test_boxes_hold_only_the_lines_of_the_quote():
    lines = [
        "We will cut Scope 1 by 40% by 2030 from",
        "2019. We will cut Scope 3 by",
        "20% by 2030 from 2019.",
    ]
    words = [
        Word(text, Box(10 * x, 10 * y, 10 * x + 9, 10 * y + 9))
        for y, line in enumerate(lines)
        for x, text in enumerate(line.split())
    ]
    segment = Segment(SegmentType.PARAGRAPH, " ".join(lines), 1, boxes=(Box(0, 0, 100, 30),))
    first, second = find_targets([segment], 2023, [Page(1, words=words)])
    assert first.citations[0].boxes == (Box(0, 0, 99, 9), Box(0, 10, 9, 19))
    assert second.citations[0].boxes == (Box(10, 10, 69, 19), Box(0, 20, 49, 29))
    assert find_targets([segment], 2023, [Page(1)])[0].citations[0].boxes == segment.boxes


@pytest.mark.parametrize(
    "rows",
    [
        ("Indicator|2022|2030 target", "Reduction in Scope 1 emissions vs. 2020 (%)|12|42"),
        ("Indicator|Unit|2022|Target 2030", "Reduction in Scope 1 emissions vs. 2020|%|12|42"),
        ("Goal|Deadline", "Cut Scope 1 emissions by 42% against the year 2020|End of 2030"),
        ("Scope|% in scope|% reduction|Base year|Target year|% achieved", "Scope 1|100|42|2020|2030|30"),
    ],
)
def test_a_table_may_give_bare_percentages_and_dates(rows):
    assert read(*table(*rows)) == [((1,), 42, 2020, 2030)]


def test_a_list_takes_its_years_from_an_opening_without_a_colon():
    items = prose("• Scope-1-Emissionen um 42 % senken\n• Abfall um 25 % senken", kind=SegmentType.LIST)
    assert read(prose("Bis 2030 wollen wir gegenüber 2020"), items) == [((1,), 42, 2020, 2030)]


@pytest.mark.parametrize(
    "rows",
    [
        ("||Baseline|", "|2030 target|(2020)|2023", "Scope 1 emissions|-42%|900|700"),
        ("Goal|Baseline|Progress", "2030 goals||", "42% reduction in Scope 1 emissions|2020|31%"),
        ("Metric|2030 ambition|2023 result", "Scope 1 emissions vs 2020|(42)%|(18)%"),
        ("|Scope 1", "Base year|2020", "2030 target|-42%"),
        ("Metric|Base year|2030 target|Reduction", "Scope 1 emissions|2020|580|-42%"),
        ("KPI|Target|2020 baseline|2023 vs. baseline", "Scope 1 of delivered aircraft|2030: -42%|88|-9%"),
    ],
)
def test_a_table_may_give_its_years_in_other_rows_and_columns(rows):
    assert read(*table(*rows)) == [((1,), 42, 2020, 2030)]


def test_a_column_may_say_which_part_a_row_is_for():
    rows = [f"{part}|Cut Scope 1 emissions by 42%|2020|2030" for part in ("Group", "Marine", "Rail")]
    targets = find_targets(table("Division|Goal|Base year|Target year", *rows), 2023)
    assert [target.coverage for target in targets] == [None, "Marine", "Rail"]


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("-42%\nScope 1 emissions vs. 2020", "Our 2030 targets"),
        ("Target: 42% less CO2 in Scope 1\nBase year: 2020\nTarget year: 2030", None),
        ("Targets: > Plant 90 trees by 2026 > Reduction of Scope 1 emissions by 42% by 2030 from 2020", None),
        ("We have 2030 goals. These goals are set against 2020:\n• Cut Scope 1 emissions by 42%", None),
    ],
)
def test_call_outs_and_lists_spread_a_target_over_lines(text, heading):
    assert read(prose(text, kind=SegmentType.FIGURE, heading=heading)) == [((1,), 42, 2020, 2030)]


def test_a_target_takes_the_year_of_the_figure_that_it_leads_to():
    text = (
        "With our new target of cutting use-phase emissions by 55%, the life cycle of a boat by 2030 "
        "results in an emissions reduction of 35%."
    )
    assert read(prose(text)) == [((3,), 55, None, 2030), ((1, 2, 3), 35, None, 2030)]


@pytest.mark.parametrize(
    "text",
    [
        "Reduce Scope 3 emissions | By 2030, 50% of Scope 3 covered by an action plan",
        "Our 2030 goal: Scope 1 emissions of 90 kt (up 1% compared to 2018 levels)",
    ],
)
def test_shares_and_rises_are_no_reductions(text):
    assert read(prose(text)) == []


def test_one_loose_wording_among_many_gives_net_zero_no_scopes():
    pledges = [prose("We aim to be net zero by 2040.", page=page) for page in range(1, 9)]
    assert read(*pledges, prose("We aim for net-zero operations by 2040.", page=9)) == [
        ((), None, None, 2040)
    ]
