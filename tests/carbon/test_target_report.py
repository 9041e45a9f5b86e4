"""Targets from the segments of a report. Nordwind and Southgale are fictional companies."""

from scopelens.indexer.carbon.targets.report import find_targets
from scopelens.indexer.parsing.segmenting import table_segments
from scopelens.records.document import Box, Cell, Segment, SegmentType, Table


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
