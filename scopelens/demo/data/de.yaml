# Wording that all German samples share. Braces take a company's figures for the report's year.
title: Nachhaltigkeitsbericht {year}
notice: Fiktives Beispiel (fictional sample). Dieses Unternehmen gibt es nicht, und alle Zahlen sind erfunden.
footer: "{company} | Nachhaltigkeitsbericht {year} | Fiktives Beispiel"
chapters:
  company: Unser Unternehmen
  climate: Klima und Ziele
  emissions: Treibhausgasemissionen
  resources: Energie, Wasser und Abfall
  people: Unsere Beschäftigten
  conduct: Verantwortungsvoll wirtschaften
  index: GRI-Inhaltsindex
topics:
  profile:
    heading: Wer wir sind
    closes: true
    text: Dieser Bericht umfasst das Kalenderjahr {year} und alle Standorte unter unserer operativen Kontrolle. Er erscheint jährlich und nimmt Bezug auf die GRI-Standards.
  governance:
    heading: Unternehmensführung
    text: Der Aufsichtsrat billigt die Nachhaltigkeitsstrategie und befasst sich zweimal im Jahr mit Klimarisiken und Fortschritten. Sein Prüfungsausschuss überwacht die Kontrollen hinter den Zahlen dieses Berichts.
  climate:
    heading: Klimarisiken und Chancen
    text: Wir prüfen unsere Planung an einem raschen Übergang und an einer Erwärmung um drei Grad. Die Ergebnisse fließen in das Risikoregister und das Investitionsbudget ein.
  targets:
    heading: Unsere Klimaziele
    closes: true
    text: Fortschritte messen wir, ohne Zertifikate anzurechnen.
  emissions:
    heading: Was sich verändert hat
    closes: true
    text: Die Tabelle nennt Scope 2 nach beiden Methoden. Der marktbasierte Wert folgt unseren Stromverträgen, der standortbasierte dem Durchschnitt des jeweiligen Netzes.
  method:
    heading: Wie wir rechnen
    text: Wir folgen dem GHG Protocol und grenzen nach operativer Kontrolle ab. Brennstoff- und Stromdaten stammen aus Zählern und Rechnungen.
  energy:
    heading: Energie
    text: Unsere Standorte verbrauchten {year} insgesamt {energy} MWh Energie; {renewable} % des Stroms stammten aus erneuerbaren Quellen.
  water:
    heading: Wasser
    text: Im Jahr {year} haben wir {water} Kubikmeter Wasser entnommen. Jeder Standort wird auf Wasserstress geprüft.
  waste:
    heading: Abfall
    text: Es fielen {waste} Tonnen Abfall an, von denen {recycled} % wiederverwendet oder recycelt wurden.
  workforce:
    heading: Belegschaft
    text: Ende {year} beschäftigten wir {employees} Menschen. Die Fluktuation lag bei {turnover} %, und auf jede Person entfielen im Schnitt {training} Stunden Weiterbildung.
  safety:
    heading: Arbeitssicherheit
    text: Im Jahr {year} gab es {injuries} Arbeitsunfälle mit Ausfallzeit und keinen Todesfall. Jeden Unfall untersuchen wir und teilen die Erkenntnisse mit allen Standorten.
  diversity:
    heading: Vielfalt und Chancengleichheit
    text: Zum Jahresende waren {women} % der Führungspositionen mit Frauen besetzt. Die Vergütung prüfen wir jährlich nach Geschlecht und Entgeltgruppe.
  corruption:
    heading: Korruptionsbekämpfung
    text: Unser Verhaltenskodex verbietet Bestechung und Beschleunigungszahlungen. {trained} % der Beschäftigten in gefährdeten Funktionen wurden {year} zur Korruptionsprävention geschult.
  suppliers:
    heading: Lieferanten
    text: Vor der ersten Bestellung haben wir {screened} % der neuen Lieferanten nach sozialen und ökologischen Kriterien geprüft.
  assurance:
    heading: Vermerk über die unabhängige Prüfung
    text: Eine unabhängige, ebenfalls fiktive Prüfungsgesellschaft hat die Scope-1- und Scope-2-Emissionen sowie den Energieverbrauch {year} nach ISAE 3000 (Revised) mit begrenzter Sicherheit geprüft. Sie führte Befragungen, Analysen und Stichproben von Rechnungen durch. Dabei fand sie keinen Hinweis auf wesentliche Fehler in diesen Angaben. Die Scope-3-Emissionen wurden nicht geprüft.
facts:
  employees: Beschäftigte
  turnover: Fluktuation (%)
  training: Weiterbildungsstunden je Person
  injuries: Unfälle mit Ausfallzeit
  women: Frauen in Führung (%)
  energy: Energieverbrauch (MWh)
  renewable: Erneuerbarer Strom (%)
  water: Wasserentnahme (m³)
  waste: Abfallaufkommen (t)
  recycled: Recyclingquote (%)
  trained: Gegen Korruption geschult (%)
  screened: Geprüfte neue Lieferanten (%)
scopes:
  scope1: Scope 1
  market: Scope 2 (marktbasiert)
  location: Scope 2 (standortbasiert)
  scope3: Scope 3
labels:
  indicator: Kennzahl
  emissions: THG-Emissionen in {unit}
  base_year: Basisjahr {base_year}
  chart: Scope-1- und Scope-2-Emissionen (marktbasiert) in {unit}
  code: GRI-Standard
  disclosure: Angabe
  page: Seite
  omitted: Nicht anwendbar
disclosures:
  2-1: Unternehmensprofil
  2-5: Externe Prüfung
  2-7: Beschäftigte
  2-12: Aufsicht über die Auswirkungen
  201-2: Klimarisiken und Chancen
  205-2: Schulungen gegen Korruption
  302-1: Verbrauchte Energie
  303-3: Entnommenes Wasser
  305-1: Scope-1-Emissionen
  305-2: Scope-2-Emissionen
  305-3: Scope-3-Emissionen
  305-5: Senkung der Emissionen
  305-6: Ozonabbauende Stoffe
  306-3: Abfallaufkommen
  401-1: Einstellungen und Fluktuation
  403-9: Arbeitsunfälle
  404-1: Weiterbildungsstunden
  405-1: Vielfalt in Führung und Belegschaft
  414-1: Soziale Prüfung neuer Lieferanten
