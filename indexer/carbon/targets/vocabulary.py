"""The words of the target grammar, in English and German.

Each table lists lower-case phrases, parted by a comma and a space or by a line break. A phrase is a small
regular expression that must match whole words, and a space in it also matches a hyphen or nothing.
"""

import re
from enum import Enum, auto


class Tag(Enum):
    """What a stretch of a sentence does in the grammar."""

    PERCENT = auto()
    AMOUNT = auto()
    NEUTRAL = auto()
    DEADLINE = auto()
    GOAL_YEAR = auto()
    BASE_YEAR = auto()
    LOOSE_YEAR = auto()
    SAME_TIME = auto()
    SCOPE = auto()
    EMISSIONS = auto()
    OTHER_METRIC = auto()
    REDUCE = auto()
    HALVE = auto()
    GOAL = auto()
    DONE = auto()
    FORMER = auto()
    SUPPOSED = auto()
    SHARE = auto()
    SELF = auto()
    OUTSIDER = auto()
    PARTNER = auto()
    SETS_TARGETS = auto()
    JOIN = auto()
    STOP = auto()
    IGNORED = auto()


METRICS = (Tag.EMISSIONS, Tag.SCOPE, Tag.OTHER_METRIC)
CHANGES = (Tag.REDUCE, Tag.HALVE)


def any_of(*tables: str) -> str:
    """Turn tables of phrases into one pattern that matches any of them, earlier phrases first."""
    phrases = [phrase.strip() for table in tables for phrase in re.split(r", |\n", table)]
    return "(?:" + "|".join(phrase.replace(" ", r"[\s-]{0,3}") for phrase in phrases if phrase) + ")"


def whole_words(*tables: str) -> re.Pattern[str]:
    """Compile tables of phrases into a pattern that finds them as whole words."""
    return re.compile(rf"\b{any_of(*tables)}(?!\w)")


