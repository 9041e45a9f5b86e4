"""The English and German vocabulary behind BM25's terms."""


def _table(words: str) -> frozenset[str]:
    return frozenset(words.split())


STOP_WORDS = _table(
    """a about all also an and any are as at be been being both but by can could did do does each for from
    had has have how i if in into is it its many may more most much of on or other our out over s should so
    some such than that the their them there these they this those through to under up us was we were what
    when where whether which while who whose why will with within would you your
    aber alle als am an auch auf aus bei beim bis bzw da damit das dass dem den denen der deren des die dies
    diese diesem diesen dieser dieses durch ein eine einem einen einer eines er es für gibt haben hat ihr
    ihre ihren ihrer im ist mit nach ob oder sich sie sind sowie um und uns unser unsere unserem unseren
    unserer unseres vom von vor wann waren welche welchen welcher welches wer werden wie wir wird wo wurde
    wurden zu zum zur über"""
)

SYNONYMS = {
    **dict.fromkeys(("co2e", "co2eq", "co2äq", "tco2", "tco2e", "tco2eq", "mtco2e", "ktco2e"), ("co2",)),
    **dict.fromkeys(("greenhouse", "thg", "treibhausgas", "treibhausgase"), ("ghg",)),
    "treibhausgasemissionen": ("ghg",),
    "labor": ("labour",),
    "program": ("programme",),
    "programs": ("programme",),
    "tons": ("tonnes",),
    "decarbonization": ("decarbonisation",),
    "organization": ("organisation",),
}

# German joins nouns into one word. These parts are also indexed by themselves.
GERMAN_PARTS = _table(
    """abfall abfälle abwasser arbeit ausbildung beschaffung beschwerde bildung daten emission energie
    entgelt fluktuation frauen führung gesundheit gewerkschaft intensität investition klima korruption
    kreislauf kunde lieferant lieferkette management material menschenrecht mitarbeit nachhaltigkeit neutral
    produkt quote recycling reduktion reduzierung ressource risiken risiko rohstoff schulung schutz
    sicherheit steuer strategie strom tarif treibhausgas umwelt unfall unfälle verbrauch vergütung verpackung
    vielfalt wasser wertschöpfung wesentlichkeit wärme ziel"""
)
