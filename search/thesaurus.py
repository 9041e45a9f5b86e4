"""Words that reports use for the same matter, so that BM25 also finds a passage that is worded otherwise."""

from functools import cache

from scopelens.indexer.terms import word_terms

_GROUPS = {
    "en": """
        adaptation,resilience,resilient,adapt accident,injury,incident assurance,verification,audit
        biodiversity,habitat,species,ecosystem bribery,corruption carbon,co2,ghg
        charity,donation,philanthropy circular,recycling,reuse complaint,grievance,concern
        customer,client,consumer cyber,cybersecurity,privacy deforestation,forest
        disability,disabled,accessibility drought,scarcity,scarce electricity,power
        employee,staff,workforce,worker engagement,collaboration,partnership,dialogue
        executive,ceo,management facility,site,plant,factory fatality,death,killed fine,penalty,sanction
        flood,storm,hurricane,weather fleet,vehicle,truck goal,target,ambition,commitment
        lobbying,advocacy,political logistics,transport,freight method,methodology,approach
        offset,credit,compensation pandemic,covid,coronavirus pay,remuneration,compensation,salary,wage
        peer,association,coalition,alliance pollutant,pollution,nox procurement,purchasing,sourcing
        reduce,cut,lower,decrease refrigerant,coolant,hfc regulation,legislation,law renewable,solar,wind
        scenario,pathway supplier,vendor,contractor training,learning,education turnover,attrition,retention
        union,bargaining wastewater,effluent,sewage whistleblower,whistleblowing,hotline women,female,gender
    """,
    "de": """
        abfall,müll,entsorgung anpassung,resilienz arbeitssicherheit,arbeitsschutz
        biodiversität,artenvielfalt emissionen,ausstoß fuhrpark,flotte,fahrzeuge korruption,bestechung
        lieferanten,zulieferer mitarbeiter,mitarbeitende,beschäftigte,belegschaft
        ökostrom,grünstrom,erneuerbar senken,reduzieren,verringern spenden,sponsoring
        vergütung,entgelt,gehalt,lohn weiterbildung,schulung,fortbildung,qualifizierung
    """,
}


def related_terms(word: str, language: str) -> tuple[str, ...]:
    """The terms of the words that may stand for this one."""
    return _table(language).get(word_terms(word, language)[0], ())


@cache
def _table(language: str) -> dict[str, tuple[str, ...]]:
    table: dict[str, tuple[str, ...]] = {}
    for group in _GROUPS[language].split():
        stems = [word_terms(word.casefold(), language)[0] for word in group.split(",")]
        for stem in stems:
            table[stem] = (*table.get(stem, ()), *(other for other in stems if other != stem))
    return table
