"""Complete a table's year headers: repeat a year over its group of columns, or find it outside the table."""

from bisect import bisect_left
from dataclasses import replace

from scopelens.indexer.carbon.emissions.context import Context
from scopelens.indexer.carbon.emissions.geometry import phrases_of, year_rows
from scopelens.indexer.carbon.emissions.grid import Line
from scopelens.indexer.carbon.emissions.labels import read_label
from scopelens.indexer.carbon.emissions.years import find_relative_years, find_years
from scopelens.records.document import Box

_SEGMENTS_BACK = 12


def complete_headers(lines: list[Line], position: int, context: Context) -> None:
    """Add its year to the header of each value that lacks one, where the layout leaves no doubt."""
    values = [value for line in lines for value in line.values]
    headers = {value.column: value.header for value in reversed(values)}
    years = {column: found[0].label for column, text in headers.items() if (found := list(find_years(text)))}
    if closed := _by_totals(headers, years):
        for line in lines:
            line.values = [
                replace(v, header=closed[v.column]) if v.header == headers[v.column] else v
                for v in line.values
            ]
        return
    if years:
        added = _spread(headers, years) or _year_before(headers, context)
    elif not any(headers.values()):
        added = _from_above({value.column: value.cell.box for value in values}, position, context)
    else:
        return
    for line in lines:
        line.values = [
            replace(value, header=f"{added[value.column]} {value.header}".strip())
            if value.column in added and value.header == headers[value.column]
            else value
            for value in line.values
        ]


def _by_totals(headers: dict[int, str], years: dict[int, str]) -> dict[int, str]:
    """Headers with their years set right, where each year's columns end in a total but one year has two.

    A year that is centred over its columns may be given to a neighbour's.
    """
    columns = sorted(headers)
    totals = [column for column in columns if read_label(headers[column]).is_total]
    labels = list(dict.fromkeys(years[column] for column in columns if column in years))
    is_grouped = len(totals) == len(labels) > 1 and totals[-1] == columns[-1] and len(years) == len(columns)
    if not is_grouped or len({years[column] for column in totals}) == len(totals):
        return {}
    return {c: headers[c].replace(years[c], labels[bisect_left(totals, c)]) for c in columns}


def _spread(headers: dict[int, str], years: dict[int, str]) -> dict[int, str]:
    """The years of the other columns, where each year stands once above the same set of subheadings."""
    columns = sorted(headers)
    size, remainder = divmod(len(columns), len(years))
    if remainder or size == 1:
        return {}
    if len(years) == 1 and not any(read_label(header).is_total for header in headers.values()):
        return {}
    groups = [columns[start : start + size] for start in range(0, len(columns), size)]
    subheadings = {tuple(_subheading(headers[column]) for column in group) for group in groups}
    dated = [[years[column] for column in group if column in years] for group in groups]
    if len(subheadings) > 1 or any(len(labels) != 1 for labels in dated):
        return {}
    return {
        column: labels[0]
        for group, labels in zip(groups, dated, strict=True)
        for column in group
        if column not in years
    }


def _year_before(headers: dict[int, str], context: Context) -> dict[int, str]:
    """The year of a "previous year" column, counted from the table's own newest year."""
    dated = {column: list(find_years(text)) for column, text in headers.items()}
    measured = [year for found in dated.values() for year in found if context.data_year(year)]
    newest = max(measured, key=lambda year: year.number or 0, default=None)
    steps = {
        column: year.number
        for column, text in headers.items()
        for year in ([] if dated[column] else find_relative_years(text, 0))
    }
    if newest is None or not newest.number or newest.named_fiscal or 0 in steps.values():
        return {}
    return dict.fromkeys(steps, str(newest.number - 1))


def _subheading(header: str) -> tuple[object, ...]:
    """What a header says besides its year and unit."""
    label = read_label(header)
    return label.scopes, label.methods, label.is_total, label.other_words


def _from_above(boxes: dict[int, Box | None], position: int, context: Context) -> dict[int, str]:
    """The nearest row of years that has one year above each of the table's columns.

    A table that opens its page may continue the last one of the page before.
    """
    segments = context.segments
    columns = {column: box for column, box in boxes.items() if box}
    if not columns:
        return {}
    earlier = range(max(0, position - _SEGMENTS_BACK), position)
    same_page = [place for place in earlier if segments[place].page == segments[position].page]
    top = min(box.top for box in columns.values())
    phrases = [phrase for phrase in phrases_of(segments, same_page) if phrase.y < top]
    if not same_page:
        phrases = phrases_of(segments, [place for place in earlier if segments[place].table][-1:])
    for row in sorted(year_rows(phrases), key=lambda row: -row[0][0].y):
        matched = {
            column: year.label
            for column, box in columns.items()
            for phrase, year in row
            if phrase.box.left < box.right and box.left < phrase.box.right
        }
        if len(set(matched.values())) == len(matched) == min(len(row), len(columns)):
            return matched
    return {}
