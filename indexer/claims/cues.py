"""The English, German and Italian wording of content indexes."""

import re


def _any_of(*phrases: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(phrases)})(?!\w)", re.IGNORECASE)


PAGE_MARKER = r"\b(?:pages?(?:\(s\))?|pgs?|pp?|pagg?|seiten?|(?-i:S)(?=\.))"
# What stands before a telephone number or a citation of law that looks like a code.
OTHER_NUMBER = (
    r"\b(?:tel|phone|fax|no|nr|rule|section|article|art|asc|suite|box|law|form)|§|\+\d[\d ]*|\(\d{3}\)"
)
NEXT_PAGE = r"f\b\.?|et\.?\s*seq\b\.?"
NEXT_PAGES = r"ff\b\.?|et\.?\s*seqq\b\.?"
RANGE_WORDS = "to|through|bis"
LIST_WORDS = "and|und"

INDEX_TITLE = _any_of(
    r"(?:GRI|ESRS|content|standards?|disclosure)[\s-]+(?:index|table)",
    r"(?:GRI|ESRS)[\s-]+inhaltsindex",
    r"index of (?:GRI|ESRS)",
    r"disclosure requirements (?:in ESRS )?covered",
    r"abgedeckte angabepflichten",
)
CODE_HEADER = _any_of("GRI", "ESRS", "standards?", "angabepflicht(?:en)?")
TITLE_HEADER = _any_of(
    "disclosures?", "descriptions?", "titles?", "indicators?", "informa[tz]ione?",
    "angaben?", "beschreibung", "titel", "indikator(?:en)?",
)  # fmt: skip
# Marks the ESRS list of data points that other EU laws require.
DATA_POINT_LIST = _any_of("SFDR")
MANAGEMENT_ROW = _any_of(r"management\s+approach", "managementansatz")
PAGE_HEADER = _any_of("pages?", "pg", "seiten?", "seitenzahl", "pagina")
LOCATION_HEADER = _any_of(
    "locations?", "references?", "sections?", "chapters?", "response", "answer", "where", "links?",
    "fundstellen?", "verweise?", "kapitel", "abschnitt", "ort",
)  # fmt: skip
OMISSION_HEADER = _any_of("omm?issions?", "omissione", "omitted", "auslassung(?:en)?")
# Columns of numbers that are not pages.
FOREIGN_HEADER = _any_of(
    "SDGs?", "UNGC", "UN", "global compact", "principles?", "prinzip(?:ien)?", "goals?", "PSI", "SASB",
    "TCFD", "ISO", "sector", r"assur\w+", r"verif\w+", "external(?:ly)?", "audited", "geprüft", "prüfung",
)  # fmt: skip

# A number after one of these words counts something other than pages.
COUNTED_THING = _any_of(
    "scopes?", "principles?", "SDGs?", "UNGC", "goals?", "notes?", "tables?", "figures?", "chapters?",
    "sections?", "articles?", "items?", "parts?", "annex", "appendix", "GRI", "ESRS", "category", "tier",
    "no", "covid", "FY", "january", "march", "june", "september", "december", "of", "is", "was", "were",
    "are", "kapitel", "abschnitt", "tabelle", "anhang", "abs", "absatz", "nr", "tz", "artikel", "prinzip",
)  # fmt: skip

OMISSION = _any_of(
    r"not\s+(?:\w+ly\s+)?(?:applicable|available|reported|disclosed|material|relevant|tracked|collected)",
    r"do(?:es)?\s+not\s+(?:\w+ly\s+)?(?:report|disclose|track|collect|apply)",
    r"nicht\s+(?:anwendbar|verfügbar|berichtet|wesentlich|relevant|zutreffend|erhoben)",
    r"n/a", r"n\.a\.", "unavailable", "omitted", "omission", r"confidential(?:ity)?", r"phased?[\s-]in",
    r"legal\s+prohibitions?", "vertraulich(?:keit)?", "entfällt", "auslassung",
)  # fmt: skip

# Kinds of document that an index cites. Which of them is the report itself depends on the report.
DOCUMENTS = {
    "sustainability": _any_of(
        r"(?:sustainability|responsibility|CSR|CR|ESG|GRI|impact|citizenship)\s+report",
        "nachhaltigkeitsbericht",
        "(?-i:SR|NB)",
    ),
    "annual": _any_of(
        r"annual\s+(?:\w+\s+){0,2}report",
        r"financial\s+(?:report|statements?)",
        r"registration\s+document",
        "(?:geschäfts|finanz)bericht",
        r"(?-i:A[FI]?R|GB|URD)(?:\s?\d{2,4})?",
    ),
    "integrated": _any_of(r"integrated\s+report", "(?-i:IR)"),
    "filing": _any_of(r"10-?K", r"[24]0-?F", "proxy", r"information\s+(?:form|circular)"),
    "governance": _any_of(
        r"(?:governance|remuneration|compensation|structure)\s+report", "vergütungsbericht", "(?-i:CGR)"
    ),
    "data": _any_of(r"(?:data|fact)\s?(?:book|pack|sheet)", "supplement", r"ESG\s+addendum"),
    "climate": _any_of(r"(?:TCFD|climate)\s+report", "CDP"),
    "web": _any_of("website", "webseite", r"www\.\S+", r"https?:\S+"),
}

NIL_ANSWER = _any_of("none", "no", "nil", "zero", "keine?", "null")
