"""The ranking measures of the sustain.AI paper (section 4.2), over pages."""

from collections.abc import Collection, Iterable


def first_distinct(pages: Iterable[int], count: int) -> list[int]:
    """The first `count` different pages."""
    return list(dict.fromkeys(pages))[:count]


def sensitivity(pages: Iterable[int], right: Collection[int], count: int) -> float:
    """The share of the right pages among the first distinct ones, out of as many as could be."""
    return sum(page in right for page in first_distinct(pages, count)) / min(count, len(right))


def average_precision(pages: Iterable[int], right: Collection[int], count: int) -> float:
    """Like sensitivity, with each right page weighed by the precision at its rank."""
    return precision_sum(page in right for page in first_distinct(pages, count)) / min(count, len(right))


def precision_sum(verdicts: Iterable[bool]) -> float:
    """The sum of the precisions at each right item of a ranking."""
    ranks = [rank for rank, is_right in enumerate(verdicts, start=1) if is_right]
    return sum(found / rank for found, rank in enumerate(ranks, start=1))
