"""The words of emission tables and statements, in English and German. All are lower-case patterns."""

import re
from collections.abc import Iterable


def any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """A pattern that finds any of the phrases as whole words."""
    return re.compile(rf"(?<![^\W\d_])(?:{'|'.join(phrases)})(?![^\W\d_])")


METHODS = {
    "market": any_of(
        (
            r"markets?[ –-]{0,3}(?:based|basis|method|approach)",
            r"markt[ -]?(?:basiert|bezogen|orientiert)\w*",
            "mbm?",
        )
    ),
    "location": any_of(
        (
            r"(?:locations?|local|grid|site)[ –-]{0,3}based",
            "location[ -](?:basis|method|approach)",
            r"(?:standort|orts|lokations|netz)[ -]?(?:basiert|bezogen)\w*",
            "lbm?",
            "grid[ -]average",
        )
    ),
}
BOTH_METHODS = re.compile(r"(?:based|basiert) (?:and|&|und) (?:market|location|markt|standort)")
# Beside a scope, the short forms are enough.
SHORT_METHODS = {
    "market": any_of(("market", "markt")),
    "location": any_of(("location", "standort", "site[ -]related")),
}

_EMISSIONS = r"(?:[\w₂-]+[ -]){0,3}?[\w₂-]*(?:emission(?:s|en)?|ghgs?|co[2₂]e?)"
# Labels that give a scope without its number. The first that fits wins.
UNNUMBERED_SCOPES = (
    ((1, 2), any_of((rf"dire[ck]te?n? (?:and|und|&|\+) (?:energy )?indire[ck]te?n? {_EMISSIONS}",))),
    ((3,), any_of((rf"(?:other|sonstige|andere|weitere)n? (?:relevant )?indire[ck]te?n? {_EMISSIONS}",))),
    (
        (2,),
        any_of((rf"(?:energy[ -]indirect|indirect energy|indirekte energie\w+)(?:-related)? {_EMISSIONS}",)),
    ),
    ((2,), any_of((rf"indire[ck]te?n? {_EMISSIONS}",))),
    ((1,), any_of((rf"dire[ck]te?n? {_EMISSIONS}",))),
)
# UK company law words the scopes, and tables often give nothing but that wording.
STATUTORY_SCOPES = {
    "scope 1": re.compile(r"combustion of fuels? (?:and|&) (?:the )?operation of (?:our |any )?facilit\w+"),
    "scope 2": re.compile(
        r"(?:purchased? (?:of )?)?electricity, heat,? (?:(?:and|&) )?steam(?:,? (?:and|or|&) cooling)?"
    ),
}

TOTAL = any_of(
    (
        *(
            "totals?",
            "sub-?total",
            "sum",
            "overall",
            "combined",
            "group(?:-?wide)?",
            "consolidated",
            "global",
        ),
        *("worldwide", "company-?wide", r"\w*gesamt\w*", r"\w*summe", r"konzern\w*", "gruppe", "weltweit"),
    )
)
LEAVES_OUT = any_of(("excl", "excluding", "ex", "without", "ohne", "exkl", "rest of"))
RESTATED = any_of(
    (
        *(
            r"re-?stat\w+",
            r"re-?calculat\w+",
            "revised",
            "corrected",
            "adapted",
            "adjusted",
            r"re-?baselined",
        ),
        *(r"angepasst\w*", r"korrigiert\w*", r"neu ?berechn\w+", "rückwirkend"),
    )
)
SUPERSEDED = any_of((r"(?:previously|originally) (?:reported|published|stated)", "before restatement"))
# A part of the year, or only the sites that both years had.
PARTIAL = any_of(
    (
        "q[1-4]",
        "h1",
        "h2(?= ?(?:fy|$))",
        r"(?<![\d.,€$£])[69]m(?= *(?:fy|$))",
        "(?:six|nine) months",
        "ytd",
        "half[ -]year",
        "halbjahr",
        "like[ -]for[ -]like",
        "lfl",
        "same[ -]store",
    )
)