# Phrases whose single words would mislead. The first two name a data point that every ESRS report lists.
IGNORED = r"""
    transition plan to reach climate neutrality, übergangsplan zur \w+ der klimaneutralität
    (?:low|lower|zero|high) (?:carbon|emissions?)(?= (?:veh|car|tech|prod|sol|econ|fuel|air|bus|truck|trans))
    (?:low|lower) (?:carbon|emissions?)(?! (?:by|rel|from|of)), ghg protocol, greenhouse gas protocol
    carbon disclosure project, sustainable development goals?, world(?: wide| lead\w+| class|'s \w+est)
    (?:in|around|across) the world, previously (?:announced|stated|communicated), (?:that|all) we can
    (?:excl(?:uding|udes?|\.)|without|ohne|exklusive) scope 3
    industry (?:leading|leader|first), per cent, as well as possible, state of the art, (?:group|company) wide
    lower than expected, cutting edge, (?:bezogen auf den|zum) umsatz
"""
NET_ZERO = r"""
    (?:100% )?net zero, zero net, net (?:carbon|co2|emissions?) zero, net (?:\w+ )?emissions (?:to|of) zero
    carbon zero, (?:real|absolute) zero
    (?:(?<!race\s)(?<!close\s)to zero|auf null)(?! (?:waste|carbon|emis|net))
    (?<!near.)zero (?:carbon|co2e?|ghg|greenhouse gas) (?:\(\w+\) )?(?:emissions?|footprint)
    zero emissions(?=\s(?:(?:in|from|across)\s.{1,50})?by\s20), netto null\w*, net 0
"""
CARBON_NEUTRAL = r"""
    (?:100% )?(?:carbon|climate|co2e?|ghg|greenhouse gas|emissions?) neutral(?:ity)?
    (?:klima|co2e?|treibhausgas|thg|kohlenstoff) neutral\w*
"""
CARBON_NEGATIVE = r"(?:carbon|climate) negative, (?:climate|carbon) positive, klimapositiv\w*, co2 negativ\w*"
SETS_TARGETS = r"""
    (?:have|having|sets?|setting|with) (?:[\w°.]+\s){0,3}(?:science based|paris aligned)
    (?:adopt\w*|establish\w*|commit\w* to) (?:[\w°.]+\s){0,3}science based
    (?:have|set|setting|adopt\w*|with) (?:[\w°.]+\s){0,3}sbt(?:s|i)?
    (?:to|will) (?:set|have) (?:\w+\s){0,3}(?:reduction|climate|emissions?) (?:targets|goals)
    covered by (?:\w+\s){0,2}science based
    (?:commit\w*|sign up) to (?:the )?sbti?, with (?:\w+\s){0,2}(?:reduction|climate) (?:targets|goals)
    (?:wissenschaftsbasierte \w*|klima\w*|reduktions)ziele (?:\w+\s){0,2}(?:setzen|haben|festlegen)
"""
SAME_TIME = r"""
    same (?:target )?(?:time frame|time period|time line|period|year|date|deadline|time horizon)
    this (?:time frame|period), (?:gleichen|selben|demselben) zeitraum
"""
OTHER_METRIC = r"""
    (?:air|dust|noise|pollutant|particulate|solvent)\*? emissions?
    (?:nox|sox|so2|voc|mercury|sulph?ur) (?:\(\w+\) |specific )?emissions?
    (?:emissions of )?(?:nox|sox|so2|vocs?)
    particulate matter(?: emissions)?, nitrogen, sulphur, sulfur, pollutants?, particulates?, mercury, flaring
    noise, near zero (?:carbon )?emissions, carbon (?:free|pric\w+|tax\w*|capture|credits?|costs?|fib\w+)
    (?:avoided|saved) emissions, energy(?! (?:business|company|sector|group|products)), electricity
    renewables?, fuels?, coal, power consumption, water, wastewater, freshwater, waste, landfill, plastics?
    packaging, paper, recycl\w+, deforestation, revenues?, sales, costs?, capex, exposure, capacity, injur\w+
    accidents?, women, consumption, electric, saf, (?<!co2\s)(?<!carbon\s)(?<!eco.)efficiency(?! intensity)
    environmental (?:impacts?|footprint), pollution
    energie(?!bedingt|bezogen)\w*, \w*strom\w*, \w*wasser\w*, abf[aä]ll\w*, \w*verbrauch\w*, erneuerbar\w*
    umsatz, kosten, frauen\w*, papier\w*, verpackung\w*, umweltauswirkung\w*, \w*schadstoff\w*
"""
EMISSIONS = r"""
    (?:carbon|co2e?|ghg|climate) (?:footprints?|intensity|impact), (?:own|operational|total) footprint
    greenhouse gas(?:es)?, ghg[si]?, \w*emissi(?:on|ons|onen), all (?:three )?scopes, carbon(?: dioxide)?
    t?co2\w*, methane?, treibhausgas\w*, thg, kohlendioxid\w*, kohlenstoff\w*
    emissions(?:intensität|menge|ausstoß), \w*fu(?:ß|ss)abdruck\w*
"""
HALVE = r"halv(?:e|es|ing), (?:in|by) half, halbier(?:en|ung), um die hälfte"
DONE = r"""
    (?<!be\s)(?<!will\shave\s)(?<!to\shave\s)(?:reduced|decreased|lowered|halved|achieved|reached)
    (?<!be\s)(?:delivered(?= (?:an?|on|our|its|the|\d+)\b)|attained|reali[sz]ed), (?:are|is) (?:now )?down
    (?<!will\s)(?<!to\s)(?:have|has|had|'ve|having) (?:already |successfully |now )?(?:cut|seen|met)
    (?:have|has|had|'ve) been(?! (?:set|work|appr|valid|commit)), amounted, represented, stood at
    accomplished, fell, fallen, dropped, declined, already, so far, to date, (?<=we\s)cut
    (?:were|was)(?! (?:set|appr|valid|announ|revis|rais|updat|adopt|defin|identif|establ|confirm))
    exceed(?:ed|ing), surpass(?:ed|ing), successful, became, resulted, increased(?! (?:our|its|the))
    rose, saved, avoided, progress(?! (?:to|on|against|our)), status, actuals?, results?(?! in), currently
    (?:reduziert|gesenkt|verringert|erreicht|halbiert)(?! (?:werden|sein|haben)), konnten?, sanken?, gesunken
    reduzierten?, senkten?, bislang, bisher, lag(?:en)?
"""
REDUCE = r"""
    reduc(?:e|es|ed|ing|tions?), cut(?:s|ting)?, lower(?:ed|ing)?, decreas(?:e|es|ed|ing), declin(?:e|ing)
    slash(?:ing)?, abat(?:e|ing|ement), shrink, drop, fall, curb, down(?!\sstream), minus, less(?! than)
    fewer, improv(?:e|ing|ement), eliminat(?:e|ed|ing), decarboni[sz](?:e|ing), mitigat(?:e|ing), halved
    \w*redu[kz]\w+, \w*senk(?:en|ung), gesenkt, sinken, verringer\w+, \w*minder(?:n|ung\w*), weniger
    zurückgehen, ein(?:zu)?spar\w+
    increas(?:e|ing)(?= (?:our\s|the\s)?(?:co2|carbon|eco) efficiency)
"""
FORMER = r"""
    previous(?:ly)?, former(?:ly)?, original(?:ly)?, prior(?! (?:to|year)), earlier(?! th), old
    initial(?:ly)?, instead of, replac(?:es|ing|ed), supersed\w+, bisherige\w*
    ursprünglich\w*, zuvor, vorjahr(?=:)
    vorherige\w*, statt
"""
GOAL = r"""
    target(?:s|ed|ing)?, goals?, aim(?:s|ed|ing)?, commit(?:s|ted|ting|ments?)?, ambitions?, objectives?
    pledg(?:e|es|ed|ing), plan(?:s|ned|ning)?, will, shall, intend(?:s|ing)?, intention, wants?
    seek(?:s|ing)?, striv(?:e|es|ing), aspir\w+, promis\w+, vows?, expects?, on track
    work(?:s|ing)? to(?:wards?)?, sbts?, milestones?, hopes?, endeavou?rs?, determined to, undertak\w+ to
    road map, vision, \w*ziel(?:e|en|es|s|t|setzung\w*|wert\w*)?, wollen, soll(?:en)?, möchten?, \w*streb\w+
    \w*verpflicht\w+, beabsichtig\w+, plan(?:t|en), geplant, vorgenommen, werden wir, wir werden, bekenn\w+
    erwarten wir, would like, (?:is|are) to(?= (?:be|have|become|operate|fall)), undertaken to, vorgesehen
    on (?:our|its) way(?= to \d)
"""
SUPPOSED = r"""
    if, whether, would, could, might, assum\w+, estimat\w+, hypothetical, potential(?:ly)?, needs? to, needed
    necessary, ha(?:ve|s) to, must, requir(?:e|es|ed|ing), projected
    (?:is|are) (?:also )?expected to, forecasts?
    can, calls? (?:on|upon), urg(?:e|es|ed|ing), advocat\w+, (?:not|no)(?! (?:later|only|more|less|exceed))
    würden?, könnten?, müssen, muss, falls, annahme\w*, keine?n?, nicht(?! nur)
"""
SHARE = r"""
    cover(?:s|ed|ing|age)?, represent(?:s|ed|ing)?, account(?:s|ed|ing)? for, ma(?:ke|kes|king|de) up
    responsible for, compris\w+, share of, proportion, weight(?:ed|ing)?, increas(?:e|ing), grow(?:th|ing)?
    anteil\w*, entf[aä]ll\w+, steiger\w+, erhöh\w+
"""
SELF = r"""
    we, our, (?<!\.)us(?!\s?\$), the (?:company|bank|firm), the (?:\w+\s){0,2}group(?! of), wir, unser\w*, uns
    de[rs] (?:\w+\s)?konzerns?, das unternehmen, die (?:\w+\s)?(?:gruppe|bank)
"""
OUTSIDER = r"""
    (?:the )?commission's, kingdom(?:'s), courts?, cop 2\d, governments?(?:'s)?, governor, president
    nations?(?:'s)?, national(?:ly)?, countr(?:y|y's|ies), state's, city(?:'s| of), cities
    eu(?:'s)?(?! taxonomy), european (?:union|commission|climate), green deal, fit for 55, laws?, legislat\w+
    regulat(?:ions?|ors?), act(?= (?:of|requires|sets)), mandates?, ndcs?, united nations, ogci
    poseidon principles, the us(?= \w+s\b), ipcc, iea(?:'s)?, ngfs, imo(?:'s)?, iata, icao
    international (?:energy|maritime|air|civil), world(?:'s)?, society, humanity
    (?:(?:goals?|objectives?|targets?) of the )?paris (?:climate )?agreement
    scientists, global (?:\w+\s){0,3}?emissions (?:must|need|ha|to|should|will|by|fall)
    (?:global|whole|entire) economy, industry(?:'s)?(?!:), sector's, the (?:\w+\s)?sector, signator(?:y|ies)
    institutional investors, banks, member (?:states|airlines|companies), members, scenarios?, \w*szenari\w+
    companies(?! of), businesses, organi[sz]ations, parties, alliance, coalition, council, association
    campaign, \w*regierung, \w*gesetz(?:es|geber)?, verordnung, europäische\w* (?:union|kommission)
    pariser \w+, die stadt, \w*branche, bundesrat, weltklimarat\w*, mitglieder
"""
COUNTRIES = r"""
    singapore, china, japan, (?:south )?korea, india, germany, france, italy, spain, switzerland, sweden
    norway, denmark, finland, netherlands, austria, canada, australia, new zealand, brazil, mexico, chile
    malaysia, thailand, indonesia, taiwan, hong kong, south africa, saudi arabia, uae, uk, united kingdom
    united states, u\.s\.?, california, new york, europe, north america, asia, deutschland, schweiz
    österreich, europa
"""
STATE_VERBS = r"has, aim, will, plan, is, want, intend, set, announced, pledge, commit, soll, hat, strebt"
STATE_AS_OWNER = rf"(?<!in\s)(?<!for\s){any_of(COUNTRIES)}(?:'s|(?=\s{any_of(STATE_VERBS)}))"
PARTNER = r"""
    suppliers?, vendors?, providers?, contractors?, customers?, clients?, tenants?, investees?
    portfolio companies, partners, licensees, \w*lieferanten, zulieferern?, kund(?:en|innen)
"""
JOIN = r"and, as well as, while, whilst, plus, then, but, with, including, followed by, und, sowie, während"

