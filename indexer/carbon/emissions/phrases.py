"""The words of sentences that state emissions, in English and German."""

from scopelens.indexer.carbon.emissions.vocabulary import any_of

# Words that join a scope to its amount, or open such a sentence, without narrowing it.
LINKING_WORDS = frozenset(
    """
    about accounted accounting accounts achieved across activities add addition additionally adds advancing
    against almost also altogether amount amounted amounting amounts an approximately are arise arising arose
    around attributable auf aus be been bei being belaufen belief beliefen berichtsjahr berichtszeitraum
    betragen betrug betrugen beträgt beziffern bruttovolumen business bzw ca calendar came caused cent changed
    circa compared comprised comprises comprising considering consisted consisting consists correspond
    corresponded corresponding currently cut dabei damit das declined decrease decreased dem derzeit deutlich
    directly disclosure down dropped during ein eine einem emit emits emittiert emitting ended ending
    entfallen entfielen entspricht entstanden equal equaled equalled equated equating equivalent erfassbaren
    ergaben ergeben erhöhten estimate estimates etwa fell flat further gegenüber generate generating
    geschäftsjahr gesenkt gestiegen gesunken grew haben had has hat have higher however höhe ie im included
    including increase increased indirectly is ist it its jahres just knapp konnte konnten lag lagen last
    leicht less level liegen lower lowered made marginally meanwhile measured mit modestly more nearly only
    over overall par per percent period previous prior produced purchasing rd reached reaching recorded
    recording reduced reduction reduziert reduzierten registered released remained report reporting represent
    represented representing respectively resulted resulting review rose roughly rund same sank sanken saw
    senken showed sich significantly sind sinken slightly some somit stable stands statement steady stieg
    stiegen stood terms than that their therefore these this thus together totaled totaling totalled totalling
    um unchanged unsere unserer up vergleich verringerten versus verursacht verursachte verursachten vj von
    vorjahr vs waren was we werden were whereas which while wir with wurde wurden yoy zu zum
    """.split()  # noqa: SIM905
)
# What a whole scope is usually said to come from. A figure that names only these is most likely all of it.
USUAL_SOURCES: dict[tuple[int, ...], frozenset[str]] = {
    (1,): frozenset(("fuel", "fuels", "energy", "consumption", "use")),
    (2,): frozenset(("electricity", "heat", "heating", "steam", "power", "strom", "wärme", "strombezug")),
    (1, 2): frozenset(("fuel", "electricity")),
}
# Two or more of these, joined by "and", describe all of Scope 1.
DIRECT_SOURCES = frozenset(
    """
    buildings cars combustible combustion diesel erdgas facilities fleet fuel fuels fugitive fuhrpark gas
    generators heating heizung kraftstoffe kältemittel mobile natural oil process processes refrigerant
    refrigerants stationary vehicle vehicles wärme
    """.split()  # noqa: SIM905
)
_MOSTLY = "largely|mainly|mostly|primarily|predominantly"
# Remarks that explain a scope and do not narrow it.
ASIDES = (
    rf", (?:which|die|{_MOSTLY}|i\.e\.) [^,]{{1,120}},",
    rf"\b(?:are|is|were) (?:{_MOSTLY}) .{{1,90}}? and (?=were|was|total|amount)",
)
# After one of these, an amount is a fact, whatever plans or offsets the rest of the sentence speaks of.
MEASURED = any_of(
    (
        *(
            "was",
            "were",
            "amounted",
            "totall?ed",
            "emitted",
            "fell",
            "rose",
            "cut",
            "(?:de|in)creased",
            "reduced",
        ),
        *("betrugen", "beliefen", "lagen", "sanken", "stiegen", "entfielen"),
    )
)
PART_OF_COMPANY = any_of(
    (
        *("sites?", "plants?", "factory", "factories", "divisions?", "segments?", "subsidiary", "overseas"),
        *("domestic", "portfolios?", "funds?", "projects?", "regions?", "headquarters?", "each", "of these"),
        *("standorte?s?", "werke?s?", "zentrale", r"geschäftsbereich\w*", r"tochter\w+"),
    )
)
A_CHANGE_IN = any_of(("(?:reduction|decrease|increase|rise|drop|change) (?:in|of)", "rückgang", "anstieg"))
CLAUSE_OPENERS = (
    "and|und|while|whereas|sowie|with|which|compared|but|representing|equivalent to|an? (?:in|de)crease"
)
PREPOSITIONS = "from|for|in|at|of|through|across|due|related|associated|aus|für|durch|bei|am|im"
# A sentence with one of these may state a plan, a limit or a supposition.
NOT_MEASURED = any_of(
    (
        *("will", "would", "could", "should", "shall", "must", r"aim\w*", r"commit\w*", r"intend\w*", "if"),
        *("threshold", "cap", "limit", r"soll\w*", "wollen", r"würde\w*", "bis 20\\d\\d", "by 20\\d\\d"),
    )
)
# Directly before an amount, these make it a difference or a bound.
NOT_A_LEVEL = (
    r"by|um|up to|addition to|(?:reduction|decrease|increase|drop|decline|rise|savings?|cut) of"
    r"|additional|further|below|under"
    r"|(?:less|more) than|over|(?:reduktion|rückgang|anstieg|reduzierung) (?:von|um)|down|up|reduced|saved"
)
APPROXIMATELY = r"about|around|approximately|approx\.|some|nearly|almost|roughly|rund|etwa|ca\.|knapp|circa"
AFTER_A_DIFFERENCE = r"less|more|lower|higher|fewer|reduction|decrease|increase|below|above|weniger|mehr"
# Directly before a year, these make it the year that is compared with.
COMPARED_WITH = (
    r"since|from|than(?: in)?|compared (?:to|with)|comparison (?:to|with)|vs\.?|versus|against|over|on"
    r"|below|above|par with|respect to|relative to|seit|gegenüber|vergleich (?:zu|zum|mit)|als"
)

ASSURANCE_LEVELS = {
    "reasonable": any_of(
        (r"reasonable(?: level of)? assurance", r"hinreichende[rn]? (?:prüfungs)?sicherheit")
    ),
    "limited": any_of(
        (
            r"(?:limited|moderate)(?: level of| external| independent)?[ -]assurance",
            r"(?:begrenzte|eingeschränkte)[rn]? (?:prüfungs)?sicherheit",
        )
    ),
}
ASSURED_SUBJECTS = any_of(
    (
        *(r"sustainab\w+", r"non-?financial", "esg", "ghg", "greenhouse", r"\w*emission\w*", "environmental"),
        *(
            "gri",
            "isae ?3\\d+",
            "aa1000\\w*",
            "csr",
            "responsibility",
            r"nachhaltigkeit\w*",
            r"nichtfinanziell\w*",
        ),
    )
)
# Auditors name the reasonable level to say that they did not give it, and for the financial statements.
NOT_GIVEN = any_of(
    (
        *(
            "less",
            "lower",
            "than",
            "not",
            "no",
            "would",
            "will",
            r"plan\w*",
            r"intend\w*",
            r"aim\w*",
            "future",
        ),
        *(r"geringer\w*", "weniger", "nicht", r"kein\w*", r"künftig\w*", "vergleich", "unlike", "compared"),
    )
)
FINANCIAL_AUDIT = any_of(
    (
        r"(?<!non-)financial (?:statements|reporting)",
        r"\w*abschluss\w*",
        "internal controls?",
        r"\w*lagebericht\w*",
    )
)
