"""Phrases for a target's finer points, written like the tables of `vocabulary`."""

from scopelens.indexer.carbon.targets.vocabulary import COUNTRIES

CATEGORIES = {
    1: r"purchased goods, purchased (?:products|materials), eingekaufte\w* (?:güter|waren)\w*",
    2: r"capital goods, (?:kapital|investitions)güter\w*",
    3: r"fuel (?:and|&) energy, fera, well to tank, brennstoff und energie\w*",
    4: r"upstream (?:and downstream )?(?:transport\w*|logistics), vorgelagerte\w* transport\w*",
    5: r"waste generated, waste in operations",
    6: r"business travel, (?:dienst|geschäfts)reisen",
    7: r"commuting, pendeln, pendlerverkehr",
    8: r"upstream leased assets",
    9: r"downstream (?:transport\w*|logistics), nachgelagerte\w* transport\w*",
    10: r"processing of sold products",
    11: r"""
        use of (?:\w+\s){0,2}products, use of (?:\w+\s){1,2}sold, use of sold \w+, use phase, products? use
        tailpipe, nutzungsphase, nutzung (?:der |unserer )?verkaufte[nr]
    """,
    12: r"end of life, entsorgung verkaufter",
    13: r"downstream leased assets",
    14: r"franchises?",
    15: r"""
        financed, investments, (?:lending|loans) to, loan books?, (?:consumer|corporate|mortgage) loans
        listed equit\w+, corporate bonds?, waci
        (?:lending|loan|credit|investment|equity|bonds?|mortgage|underwriting) portfolios?
        (?:kredit|investment|anlage)portfolios?, kapitalanlagen?
    """,
}

