"""The words of sentences that state emissions, in English and German."""

from scopelens.indexer.carbon.emissions.categories import CATEGORY_WORDS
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
    account add adding alle bank firm hauses organisation organization regarding sparkasse
    angefallen associated attributed ausgestoßen ausstoß beläuft
    berechnet bilanz ch climbed come comes comparison contributed corresponds declining decreasing deriving
    diese dieser due durch emittierte emittierten entfällt entstehen equate equates ergab ergibt erhöhte
    ermittelt fallen falling fielen freigesetzt fußabdruck generates hinzu increasing kamen kommen known levels
    liegt made make makes maintained measuring mengen methane nitrous now oxide produce produces producing
    reach recorded reduzierte reports result rising risen rounded sowie stand standing stood summierten thirds
    translated translates translating treibhausgasen two uns unseren unseres unternehmen unternehmens verringerte
    verringert verursachen weitgehend werte year's zuletzt übrigen
    """.split()  # noqa: SIM905
)
SCOPE_NOTE_WORDS = frozenset(
    (
        "comprises",
        "covers",
        "include",
        "includes",
        "including",
        "only",
        "refers",
        "umfasst",
        "beinhaltet",
        "nur",
    )
)
# A list of two or more of these describes all that a company reports in the scope.
_DIRECT_SOURCES = """
    buildings cars combustible combustion diesel dienstwagen erdgas facilities fleet fuel fuels fugitive
    fuhrpark gas generators heating heizung heizöl kraftstoffe kältemittel kühlmittel mobile natural oil process
    processes refrigerant refrigerants stationary vehicle vehicles wärme
    """
_OTHER_SOURCES = "abwasser air anfahrt flights flüge hotel paper papier rail wasser water"
LISTED_SOURCES: dict[tuple[int, ...], frozenset[str]] = {
    (1,): frozenset(_DIRECT_SOURCES.split()),
    (3,): CATEGORY_WORDS.union(_OTHER_SOURCES.split()) - {"upstream", "downstream"},
}
_MOSTLY = "largely|mainly|mostly|primarily|predominantly"
# Remarks that explain a scope and do not narrow it.
ASIDES = (
    rf", (?:which|die|{_MOSTLY}|i\.e\.) [^,]{{1,120}},",
    r"\((?:including|incl\.|inkl\.|einschließlich) [^()]{1,80}\)",
    r"\ball (?:of )?(?:our|its) (?:sites|properties|locations|facilities|assets|buildings)",
    r"\b(?:an )?allen? (?:unsere[nr]? )?[Ss]tandorten?",
    r"[\d.,]+ ?[kMG]Wh and\b",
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
# A paragraph that turns to one of these stays with it.
ABOUT_ONE_PART = any_of(
    (
        r"(?:at|for|in) (?:our|the|its) (?:[\w-]+ ){1,2}(?:projects|plant|factory|site|division|segment|subsidiary)",
        "like-for-like basis",
        r"(?:am standort|im werk|im geschäftsbereich|im segment)",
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
    r"by|um|(?<!add )(?<!adds )(?<!added )(?<!adding )up to|addition to|(?:reduction|decrease|increase|drop|decline|rise|savings?|cut) of"
    r"|additional|further|below|under|fell|rose|grew|dropped|declined|(?:in|de)creased|added|cut"
    r"|(?:less|more) than|over|(?:reduktion|rückgang|anstieg|reduzierung) (?:von|um)|down|up|reduced|saved"
)
# An amount that follows one of these, and has no year of its own, is not the reporting year's.
OTHER_TIME = any_of(
    (
        r"(?:since|seit) (?:fy ?)?20\d\d",
        r"(?:from|between|von|zwischen) 20\d\d (?:to|and|bis|und) 20\d\d",
    )
)
BASE_YEAR = any_of(("baseline", "base[ -]year", r"basisjahr\w*"))
APPROXIMATELY = r"about|around|approximately|approx\.|some|nearly|almost|roughly|rund|etwa|ca\.|knapp|circa"
AFTER_A_DIFFERENCE = r"less|more|lower|higher|fewer|reduction|decrease|increase|below|above|weniger|mehr"
# Directly before a year, these make it the year that is compared with.
COMPARED_WITH = (
    r"since|from|than(?: in)?|compared (?:to|with)|comparison (?:to|with)|vs\.?|versus|against|over|on"
    r"|below|above|par with|respect to|relative to|seit|gegenüber|vergleich (?:zu|zum|mit)|als"
)

# How a report says that it applies a method, as against explaining it.
_A_METHOD = r"METHOD\W{0,3}(?:accounting |calculation )?(?:method\w*|approach|basis|ansatz\w*|berechnung)"
METHOD_APPLIED = (
    rf"\b(?:using|uses?|used|appl(?:y|ies|ied)|adopts?|adopted|follows?|following) (?:the |a )?\W?{_A_METHOD}",
    rf"\w (?:according to|accordance with|on|by|with|nach|gemäß|anhand) (?:the|a|de[mrs]) \W?{_A_METHOD}",
    rf"{_A_METHOD},? (?:is |was |has been |wird |wurde )?(?:used|applied|adopted|verwendet|angewandt)",
    r"\b(?:is|are|sind|ist|reported|calculated) \W?METHOD",
    r"METHOD\W{0,3}(?:berechnet|ermittelt|ausgewiesen|bilanziert)",
)
METHOD_DENIED = (
    r"\b(?:not(?! only)|no|nicht|kein\w*) (?:[\w-]+ ){0,12}\W?METHOD",
    r"METHOD\W? (?:[\w-]+ ){0,6}(?:nicht|verzichtet|not (?:\w+ )?(?:appl|avail|used|calc|report|disclos))",
)
IN_THE_PAST = any_of(("prior to", "before", "until", "previously", "bisher", "bislang"))
NO_METHOD = any_of(
    (
        r"market[ -]{1,2}based (?:measures?|mechanisms?|solutions?|polic\w+|carbon|pay|pric\w+|schemes?)",
        "locations based",
        r"(?:site|local|grid)s?[ -]based(?!\W{1,2}(?:method|approach|emission|scope))",
    )
)
PERHAPS = any_of(("if applicable", "gegebenenfalls", "will", r"(?:zu)?künftig\w*", "future"))
CONDITION = any_of(
    ("where", "if", "absence", "otherwise", "unavailable", "sofern", "soweit", "falls", "wenn", "andernfalls")
)
CONTRAST = any_of(
    ("as(?= (?:currently|we|there|no|it))", "but", "while", "whereas", "because", "since", "da", "während")
)
NEGATION = any_of(("not(?! only)", "no", "nicht", r"kein\w*", "verzichtet"))
# A sentence with one of these declares the boundary that it names.
CONSOLIDATION = any_of(
    (
        r"(?:control|share)\W{0,2}(?:approach|boundary|method\w*|basis|principle)",
        "consolidation",
        "organi[sz]ational boundar(?:y|ies)",
        r"(?:kontroll|konsolidierungs)ansatz\w*",
        r"(?:ansatz|prinzip) der \w+ kontrolle",
    )
)
FORMER_APPROACH = any_of((r"(?:former|previous|bisher)\w* (?:\w+ ){1,2}(?:control|kontroll\w+)",))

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
