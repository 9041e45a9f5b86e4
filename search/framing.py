"""The words around a question's subject: "Does the company report on ..." says nothing of what to find."""

import re

_OPENERS = (
    r"is there evidence that|(?:is|are) there|does|do|did|has|have|is|are",
    r"i (?:want|would like) to know|tell me|show me|find(?: passages)?|describe|summari[sz]e|explain",
    r"hat|ist|gibt es|zeige?(?: mir)?|finde|beschreibe",
)
_PUBLISHERS = (
    r"(?:the|this) (?:company|firm|organi[sz]ation)(?:['’]s)?(?! cars?\b| fleet| pension)",
    r"(?<=does )(?:the|this) report",
    r"das unternehmen|des unternehmens|die firma|der konzern",
)
_TELLING = (
    r"report|disclose|describe|explain|mention|state|say|provide|publish|give|have|acknowledge",
    r"reported|disclosed|described|explained|mentioned|stated|provided|published",
)
_LEAD_INS = (r"any", r"(?:information|details|examples) (?:about|on|of)", r"whether|on|about|ob")


def _any_of(alternatives: tuple[str, ...]) -> str:
    return f"(?:{'|'.join(alternatives)})"


_LEAD_IN = rf"(?: {_any_of(_LEAD_INS)}\b){{0,3}}"
_FRAME = re.compile(
    rf"(?:\b(?:does|do|did|has|is) )?\b{_any_of(_PUBLISHERS)}\b(?: {_any_of(_TELLING)}\b)?{_LEAD_IN}"
    rf"|^{_any_of(_OPENERS)}\b(?= \S+ \S){_LEAD_IN}",
    re.IGNORECASE,
)


def without_frame(query: str) -> str:
    """What is asked about. A query that is all frame stays as it is."""
    subject = " ".join(_FRAME.sub(" ", " ".join(query.split())).split())
    return subject if re.search(r"\w", subject) else query
