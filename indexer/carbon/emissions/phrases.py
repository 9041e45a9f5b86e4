"""The words of sentences that state emissions, in English and German."""

from scopelens.indexer.carbon.emissions.categories import CATEGORY_WORDS
from scopelens.indexer.carbon.emissions.vocabulary import any_of

# Words that join a scope to its amount, or open such a sentence, without narrowing it.
LINKING_WORDS = frozenset(
    """
    able about account accounted accounting accounts achieved across activities add adding addition
    additionally adds advancing against alle almost also altogether amount amounted amounting amounts an
    angefallen approximately are arise arising arose around associated attributable attributed auf aus
    ausgestoßen ausstoß bank be been bei being belaufen belief beliefen beläuft berechnet bereich berichtsjahr
    berichtszeitraum betragen betrug betrugen beträgt beziffern bilanz break breaks bruttovolumen business bzw
    ca calendar came caused cent ch changed circa climbed come comes compared comparison comprised comprises
    comprising considering consisted consisting consists contributed correspond corresponded corresponding
    corresponds currently cut dabei damit das declined declining decrease decreased decreasing dem deriving
    derzeit deutlich diese dieser directly disclosure down dropped due durch during ein eine einem emit emits
    emittiert emittierte emittierten emitting ended ending entfallen entfielen entfällt entspricht entstanden
    entstehen equal equaled equalled equate equated equates equating equivalent erfassbaren ergab ergaben
    ergeben ergibt erhöhte erhöhten ermittelt es estimate estimates etwa fallen falling fell fielen firm flat
    freigesetzt further fußabdruck gegenüber gelungen generate generates generating geschäftsjahr gesenkt
    gestiegen gesunken grew haben had has hat hauses have higher hinzu however höhe ie im included including
    increase increased increasing indirectly into is ist it its jahres just kamen knapp known kommen konnte
    konnten lag lagen last leicht less level levels liegen liegt lower lowered lowering made maintained make
    makes marginally meanwhile measured measuring mengen methane mit modestly more nearly nitrous now only
    organisation organization over overall oxide par per percent period previous prior produce produced
    produces producing purchasing rd reach reached reaching recorded recording reduced reducing reduction
    reduziert reduzierte reduzierten regarding registered released remained report reporting reports represent
    represented representing respectively responsible result resulted resulting review risen rising rose
    roughly rounded rund same sank sanken saw senken showed sich significantly sind sinken slightly some somit
    sowie sparkasse stable stand standing stands statement steady stieg stiegen stood succeeded summierten
    terms than that their therefore these thirds this thus together totaled totaling totalled totalling
    translated translates translating treibhausgasen two um unchanged uns unsere unseren unserer unseres
    unternehmen unternehmens up vergleich verringert verringerte verringerten versus verursachen verursacht
    verursachte verursachten vj von vorjahr vs waren was we weitgehend werden were werte whereas which while
    wir with wurde wurden yoy zu zuletzt zum übrigen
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
    buildings cars combustible combustion dienstwagen diesel erdgas facilities fleet fuel fuels fugitive
    fuhrpark gas generators heating heizung heizöl kraftstoffe kältemittel kühlmittel mobile natural oil
    process processes refrigerant refrigerants stationary vehicle vehicles wärme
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
    r"(?<=%) (?:due to|as a result of|thanks to|owing to) [^,]{1,60}? and\b",
    r"\bTrotz [^,]{1,60}? (?=sanken|stiegen|konnten|lagen|blieben)",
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
        r"(?:at|for|in) (?:our|the|its) (?:[\w-]+ ){1,2}"
        r"(?:projects|plant|factory|site|division|segment|subsidiary)",
        "like-for-like basis",
        r"(?:am standort|im werk|im geschäftsbereich|im segment)",
    )
)
A_CHANGE_IN = any_of(("(?:reduction|decrease|increase|rise|drop|change) (?:in|of)", "rückgang", "anstieg"))
CLAUSE_OPENERS = (
    "including|comprising|consisting|"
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
    r"by|um|(?<!add )(?<!adds )(?<!added )(?<!adding )up to|addition to"
    r"|(?:reduction|decrease|increase|drop|decline|rise|savings?|cut) of"
    r"|additional|further|below|under|fell|rose|grew|dropped|declined|(?:in|de)creased|added|cut"
    r"|(?:less|more) than|over|(?:reduktion|rückgang|anstieg|reduzierung) (?:von|um)|down|up|reduced|saved"
)
# Before an amount, these make it the whole of which a scope is a share.
THE_WHOLE = (
    r"(?:%|per ?cent|prozent) (?:of|der|unserer|an den) (?:[\w’'-]+ ){0,5}(?:of|von) ",
    r"(?:%|per ?cent) of (?:the|our|its) (?:total )?",
    r"^(?:out )?of (?:the|our|its) (?:total )?",
    "^von den ",
    # This may be the share or the whole.
    r"% of (?:\w+ )?scope [123] emissions \(",
)
# A sentence that opens with one of these and a scope is about more than that scope.
BESIDES = any_of(("including", "in addition to", "besides", "inklusive", "einschließlich", "neben"))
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
_A_METHOD = r"METHOD\W{0,3}(?:accounting |calculation )?(?:method\w*|approach|basis|ansatz\w*)"
METHOD_APPLIED = (
    rf"\b(?:using|use[sd]?|appl(?:y|ies|ied)|adopt\w*|follow\w*) (?:the |a )?\W?{_A_METHOD}",
    rf"\w (?:according to|on|by|with|nach|gemäß|anhand) (?:the|a|de[mrs]) \W?{_A_METHOD}",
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
FIGURES_FOR = any_of((r"(?:figures|data|values|werte|daten) (?:for|für) 20\d\d",))
FINANCIAL_AUDIT = any_of(
    (
        r"(?<!non-)financial (?:statements|reporting)",
        r"\w*abschluss\w*",
        "internal controls?",
        r"\w*lagebericht\w*",
    )
)