INTENSITY = r"""
    intensit(?:y|ies)\d?, ghgi, normali[sz]ed, emissions? (?:rate|factor), (?:the|a) ratio of
    (?<!sector.)(?:specific|relative(?! to)) (?:[\w-]+\s){0,2}(?:co2\w*|ghg|carbon|greenhouse|emissions|scope)
    (?:(?:relative|relation|indexed) to|percentage of) (?:\w+\s){0,2}(?:revenues?|sales|output|profit)
    (?:to|on) value added, (?:carbon|co2|eco) efficiency
    \w*intensität\w*, spezifische[nr]?, relativen?(?= co2)
    (?:bezogen auf|im verhältnis) \w+ (?:umsatz|wertschöpfung|produktion\w*)
"""
ABSOLUTE = r"absolute?[nr]?"
YEARLY = r"""
    (?:per|a|each|every) (?:year|annum), annually, p\.a\.?, year (?:on|over) year, yearly, yoy
    annual (?:\w+\s)?(?:reductions?|rate), jährlich, (?:pro|je) jahr
"""
PER = r"per, pro, je, for every, for each(?= (?:ton|unit))"
NOT_UNITS = r"cent, year, annum, jahr, yr, a, the, our, se, rata, forma, scope, nach, sbti"
UNIT_ENDS = r"""
    by, from, within, over, in, and, or, compared, versus, vs, against, relative, to, for, at, across, with
    on, as, between, during, is, will, um, bis, und, gegenüber, im, über, zu, verringern, senken, reduzieren
    sinken
"""
# These open the how or the why of a target, whose words say nothing on its scopes.
MEANS = r"""
    by \w+ing, (?<=,\s)(?:establish|set|focus|build|work|help|start|invest)\w*ing, through(?! (?:fy)?20)
    thanks to, in order to, as part of, while, which, when, where, so that, in line with
    (?:consistent|together|along) with, with (?:our|its|the|unserer), mit unserer, and (?:to |will |we )\w+
    and (?:reduce|increase|source|achieve|eliminate|engage|work|help), indem
"""
REGIONS = COUNTRIES + r"latin america, the americas, africa, emea, apac, eu"
BUSINESSES = r"""
    (?:upstream|downstream|refin\w+|mining|retail|generation) (?:operations|assets|business|fleet)
    (?:power|energy|oil (?:and|&) gas|steel|cement) (?:portfolio|sector)
    (?:automotive|aviation|shipping|real estate|generation) (?:portfolio|sector)
    (?:lending|loan|credit|investment|supplier|mortgage) (?:and \w+ )?portfolios?
    (?:multi family|residential|office|retail|logistics|hotel) portfolio
    (?:distribution|logistics|transport|warehouse|air|ground) operations, warehouses
    (?:dealer(?:ship)?|retail|sales|franchise) (?:and \w+ )?networks?, (?:handels|händler)netz\w*
    (?<=our\s)[\w&-]+ (?:division|segment|business unit), data cent(?:er|re)s, rechenzentren
    (?<!and\s)business travel, (?:kredit und )?(?:investment|lieferanten|kredit|anlage)portfolios?
"""
NATIONALS = r"""
    german, austrian, swiss, french, italian, spanish, dutch, swedish, british, uk, u\.s\., us, canadian
    (?:north )?american, european, asian, chinese, japanese, indian, australian, domestic, overseas
    deutschen?, europäischen?, österreichischen?, schweizer, inländischen?
"""
HOLDINGS = r"portfolios?, operations, sites, plants, facilities, business, standorten?, werken?"
# In Scope 1 and 2 these are parts of a company. In Scope 3 they are its products and its suppliers.
OWN_BUSINESSES = r"(?:vehicle|car|company) fleet, fuhrpark\w*, upstream(?! (?:and|&) downstream)"
# The headers of a table column that says which part a row is for.
PART_COLUMNS = r"""
    sectors?, asset class(?:es)?, divisions?, segments?, brands?, business (?:units?|areas?), regions?
    subsidiar(?:y|ies), sektor(?:en)?, branchen?, marken?, sparten?, geschäftsbereiche?, regionen
"""
WHOLE_COMPANY = (
    r"group, total, all, company, global, world wide, overall, konzern\w*, gesamt\w*, alle, gruppe"
)
SINGLE_THINGS = r"""
    (?:this|that|the|our|its|new) (?:[\w'-]+\s){0,3}?(?:plant|site|factory|facility|mill|campus)(?! op)
    (?:this|that|the|our|its|new) (?:[\w'-]+\s){0,3}?(?:refinery(?! op)|fund|project)
    (?:this|the|new) (?:[\w'-]+\s){0,2}?(?:building|tower|hotel|airport|brand|model|smelter|mine|terminal)
    new (?:buildings|stores|sites), headquarters?, head office, (?:das|im|am|der) (?:werk|standort)
"""

SBTI = r"sbti\d?, science based targets? initiative, science based (?:\w+\s){0,3}?targets?, sbts?"
VALIDATED = r"""
    validat\w+, approv\w+, verified, certified, confirmed, endorsed
    (?:received|obtained|has) (?:\S+\s){0,5}certification
    validier\w+, bestätig\w+, anerkannt\w*, geprüft, zertifizier\w+
"""
NOT_YET = r"""
    submit\w*, pending, await\w*, aim\w* for, not, seek\w*
    (?:to|will) (?:be|have|get) (?:\w+\s){0,3}(?:validated|approved), (?:working|preparing) (?:on|to)
    for (?:\w+\s)?(?:validation|approval)
    eingereicht, noch nicht, zur validierung, validieren (?:zu )?lassen
"""
OFFSETS = r"""
    offset(?:s|ting|ted)?, carbon (?:credits?|removals?), compensat(?:e|ed|ing), (?:carbon|co2) compensation
    neutrali[sz]\w+, on a net basis, net (?:carbon|climate|co2) neutral\w*
    kompens\w+, \w*zertifikate\w*, bilanziell\w*
"""
# What is left after a reduction. To offset that does not count towards the reduction.
RESIDUE = r"""
    residual, remaining, remainder, unavoidable, the rest
    verbleibend\w*, \w*vermeidbar\w*, rest\w*emissionen
"""
WITHOUT = r"without, not?, excluding, excludes?, rather than, ohne, keine\w?, nicht"