BOTH_CONTROLS = "financial and operational control"
BOUNDARIES = {
    BOTH_CONTROLS: any_of((BOTH_CONTROLS, r"finanzielle[nr]? und operative[nr]? kontrolle")),
    "operational control": any_of(
        (r"operational (?:control|boundary)", r"operated", r"operative[nr]? kontroll(?:e|ansatz\w*)")
    ),
    "financial control": any_of((r"financial control", r"finanzielle[nr]? kontroll(?:e|ansatz\w*)")),
    "equity share": any_of((r"equity(?:[ -](?:share|basis|boundary|interest|approach))", r"\(equity\)")),
    "parent company": any_of((r"parent company", r"non-consolidated", r"muttergesellschaft")),
}
SECOND_BOUNDARIES = ("equity share", "parent company")

# Words that leave a label's meaning as it is: the company's gross emissions in a scope.
NEUTRAL_WORDS = frozenset(
    """
    a abs absolut absolute absolutely accordance according accounting actual actuals ag all amount and annual
    ansatz approach approx apr april as assured at audited aug base based baseline basis basisjahr
    betriebliche betrieblichen breakdown brutto by calculated calculation carbon category change climate co
    combined company comparative consolidated corporate corporation current data de dec december den der des
    die dioxide dir direct direkt direkte direkten direkter domain eigene eigenen einheit emission emissionen
    emissioni emissions emitted ended ending energiebezogene environment environmental eq equivalent
    equivalents esrs estimated feb figure figures final financial fiscal footprint for fossil fossile from für
    gases generated geschäftsjahr ghg ghge ghgs gmbh greenhouse gri gross group in inc indicator indicators
    indir indirect indirekt indirekte indirekten indirekter inventory ist jahr jan january jul july jun june
    kgaa klima kpi kpis level ltd mar march may measure method methode methodology metric metrics million
    millions nach note nov nv oct october of on operational operations our own performance period plc
    preliminary protocol quantity related relevant reported result results retrospective rückblickend s sa
    sasb scope scopes se sep september significant signifikante source sources spa sub the thg thousand
    thousands to treibhausgase umwelt und under unit units unter using value values verified volume wert year
    äquivalent äquivalente
    """.split()  # noqa: SIM905
)
GREENHOUSE_GAS = re.compile(r"green ?house[ -]gas\b")
NEUTRAL_COMPOUND = re.compile(r"(?:treibhausgas|thg|brutto|kohlendioxid)*(?:emission(?:en)?|ausstoß|volumen)")
# What a scope consists of, by definition. "Scope 2: purchased electricity and heat" is all of Scope 2.
DEFINING_WORDS = {
    1: frozenset(("owned", "controlled", "or")),
    2: frozenset(
        """
        bezogenem bezogenen bezogener bezug consumption eingekauftem eingekauften eingekaufter energie
        energiebedingte energiebedingten energiebezogenen energiebezug energy imported purchase purchased
        purchases use zugekauftem zugekaufter
        """.split()  # noqa: SIM905
    ),
    3: frozenset(
        """
        along andere ausgewählte categories chain entlang other partial selected sonstige sonstiger throughout
        value weitere wertschöpfungskette
        """.split()  # noqa: SIM905
    ),
}
ELECTRICITY = frozenset(("electricity", "power", "strom", "strombezug", "stromverbrauch", "stromzukauf"))
# What a whole scope is usually said to come from. A figure that names only these is most likely all of it.
USUAL_SOURCES: dict[tuple[int, ...], frozenset[str]] = {
    (1,): frozenset(("fuel", "fuels", "energy", "consumption", "use")),
    (2,): ELECTRICITY.union(
        ("heat", "heating", "steam", "cooling", "district", "grid", "wärme", "fernwärme", "dampf", "kälte")
    ),
    (1, 2): frozenset(("fuel", "electricity", "production", "produktion", "manufacturing")),
}

