"""Tie each amount of a sentence to the scope that it is of."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from scopelens.indexer.carbon.emissions import phrases
from scopelens.indexer.carbon.emissions import vocabulary as words
from scopelens.indexer.carbon.emissions.amounts import Amount
from scopelens.indexer.carbon.emissions.labels import methods_named, read_label
from scopelens.indexer.carbon.scopes import ScopePhrase, find_named_scopes, fold_case

_BEFORE_ITS_SCOPE = re.compile(r"(?:[ (]{1,2}[\w₂-]+){0,6}[ (]{0,2}")
_CLAUSE_END = re.compile(rf"[,;:•]|\.(?!\d)|\b(?:{phrases.CLAUSE_OPENERS})\b|$")
_LEADS_TO_SCOPE = re.compile(r"\(|\b(?:of|in|for|from|under|to|were|auf|aus|im)\b")
_PART_OF_SCOPE = re.compile(r"\b(?:of (?:the|our|its|total)|der|unserer) (?:\w+ )?$")
_NARROWING_TAIL = re.compile(rf" (?:{phrases.PREPOSITIONS})\b")
_FRONTED = re.compile(rf"(?:at|with|mit) (?:(?:{phrases.APPROXIMATELY}) )?")
_SUMMED = re.compile(r"(?:[\w-]+ ){0,3}?(?:and|und|&|\+|plus)(?: [\w-]+){0,3}")
_BETWEEN_METHODS = re.compile(r"[,;/]|\((?![^()]*\))|\b(?:and|und|or|while|whereas|sowie)\b")
_LAST_NUMBER = re.compile(r"^.*\d\d")
_CLOSES_A_REMARK = re.compile(r"[^()]{0,40}\)")
_OPENS_ITS_AMOUNT = re.compile(r":|(?: emissions)? (?:\(|of |at |mit )(?!20\d\d\b)\d[\d.,]* ?[a-z]")
_IN_TURN = re.compile(r"respectively|\bbzw\b")


@dataclass(frozen=True, slots=True)
class Subject:
    """What an amount is of: its scopes, the words close to them, and the words that lead up to them."""

    scopes: tuple[int, ...]
    close: str
    lead: str
    method: str | None = None


def find_mentions(text: str) -> list[ScopePhrase]:
    """The scopes that a sentence gives by number, or failing that as "direct" and "indirect"."""
    folded = fold_case(text)
    excluded = [match.span() for match in words.EXCLUSION.finditer(folded)]
    found = list(find_named_scopes(text))
    if not found and "dire" in folded:
        for scopes, pattern in words.UNNUMBERED_SCOPES:
            for match in pattern.finditer(folded):
                if not any(other.start < match.end() and match.start() < other.end for other in found):
                    found.append(ScopePhrase(match.start(), match.end(), scopes))
    return sorted(m for m in found if not any(start <= m.start < end for start, end in excluded))


def find_subjects(
    text: str, amounts: Sequence[Amount], mentions: Sequence[ScopePhrase]
) -> Iterator[Subject | None]:
    """For each amount, the scope before it or just after it, or that of the amount it is compared with."""
    folded = fold_case(text)
    is_list = len(amounts) > 1 or sum(len(mention.scopes) for mention in mentions) > 1
    if is_list and (in_turn := _IN_TURN.search(folded)):
        yield from _in_turn(text, amounts, mentions, in_turn.start() if in_turn[0] != "bzw" else len(text))
        return
    used_to, subject = 0, None
    for index, amount in enumerate(amounts):
        limit = amounts[index + 1].start if index + 1 < len(amounts) else len(text)
        before = [mention for mention in mentions if used_to <= mention.start < amount.start]
        following = [mention for mention in mentions if amount.end <= mention.start < limit]
        if following and _belongs_to(folded, amount, following[0], has_rival=bool(before)):
            end = _clause_end(folded, following[0].end, limit)
            if len(following) > 1 and folded.endswith(") ", 0, following[1].start):
                end = min(end, following[1].start)
            lead = text[before[-1].end if before else used_to : amount.start]
            subject = Subject(following[0].scopes, text[amount.end : end], lead)
            is_whole = (
                len(following) == 1 or following[1].start > end + len(" and included ") or limit < len(text)
            )
            is_part = (
                _PART_OF_SCOPE.search(folded[amount.end : following[0].start]) and "(" not in subject.close
            )
            subject, used_to = subject if is_whole and not is_part else None, end
        elif before:
            end = _clause_end(folded, amount.end, following[0].start if following else limit)
            subject, used_to = _named_before(text, amount, before, used_to, end, limit), amount.end
        elif subject and (other := _by_other_method(folded, subject, used_to, amount, limit)):
            subject, used_to = other, amount.end
        else:
            between = text[used_to : amount.start]
            is_compared = amount.year or amounts[index - 1].is_difference or between.endswith(" to ")
            continues = subject and is_compared and not words.PART.search(fold_case(between))
            subject = replace(subject, close=f"{subject.close} {between}") if subject and continues else None
            used_to = amount.end
        yield subject


def _clause_end(folded: str, start: int, limit: int) -> int:
    stop = _CLAUSE_END.search(folded, start, limit)
    return stop.start() if stop else start


def _belongs_to(folded: str, amount: Amount, mention: ScopePhrase, has_rival: bool) -> bool:
    gap = folded[amount.end : mention.start].replace(" of which", " of")
    if _FRONTED.fullmatch(folded, 0, amount.start):
        gap = gap.removeprefix(",")
    if folded.endswith("% (", 0, amount.start):
        gap = gap.removeprefix(")")
    if not _BEFORE_ITS_SCOPE.fullmatch(gap) or _clause_end(gap, 0, len(gap)) < len(gap):
        return False
    return not _OPENS_ITS_AMOUNT.match(folded, mention.end) and (
        not has_rival or bool(_LEADS_TO_SCOPE.search(gap))
    )


def _method_after(folded: str, amount: Amount, limit: int) -> str | None:
    """The method that follows an amount, unless it opens the next one."""
    end = _clause_end(folded, amount.end, limit)
    opens_next = limit < len(folded) and folded[end:limit] in ("", ": ")
    # Where the last amount has its method after it, so have the others.
    opens_next = opens_next and not methods_named(_LAST_NUMBER.sub("", folded))
    return None if opens_next else read_label(folded[amount.end : end]).method


def _by_other_method(folded: str, subject: Subject, start: int, amount: Amount, limit: int) -> Subject | None:
    """The subject of the 20 in "Scope 2 was 90 t (location-based) and 20 t (market-based)"."""
    *earlier, lead = _BETWEEN_METHODS.split(folded[start : amount.start])
    method = read_label(lead).method or _method_after(folded, amount, limit)
    if 2 not in subject.scopes or not (earlier and method) or words.PART.search(lead):
        return None
    return replace(subject, close=f"{subject.close} {lead}", method=method)


def _named_before(
    text: str, amount: Amount, before: list[ScopePhrase], start: int, end: int, limit: int
) -> Subject:
    """The last scope before the amount, together with one that "and" joins to it."""
    first, scopes = before[-1], set(before[-1].scopes)
    if len(before) > 1:
        link = " ".join(re.sub(r"[()]", " ", fold_case(text[before[-2].end : first.start])).split())
        # The last scope of "Scope 1 and 2 (Scope 2 market-based)" only tells the method.
        is_remark = scopes < set(before[-2].scopes) and _CLOSES_A_REMARK.match(text, first.end)
        if _SUMMED.fullmatch(link) or is_remark:
            first = before[-2]
            scopes.update(first.scopes)
    tail = text[amount.end : end]
    close = text[first.start : amount.start]
    method = read_label(close).method or _method_after(fold_case(text), amount, limit)
    # What follows "rose to 500 t due to" is the cause of the change.
    tail = tail.partition(" due to")[0] if close.endswith(" to ") else tail
    if _NARROWING_TAIL.match(fold_case(tail)):
        close = f"{close} {tail}"
    return Subject(tuple(sorted(scopes)), close, text[start : first.start], method)


def _in_turn(
    text: str, amounts: Sequence[Amount], mentions: Sequence[ScopePhrase], closes: int
) -> list[Subject | None]:
    """The subjects in "Scope 1 and 2 emissions were 10 t and 20 t, respectively"."""
    listed = [amount for amount in amounts if amount.start < closes]
    named = [mention for mention in mentions if listed and mention.end <= listed[0].start]
    scopes = [scope for mention in named for scope in mention.scopes]
    if scopes == [2]:
        return _methods_in_turn(text, amounts, named[0])
    if len(scopes) < 2 or not len(set(scopes)) == len(scopes) == len(listed):
        return [None] * len(amounts)
    close, lead = text[named[0].start : listed[0].start], text[: named[0].start]
    return [*(Subject((scope,), close, lead) for scope in scopes), *[None] * (len(amounts) - len(listed))]


def _methods_in_turn(text: str, amounts: Sequence[Amount], scope: ScopePhrase) -> list[Subject | None]:
    """The subjects in "Scope 2 was 90 t and 20 t, location-based and market-based respectively"."""
    methods = methods_named(fold_case(text))
    # An amount in brackets is that of an earlier year, by the method of the one before it.
    opens = [text.count("(", 0, amount.start) == text.count(")", 0, amount.start) for amount in amounts]
    if not len(methods) == sum(opens) == 2 or not opens[0]:
        return [None] * len(amounts)
    close, lead = text[scope.start : amounts[0].start], text[: scope.start]
    return [Subject((2,), close, lead, methods[count - 1]) for count in accumulate(map(int, opens))]
