"""The words of sentences that state emissions, in English and German."""

from scopelens.indexer.carbon.emissions.vocabulary import any_of

# Words that join a scope to its amount, or open such a sentence, without narrowing it.
LINKING_WORDS = frozenset(
    """
    about accounted accounting accounts across additionally addition almost also altogether amounted
    amounting attributable directly par together recording
    amounts approximately are around be been being business came comprised comprising compared consisted
    consisting corresponded corresponding currently declined decreased down dropped during emit ended ending
    equal equaled equalled equated equating equivalent fell further generate grew had has have however
    included including increased is it its just last level made meanwhile nearly only overall over percent cent
    per period previous prior produced reached reaching recorded reduced remained report reporting represent
    represented representing respectively resulted resulting review rose roughly same significantly slightly
    some stable stands stood than that their therefore these this thus totaled totaling totalled totalling up
    versus vs was we were whereas which while with yoy activities emitting caused released measured against
    increase decrease reduction lower higher less more an
    auf aus bei beliefen belief berichtsjahr berichtszeitraum betragen betrug betrugen beträgt bzw ca circa
    damit dabei das dem derzeit ein eine einem entfallen entfielen entspricht entstanden ergaben ergeben
    erfassbaren etwa gegenüber geschäftsjahr haben hat höhe im ist jahres knapp lag lagen liegen mit rd rund
    sanken sich sind somit stiegen um unsere unserer verursacht verursachte vergleich von vorjahr vj waren wir
    wurden zu zum emittiert
    """.split()  # noqa: SIM905
)
# A sentence with one of these may state a plan, a limit or a supposition.
NOT_MEASURED = any_of(
    (
        *("will", "would", "could", "should", "shall", "must", r"aim\w*", r"commit\w*", r"intend\w*", "if"),
        *("threshold", "cap", "limit", r"soll\w*", "wollen", r"würde\w*", "bis 20\\d\\d", "by 20\\d\\d"),
    )
)
# Directly before an amount, these make it a difference or a bound.
NOT_A_LEVEL = (
    r"by|um|(?:reduction|decrease|increase|drop|decline|rise|savings?|cut) of|additional|further|below|under"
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