# What a figure leaves out says nothing about what it is.
_EXCLUSIONS = (
    r"\b(?:not(?: included| covered by)?|nicht|excluded from|other than)(?: in)? scopes?[^)]{0,40}",
    r"\b(?:non-|(?:ex[ck]l(?:\.|uding|usive)?|without|ohne) )scopes?[^)]{0,40}",
    r"\b(?:including|incl\.?|inkl\.?) biogen\w*(?: emissions and biogenic removals)?",
    r"(?<=direct ghg emissions) and removals",
    r"(?<!\()\bincluded in scope [12]\b",
    r"\bnet(?= (?:scope 2 (?:emissions )?)?\(?market)",
    r"\b(?:without|before|including|incl\.?) (?:renewable energy|green power) (?:credits|certificates)",
    r"\btcfd metrics (?:and|&) targets",
    # SASB asks for these in the same line as the figure.
    r"(?<=scope 1 emissions)[,;]? (?:and )?(?:\(2\) )?percentage (?:methane|covered)[a-z ,-]{0,70}",
    r"\b(?:before|without|excl\.?|excluding|vor|ohne) (?:\w+ )?"
    r"(?:offset|compensat|kompensat|biogen|biomass)\w*",
    r"\((?:location[ -]based )?net of (?:rec|green|renewable|guarantees)[^)]{0,40}\)",
)
EXCLUSION = re.compile("|".join(_EXCLUSIONS))
AND = re.compile(r"\b(?:and|und)\b|&")
PART = any_of(("of which", "thereof", "o/w", "whereof", "davon", "darunter", "hiervon"))
RATIO = any_of(
    (
        *(
            r"\w*intensit\w+",
            "(?<!as )per(?! (?:year|annum|scope|region|country|segment|division|source|category))",
            "pro(?! (?:jahr|forma|scope))",
            "je",
            "specific",
        ),
        *(r"spezifisch\w*", "ratio", "index", "efficiency", "normali[sz]ed", "relative", "factors?", "rate"),
        *(r"\w*faktor(?:en)?", r"(?<= )= ?100(?![\d.,%])"),
    )
)
FACTOR = any_of(("factors?", "coefficients?", r"\w*faktor(?:en)?"))
# Amounts of carbon that are not the company's gross emissions.
NOT_GROSS = any_of(
    (
        *(
            r"offset\w*",
            r"compensat\w+",
            r"\w*kompens\w+",
            "credits?",
            r"\w*zertifikat\w*",
            r"neutrali[sz]\w+",
        ),
        *(r"avoid\w+", r"sav(?:ed|es?|ings?)", r"vermi?ed\w+", r"vermeid\w+", r"\w*einspar\w+", "eingespart"),
        *(
            "net(?![ -]carbon)",
            r"netto\w*",
            r"biogen\w*",
            "biomass",
            r"remov\w+",
            r"captur\w+",
            r"sequest\w+",
        ),
        *(
            "allowances?",
            "ets",
            "trading",
            r"\w*emissionshandel\w*",
            "regulat\\w+",
            "outside",
            "out of scopes?",
        ),
        "reductions (?:from|through|achieved)",
        *("abated", "abatement", "mitigated", "eliminated", "prevented"),
    )
)
CHANGE = any_of(
    (
        *(
            r"reductions?",
            "reduced",
            "(?<!climate )(?<!use )changes?",
            r"varia\w+",
            "var",
            "differences?",
            "delta",
            "increase",
        ),
        *(
            "decrease",
            "vs",
            "versus",
            "yoy",
            "trend",
            r"\w*veränderung\w*",
            r"reduktion\w*",
            r"reduzierung\w*",
        ),
        *("abweichung", "differenz", "share(?<!equity share)", r"percent\w*", "proportion", r"\w*anteil\w*"),
        *(r"prozent\w*", "coverage", "covered", "cumulative", "(?<!grid[ -])average", "progress"),
    )
)
PLAN = any_of(
    (
        *(
            "targets?",
            "goals?",
            "objectives?",
            "ambitions?",
            "reduce",
            "forecasts?",
            "plan(?:ned)?",
            "budget",
            "outlook",
        ),
        *(
            r"project(?:ed|ions?)",
            "expected",
            "milestones?",
            "scenarios?",
            "trajector(?:y|ies)",
            "pathways?",
            r"\w*ziel(?![lt])\w*",
            "prognose",
            "soll",
        ),
    )
)
OTHER_UNITS = any_of(
    (
        "[kmgt]wh",
        "[gtpm]j",
        r"\w+watt\w*",
        r"\w*joules?",
        "m[3³]",
        "lit(?:re|er)s?",
        "eur",
        "usd",
        "chf",
        "toe",
        "km",
    )
)
GREENHOUSE = re.compile(r"emission|ghg|greenhouse|carbon|co ?[2₂]|treibhaus|thg|scope")
