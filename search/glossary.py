"""English and German words of sustainability reporting, so that BM25 also matches across the languages."""

from functools import cache

from scopelens.indexer.terms import word_terms

# Each entry gives English words, then their German counterparts.
_ENTRIES = """
    absolute=absolut accident=unfall,unfälle adaptation=anpassung age=alter air=luft animal=tier
    apprentice=auszubildende assessment=bewertung assurance,audit=prüfung average=durchschnitt
    baseline=basisjahr benefits=leistungen biodiversity=biodiversität,artenvielfalt board=vorstand
    bribery=bestechung,korruption building=gebäude carbon=co2,kohlenstoff certified=zertifiziert
    chain=kette child=kinderarbeit circular=kreislauf climate=klima coal=kohle community=gemeinwesen
    competition=wettbewerb complaint,grievance=beschwerde consumption=verbrauch corruption=korruption
    cost=kosten customer=kunde data=daten decarbonisation=dekarbonisierung direct=direkt
    disability=behinderung discrimination=diskriminierung disposal=entsorgung diversity=vielfalt,diversität
    donation=spende education=bildung,ausbildung efficiency=effizienz electricity,power=strom
    emission=emission employee,staff=mitarbeiter,mitarbeitende,beschäftigte energy=energie
    environment,environmental=umwelt fatality=todesfall,tödlich fine=bußgeld fleet=fuhrpark,flotte
    flood=hochwasser footprint=fußabdruck forced=zwangsarbeit forest,deforestation=wald,entwaldung
    fuel=kraftstoff,brennstoff gender=geschlecht goal,target=ziel hazardous=gefährlich health=gesundheit
    heat,heating=wärme hire=neueinstellung hour=stunde hydrogen=wasserstoff impact=auswirkung
    incident=vorfall,vorfälle indirect=indirekt injury=verletzung,unfall,unfälle intensity=intensität
    investment=investition landfill=deponie law=gesetz location=standortbasiert market=marktbasiert
    materiality=wesentlichkeit measure=maßnahme nature=natur net=netto neutral,neutrality=neutral,neutralität
    noise=lärm offset=kompensation opportunity=chance packaging=verpackung paper=papier parental=elternzeit
    pay,wage,salary=entgelt,lohn,gehalt pension=altersversorgung plastic=kunststoff political=politisch
    pollution=verschmutzung price=preis privacy=datenschutz procurement,purchased=beschaffung,einkauf
    product=produkt production=produktion protection=schutz quality=qualität raw=rohstoff
    reduce,reduction,cut,lower=reduktion,reduzieren,reduzierung,senken remuneration=vergütung
    renewable=erneuerbar research=forschung resource=ressource revenue=umsatz rights=menschenrechte
    risk=risiko,risiken safety,security=sicherheit scenario=szenario,szenarien share=anteil site=standort
    social=sozial soil=boden stakeholder=anspruchsgruppe steel=stahl strategy=strategie
    supervisory=aufsichtsrat supplier=lieferant,zulieferer supply=lieferkette sustainability=nachhaltigkeit
    tax=steuer taxonomy=taxonomie total=gesamt training=schulung,weiterbildung transition=übergang
    travel=reise,dienstreise turnover=fluktuation union=gewerkschaft,tarif value=wertschöpfung
    vehicle=fahrzeug violation=verstoß,verstöße waste=abfall,abfälle wastewater=abwasser water=wasser
    whistleblower=hinweisgeber withdrawal=entnahme women=frauen work=arbeit workforce=belegschaft zero=null
"""


def translated_terms(word: str, into: str) -> tuple[str, ...]:
    """The terms in that language of a word from the other one; none if the glossary lacks it."""
    source = "de" if into == "en" else "en"
    table = _table(source, into)
    return tuple(dict.fromkeys(term for stem in word_terms(word, source) for term in table.get(stem, ())))


@cache
def _table(source: str, into: str) -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for entry in _ENTRIES.split():
        sides = dict(zip(("en", "de"), entry.split("="), strict=True))
        translations = [word_terms(word.casefold(), into)[0] for word in sides[into].split(",")]
        for word in sides[source].split(","):
            table.setdefault(word_terms(word.casefold(), source)[0], []).extend(translations)
    return table
