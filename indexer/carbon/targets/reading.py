"""Read the targets of one statement: decide what each clause promises, and fill in its fields."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from scopelens.indexer.carbon.targets import details, stance, subjects, timing
from scopelens.indexer.carbon.targets.clauses import Clause, split_clauses
from scopelens.indexer.carbon.targets.mentions import Mention, Span, tag_sentence
from scopelens.indexer.carbon.targets.statements import Statement
from scopelens.indexer.carbon.targets.vocabulary import Tag, any_of, whole_words
from scopelens.records.target import Target, TargetKind

WHOLE = 100.0
# A fragment with no more unknown words than this reads as a call-out or a list item.
TERSE_WORDS = 5

LIMITS = r"to, below, under, less than, lower than, no more than, at most, by, auf, unter, höchstens, um"
REFERS_BACK = r"(?:this|these|the|both) (?:\w+\s){0,2}(?:targets?|goals?|commitments?|ambition), this, it, diese[sr]? \w*ziele?"

_LIMIT = re.compile(rf"\b{any_of(LIMITS)}\s(?:(?:about|around|approximately|below|less than|rund|unter)\s)?$")
_CEILING = re.compile(r"\b(?:below|under|less than|no more than|unter)\s$")
_REFERS_BACK = re.compile(rf"\W*{any_of(REFERS_BACK)}\b")
_ELSEWHERE = whole_words(r"world wide, globally, weltweit")


@dataclass(frozen=True, slots=True)
class Finding:
    """A target as one statement gives it.

    `names_scopes` tells numbered scopes from implied ones. A finding that is not `firm` lacks a clear owner
    or promise: it can back up a firm one, but is no target by itself.
    """

    target: Target
    names_scopes: bool
    firm: bool


def read_statement(statement: Statement, present: int, earlier: Finding | None = None) -> list[Finding]:
    """Read a statement. `present` is the last year that is over; `earlier` is the finding just before it."""
    return list(_Reader(statement, present, earlier).findings())


class _Reader:
    """Walks the clauses of a statement. Each may lean on the one before it for what it leaves out."""

    def __init__(self, statement: Statement, present: int, earlier: Finding | None) -> None:
        self.statement = statement
        self.present = present
        self.earlier = earlier
        self.sentence = tag_sentence(statement.text)
        self.lead_in = tag_sentence(statement.lead_in)
        self.clauses = split_clauses(self.sentence)
        self.neighbour: Finding | None = None

    def findings(self) -> Iterator[Finding]:
        for index, clause in enumerate(self.clauses):
            finding = self._read(index, clause)
            if finding:
                yield finding
            if finding or not (clause.anchor and subjects.is_share(clause.span, clause.anchor)):
                self.neighbour = finding

    def _read(self, index: int, clause: Clause) -> Finding | None:
        span, anchor = clause
        if anchor is None or (anchor.tag is Tag.AMOUNT and self._continues_neutrality(span)):
            return self._continued_neutrality(index, span)
        target = self._bare_target(span, anchor)
        if target is None or not stance.is_promise(self.sentence, span, anchor):
            return None
        if target.kind is not TargetKind.ENGAGEMENT and self._is_outsiders(anchor):
            return None
        target = self._dated(target, index, anchor)
        return self._completed(target, details.without_means(span, anchor), anchor) if target else None

    def _bare_target(self, span: Span, anchor: Mention) -> Target | None:
        if anchor.tag is Tag.NEUTRAL:
            if subjects.is_neutral_thing(self.sentence, anchor):
                return None
            return Target(kind=TargetKind.NET_ZERO, neutrality=details.neutrality(span.words_of(anchor)))
        if anchor.tag is Tag.AMOUNT or span.part(anchor.start - 20, anchor.start).search(_CEILING):
            return self._level_target(span, anchor)
        if anchor.values[-1] > WHOLE or subjects.is_replaced(self.sentence, anchor):
            return None
        if (
            span.first(Tag.SETS_TARGETS)
            and span.first(Tag.PARTNER)
            and not span.before(anchor).first(Tag.REDUCE)
        ):
            return Target(kind=TargetKind.ENGAGEMENT, percent=anchor.values[0])
        if (
            anchor.tag is Tag.PERCENT
            and subjects.is_share(span, anchor)
            or not self._cuts_emissions(span, anchor)
        ):
            return None
        return Target(
            kind=TargetKind.ABSOLUTE,
            percent=anchor.values[0],
            percent_high=anchor.values[1] if len(anchor.values) > 1 else None,
            yearly=details.is_yearly(span, anchor),
            level=_level(span, amount) if (amount := span.last(Tag.AMOUNT)) else None,
        )

    def _level_target(self, span: Span, anchor: Mention) -> Target | None:
        level = _level(span, anchor)
        is_promised = self.sentence.before(anchor).first(Tag.GOAL) or self.lead_in.first(Tag.GOAL)
        if not (level and is_promised and span.first(Tag.DEADLINE)):
            return None
        if subjects.metric_of(span, anchor) is not Tag.EMISSIONS:
            return None
        is_limit = span.first(Tag.REDUCE) or span.before(anchor).search(_CEILING)
        return Target(kind=TargetKind.ABSOLUTE, level=level) if is_limit else None

    def _cuts_emissions(self, span: Span, anchor: Mention) -> bool:
        metric = subjects.metric_of(span, anchor)
        carries_on = self.neighbour is not None and self.neighbour.target.kind is not TargetKind.ENGAGEMENT
        is_short = subjects.is_elliptical(span, anchor)
        is_change = subjects.states_change(span, anchor)
        if metric is Tag.EMISSIONS:
            is_led = self.sentence.before(anchor).first(Tag.REDUCE) or self.lead_in.first(Tag.REDUCE)
            return is_change or carries_on or bool(is_short and (is_led or span.first(Tag.GOAL)))
        if metric is Tag.OTHER_METRIC:
            return False
        if carries_on:
            return is_short or (is_change or bool(details.scopes_implied_in(span) or details.coverage(span)))
        if not is_short:
            return False
        topic = self._topic(span)
        head = topic.last(*subjects.METRICS)
        is_change = is_change or bool(topic.first(Tag.REDUCE))
        return is_change and head is not None and subjects.metric_of(topic, _end_of(topic)) is Tag.EMISSIONS

    def _topic(self, span: Span) -> Span:
        """Find the nearest words before a clause that say what is measured."""
        for candidate in (self.sentence.part(end=span.start), self.lead_in):
            if candidate.first(*subjects.METRICS):
                return candidate
        return tag_sentence(self.statement.previous)

    def _is_outsiders(self, anchor: Mention) -> bool:
        if stance.is_outsiders(self.sentence, anchor):
            return True
        if self._names_owner(anchor):
            return False
        context = (
            self.lead_in if self.statement.lead_in.endswith(":") else tag_sentence(self.statement.previous)
        )
        is_about_goals = context.first(Tag.GOAL, Tag.REDUCE, Tag.NEUTRAL)
        last = context.last(Tag.PERCENT, Tag.NEUTRAL) or _end_of(context)
        return bool(is_about_goals) and stance.is_outsiders(context, last)

    def _names_owner(self, anchor: Mention) -> bool:
        before = self.sentence.before(anchor)
        goals = before.all(Tag.GOAL)
        return bool(before.first(Tag.SELF)) or any(stance.has_named_subject(before, goal) for goal in goals)

    def _dated(self, target: Target, index: int, anchor: Mention) -> Target | None:
        clause = self.clauses[index]
        deadline = timing.own_deadline(clause, self.present)
        base = timing.base_year(self.clauses, index)
        earlier = self.earlier.target if self.earlier else None
        if not deadline:
            is_progress = clause.span.first(Tag.LOOSE_YEAR) and not clause.span.first(Tag.GOAL)
            is_remark = anchor.tag is Tag.NEUTRAL and not self._leads_into_next(index)
            if not is_progress and not is_remark:
                deadline = timing.shared_deadline(self.clauses, index, self.present)
            if not deadline and not is_progress:
                deadline = self._deadline_of_lead_in()
        if earlier and (clause.span.first(Tag.SAME_TIME) or not base):
            base = base or earlier.base_year
            deadline = deadline or (earlier.target_year if clause.span.first(Tag.SAME_TIME) else None)
        if target.kind in (TargetKind.NET_ZERO, TargetKind.ENGAGEMENT):
            base = timing.only_year(clause.span, Tag.BASE_YEAR)
        else:
            base = base or self._base_year_nearby()
        if base and deadline and base >= deadline:
            base = None
        return replace(target, base_year=base, target_year=deadline)

    def _leads_into_next(self, index: int) -> bool:
        """Recognise "be carbon neutral and halve Scope 3 by 2030", and a deadline that opens the sentence."""
        opening = self.clauses[0].span.first(Tag.DEADLINE, *subjects.CHANGES, Tag.NEUTRAL, Tag.PERCENT)
        if index and opening and opening.tag is Tag.DEADLINE:
            return self.clauses[index].span.text.lstrip(", ").startswith(("and", "und"))
        following = self.clauses[index + 1 : index + 2]
        return any(clause.span.text.lstrip(", ").startswith(("and", "und")) for clause in following)

    def _deadline_of_lead_in(self) -> int | None:
        return (
            timing.own_deadline(Clause(self.lead_in, None), self.present)
            if len(self.lead_in.all(Tag.DEADLINE)) <= 1
            else None
        )

    def _base_year_nearby(self) -> int | None:
        texts = (self.statement.lead_in, self.statement.following, self.statement.previous)
        spans = (tag_sentence(text) for text in texts)
        years = (timing.only_year(span, Tag.BASE_YEAR) for span in spans if not _is_off_topic(span))
        return next(filter(None, years), None)

    def _continues_neutrality(self, span: Span) -> bool:
        return self.neighbour is not None and self.neighbour.target.kind is TargetKind.NET_ZERO

    def _continued_neutrality(self, index: int, span: Span) -> Finding | None:
        """Read the second half of "net zero in our operations by 2030 and in our supply chain by 2050"."""
        deadline = span.first(Tag.DEADLINE)
        if not (self.neighbour and deadline and self._continues_neutrality(span)):
            return None
        body = span.before(deadline)
        if (
            body.first(Tag.REDUCE, Tag.OTHER_METRIC, Tag.GOAL, Tag.AMOUNT)
            or body.unknown_words() > TERSE_WORDS
        ):
            return None
        if not (span.first(Tag.SCOPE) or details.scopes_implied_in(body) or body.search(_ELSEWHERE)):
            return None
        neutrality = self.neighbour.target.neutrality
        target = Target(kind=TargetKind.NET_ZERO, neutrality=neutrality, target_year=int(deadline.values[0]))
        finding = self._completed(target, details.without_means(span, deadline), deadline)
        return replace(finding, firm=self.neighbour.firm)

    def _completed(self, target: Target, span: Span, anchor: Mention) -> Finding:
        scopes, names_scopes = self._scopes(target, span, anchor)
        following = tag_sentence(self.statement.following)
        around = [self.sentence, self.lead_in]
        around += [following] if following.starts_with(_REFERS_BACK) else []
        offsets = (details.uses_offsets(part) for part in (span, *around))
        target = replace(
            self._measured(target, span, anchor),
            scopes=scopes,
            categories=details.categories_in(span) if 3 in scopes else (),
            coverage=details.coverage(span),
            sbti_validated=any(details.claims_validation(part) for part in around),
            uses_offsets=next((used for used in offsets if used is not None), None),
            quote=" ".join((self.statement.quote or self.statement.text).split()),
        )
        return Finding(target, names_scopes, self._is_firm(target, span, anchor))

    def _measured(self, target: Target, span: Span, anchor: Mention) -> Target:
        """Tell an intensity from an absolute target."""
        if target.kind is not TargetKind.ABSOLUTE:
            return target
        sources = [span]
        if details.is_intensity(span) is None and not span.first(Tag.EMISSIONS):
            if self.neighbour and self.neighbour.target.kind is TargetKind.INTENSITY:
                return replace(
                    target, kind=TargetKind.INTENSITY, intensity_unit=self.neighbour.target.intensity_unit
                )
            sources += [] if self.neighbour else [self._topic(span)]
        source = next((source for source in sources if details.is_intensity(source)), None)
        if source is None:
            return target
        return replace(target, kind=TargetKind.INTENSITY, intensity_unit=details.intensity_unit(source))

    def _scopes(self, target: Target, span: Span, anchor: Mention) -> tuple[tuple[int, ...], bool]:
        """Return a clause's scopes, and whether they are named by number."""
        if target.kind is TargetKind.ENGAGEMENT:
            return (3,), True
        if named := details.scopes_named_at(span, anchor):
            return named, True
        implied = details.scopes_implied_in(span)
        is_reduction = target.kind is not TargetKind.NET_ZERO
        leans = is_reduction and not span.first(Tag.EMISSIONS)
        if not implied and leans and self.neighbour and self.neighbour.target.kind is not TargetKind.NET_ZERO:
            return self.neighbour.target.scopes, self.neighbour.names_scopes
        following = tag_sentence(self.statement.following)
        explains = following.starts_with(_REFERS_BACK) and not following.first(Tag.PERCENT, Tag.NEUTRAL)
        is_last = span.start == self.clauses[-1].span.start
        contexts = [following] if explains and is_last else []
        contexts += [self._topic(span)] if leans else []
        contexts += [self.lead_in] if not implied else []
        if named := next(filter(None, map(details.scopes_named_in, contexts)), ()):
            return named, False
        return implied or (details.scopes_implied_in(self._topic(span)) if leans else ()), False

    def _is_firm(self, target: Target, span: Span, anchor: Mention) -> bool:
        if details.is_for_single_thing(span) or stance.only_backs(self.sentence, anchor):
            return False
        has_goal = self.sentence.first(Tag.GOAL) or self.lead_in.first(Tag.GOAL)
        if target.kind is not TargetKind.NET_ZERO:
            return bool(has_goal or (target.target_year and self.sentence.first(Tag.DEADLINE)))
        is_terse = span.unknown_words() <= TERSE_WORDS and (span.start == 0 or self.neighbour is not None)
        is_own = self._names_owner(anchor) and has_goal
        return bool(is_own or is_terse)


def _level(span: Span, amount: Mention) -> str | None:
    limit = span.part(amount.start - 40, amount.start).search(_LIMIT)
    return " ".join(span.printed[limit.start() : amount.end].split()) if limit else None


def _is_off_topic(span: Span) -> bool:
    return bool(span.first(Tag.OTHER_METRIC)) and not span.first(Tag.EMISSIONS, Tag.SCOPE)


def _end_of(span: Span) -> Mention:
    return Mention(Tag.STOP, span.end, span.end)
