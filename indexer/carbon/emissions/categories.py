"""The names of the Scope 3 categories, in English and German."""

# The words of the categories' names, which narrow Scope 3 to one category and no further.
CATEGORY_WORDS = frozenset(
    """
    abfall abfallaufkommen abfälle abfällen activities am arbeitnehmer assets behandlung betrieben
    betriebsabfälle bezogene brennstoff brennstoffen business capital commute commuter commuting
    dienstleistungen dienstreisen disposal distribution downstream eingekaufte employee employees end ende
    energie energiebezogene energy entsorgung equipment erworbene financial franchises fuel fuels geleaste
    generated geschäftsreisen goods güter im investitionen investitionsgüter investment investments
    kapitalgüter leased lebensdauer life logistics logistik mit mitarbeitenden mitarbeiter nachgelagerte
    nachgelagerter nutzung nutzungsphase operating pendeln pendelnde pendelverkehr pendlerverkehr phase
    processes processing product products produkte produkten purchase purchased purchases services sold staff
    supply traffic transport transportation travel traveling travelling treatment trips tätigkeiten upstream
    use verarbeitung verkauften verkaufter verteilung vertrieb verwendung von vorgelagerte vorgelagerter waren
    waste wirtschaftsgüter zusammenhang
    """.split()  # noqa: SIM905
)
# The GHG Protocol's Scope 3 categories. The first that fits wins.
CATEGORIES = {
    3: r"fuels?\W{0,3}(?:and|&)\W{0,3}energy|energy\W{1,3}(?:and|&) fuel|fera|brennstoff\w*\W{1,2}und energie"
    r"|energie\W{1,2}und brennstoff|energy[ -]related activities",
    1: r"purchase[ds]? (?:of )?(?:goods|products)|(?:eingekaufte|erworbene|bezogene) (?:waren|güter)",
    2: r"capital (?:goods|equipment)|kapitalgüter|investitionsgüter",
    9: r"downstream\W{1,2}(?:transport|logistics|distribution)|(?:transport|distribution)\w*\W{1,3}downstream"
    r"|nachgelagerte\w* (?:transport|logistik)|(?:transport|verteilung|vertrieb)\W{1,3}nachgelagert",
    4: r"upstream\W{1,2}(?:transport|logistics|distribution)|(?:transport|distribution)\w*\W{1,3}upstream"
    r"|vorgelagerte\w* (?:transport|logistik)|(?:transport|verteilung|vertrieb)\W{1,3}vorgelagert",
    12: r"end[ -]of[ -]life|(?:entsorgung|behandlung) (?:von |der )?(?:verkaufte\w* )?produkt",
    5: r"waste|abfall|abfälle",
    6: r"business (?:travel|trips)|geschäftsreisen|dienstreisen",
    7: r"commut\w+|pendel|pendler",
    13: r"downstream leased|leased assets\W{1,3}downstream|nachgelagerte geleaste|vermietete",
    8: r"upstream leased|leased assets\W{1,3}upstream|vorgelagerte geleaste|angemietete",
    10: r"processing of sold|verarbeitung (?:der )?verkaufte",
    11: r"use of (?:\w+ )?(?:sold products|products)|use[ -]phase|product use|nutzungsphase"
    r"|(?:nutzung|verwendung|gebrauch) (?:der )?verkaufte",
    14: r"franchise",
    15: r"investments|investitionen",
}