# The first table that fits a place wins.
WORDS: tuple[tuple[Tag, str], ...] = (
    (Tag.NEUTRAL, "\n".join((NET_ZERO, CARBON_NEUTRAL, CARBON_NEGATIVE))),
    (Tag.IGNORED, IGNORED),
    (Tag.SETS_TARGETS, SETS_TARGETS),
    (Tag.SAME_TIME, SAME_TIME),
    (Tag.OTHER_METRIC, OTHER_METRIC),
    (Tag.OUTSIDER, OUTSIDER + STATE_AS_OWNER),
    (Tag.EMISSIONS, EMISSIONS),
    (Tag.HALVE, HALVE),
    (Tag.DONE, DONE),
    (Tag.REDUCE, REDUCE),
    (Tag.FORMER, FORMER),
    (Tag.GOAL, GOAL),
    (Tag.SUPPOSED, SUPPOSED),
    (Tag.SHARE, SHARE),
    (Tag.SELF, SELF),
    (Tag.PARTNER, PARTNER),
    (Tag.JOIN, JOIN),
)

# How a sentence starts when it explains the one before.
REFERS_BACK = r"""
    (?:this|these|the|both|our) (?:[\w-]+\s){0,2}(?:targets?|goals?|commitments?|ambition), this, it
    (?:this|the|our) (?:promise|pledge|objective), das(?= (?:gilt|umfasst)), dabei, hierbei
    (?:diese[sr]?|das|die|unser) \w*ziele?, by this, dies, darunter
"""
# How a sentence says what a target takes in.
COVERS = r"""
    cover(?:s|ing)?, includ(?:es?|ing), encompass\w*, compris\w+, (?:refer|relate|appl[yi]e?)s? to
    umfass\w+, beinhalte\w+, bezieh\w+ sich, bezogen auf, gilt für, gelten für
"""
# Words that add nothing to what a clause is about.
FILLERS = r"""
    an?, the, of, by, to, in, on, at, for, from, as, or, is, are, be, it, its, their, them
    th(?:is|ese|ose|at), also, least, more, than, over, around, about, approx\w*, nearly, almost, up, further
    another, total, overall, absolute, net, gross, combined, (?:short|medium|mid|long|near|longer), term
    interim, intermediate, new, ambitious, set, achiev\w+, reach\w*, compar\w+, additional, average, global
    all, both, versus, vs, against, relative, below, levels?, base, baseline, year, fiscal, end, terms
    respectively, ultimately, finally, includes?, minimum, science, based, intensity, rising, later, no
    de[rmns], die, das, eine?[mnr]?, um, bis, zu[mr]?, im, von, auf, mindestens, rund, etwa, weitere, jahr
    diese, gegenüber, vergleich, basisjahr, werden, absolut, erreichen, sie, sogar, es, sein, amount
"""
