framework: tcfd
name: TCFD recommendations
topics:
  - category: {en: Climate, de: Klima}
    topic: {en: "Governance", de: "Governance"}
    edition: "TCFD (2017)"
    requirements:
      - code: "governance-a"
        title: {en: "Board oversight", de: "Aufsicht durch das Leitungsorgan"}
        description:
          en: "How the board and its committees oversee climate-related risks and opportunities: how often they are briefed, how climate enters their decisions on strategy and budgets, and how they monitor targets."
          de: "Wie der Aufsichtsrat und seine Ausschüsse Klimarisiken und Chancen überwachen: wie oft sie informiert werden, wie das Klima in Entscheidungen zu Strategie und Budget eingeht und wie sie Ziele verfolgen."
        keywords:
          en: [board oversight, board of directors, climate-related issues, board committee, oversees, quarterly updates]
          de: [Aufsichtsrat, überwacht, Klimathemen, Ausschuss, regelmäßig informiert, Klima-Governance]
      - code: "governance-b"
        title: {en: "Management's role", de: "Rolle des Managements"}
        description:
          en: "The executives, committees and teams responsible for assessing and managing climate-related risks and opportunities, how they are organized and kept informed, and how they report to the board."
          de: "Die Führungskräfte, Gremien und Teams, die Klimarisiken und Chancen bewerten und steuern, wie sie organisiert sind und informiert werden und wie sie an Vorstand und Aufsichtsrat berichten."
        keywords:
          en: [management's role, chief sustainability officer, executive committee, responsible for climate, steering committee, reports to]
          de: [Managementverantwortung, Nachhaltigkeitsbeauftragte, Lenkungsausschuss, verantwortlich für Klimaschutz, berichtet an, Vorstandsressort]
  - category: {en: Climate, de: Klima}
    topic: {en: "Strategy", de: "Strategie"}
    edition: "TCFD (2017)"
    requirements:
      - code: "strategy-a"
        title: {en: "Climate-related risks and opportunities", de: "Klimabezogene Risiken und Chancen"}
        description:
          en: "The physical risks, transition risks and opportunities identified for the short, medium and long term, such as extreme weather, carbon pricing and shifting demand, and how those horizons are defined."
          de: "Die physischen Risiken, Übergangsrisiken und Chancen, die kurz-, mittel- und langfristig bestehen, etwa Extremwetter, CO2-Preise und eine veränderte Nachfrage, und wie diese Zeiträume festgelegt sind."
        keywords:
          en: [physical risks, transition risks, opportunities, time horizon, acute, chronic, long term]
          de: [physische Risiken, Übergangsrisiken, Chancen, Zeithorizont, akut, chronisch, langfristig]
      - code: "strategy-b"
        title: {en: "Impact on business, strategy and financial planning", de: "Auswirkungen auf Geschäft, Strategie und Finanzplanung"}
        description:
          en: "How climate risks and opportunities affect products, supply chain, operations, research and investment, and shape strategy and financial planning, including revenue, costs, capital allocation and the low-carbon transition plan."
          de: "Wie Klimarisiken und Chancen auf Produkte, Lieferkette, Betrieb und Investitionen wirken und die Strategie und Finanzplanung prägen, darunter Umsatz, Kosten, Kapitaleinsatz und der Plan für den Übergang."
        keywords:
          en: [financial planning, financial impact, capital allocation, business strategy, low-carbon products, operating costs]
          de: [Finanzplanung, finanzielle Auswirkungen, Investitionen, Geschäftsstrategie, klimafreundliche Produkte, Betriebskosten]
      - code: "strategy-c"
        title: {en: "Resilience of the strategy", de: "Resilienz der Strategie"}
        description:
          en: "Scenario analysis of how well the strategy holds up under different climate futures, including 1.5°C or 2°C and high warming, with the scenarios, assumptions, time frames and results."
          de: "Die Szenarioanalyse dazu, wie gut die Strategie bei verschiedenen Klimaverläufen trägt, darunter 1,5 °C oder 2 °C und starke Erwärmung, mit Szenarien, Annahmen, Zeiträumen und Ergebnissen."
        keywords:
          en: [scenario analysis, resilience, 2°C scenario, RCP, IEA, NGFS, stress test]
          de: [Szenarioanalyse, Resilienz, Klimaszenarien, RCP, IEA, NGFS, Stresstest]
  - category: {en: Climate, de: Klima}
    topic: {en: "Risk management", de: "Risikomanagement"}
    edition: "TCFD (2017)"
    requirements:
      - code: "risk-a"
        title: {en: "Identifying and assessing climate risks", de: "Ermittlung und Bewertung von Klimarisiken"}
        description:
          en: "The process for identifying climate-related risks and assessing their likelihood, size and importance beside other risks, with the tools, data and existing or emerging regulation taken into account."
          de: "Das Verfahren, mit dem Klimarisiken erkannt und nach Wahrscheinlichkeit, Ausmaß und Bedeutung neben anderen Risiken bewertet werden, mit den genutzten Werkzeugen, Daten und der berücksichtigten Regulierung."
        keywords:
          en: [identify and assess, climate risk assessment, likelihood, risk identification, emerging regulation, risk matrix]
          de: [Risikoidentifikation, Klimarisikoanalyse, Eintrittswahrscheinlichkeit, Risikobewertung, Schadenshöhe, Risikoinventur]
      - code: "risk-b"
        title: {en: "Managing climate risks", de: "Steuerung von Klimarisiken"}
        description:
          en: "The process for managing climate-related risks: how they are prioritized and monitored, and how the company decides to mitigate, transfer, accept or control them, for example through insurance."
          de: "Das Verfahren zur Steuerung von Klimarisiken: wie sie priorisiert und überwacht werden und wie das Unternehmen entscheidet, sie zu mindern, zu übertragen, zu tragen oder zu versichern."
        keywords:
          en: [manage climate risks, mitigation measures, risk response, business continuity, insurance, risk owners]
          de: [Risikosteuerung, Gegenmaßnahmen, Risikominderung, Notfallplanung, Versicherung, Klimarisiken]
      - code: "risk-c"
        title: {en: "Integration into overall risk management", de: "Einbindung in das Risikomanagement"}
        description:
          en: "How the identification, assessment and management of climate-related risks are built into the company's overall enterprise risk management framework, risk register and regular risk reporting alongside other risks."
          de: "Wie die Ermittlung, Bewertung und Steuerung von Klimarisiken in das konzernweite Risikomanagement, den Risikokatalog und die regelmäßige Berichterstattung über alle Risiken des Unternehmens eingebunden sind."
        keywords:
          en: [enterprise risk management, ERM, integrated, risk framework, risk register, three lines of defence]
          de: [Risikomanagementsystem, integriert, konzernweit, Risikokatalog, Risikotreiber, Risikoberichterstattung]
  - category: {en: Climate, de: Klima}
    topic: {en: "Metrics and targets", de: "Kennzahlen und Ziele"}
    edition: "TCFD (2017)"
    requirements:
      - code: "metrics-a"
        title: {en: "Climate-related metrics", de: "Klimabezogene Kennzahlen"}
        description:
          en: "The metrics used to track climate-related risks and opportunities, such as energy, water, carbon intensity, exposed assets, green revenue, internal carbon prices and links to pay, with their trends."
          de: "Die Kennzahlen, mit denen Klimarisiken und Chancen verfolgt werden, etwa Energie, Wasser, CO2-Intensität, gefährdete Vermögenswerte, grüne Umsätze, interne CO2-Preise und Vergütung, und ihre Entwicklung über die Jahre."
        keywords:
          en: [climate metrics, key performance indicators, internal carbon price, carbon intensity, energy use, green revenue]
          de: [Klimakennzahlen, Leistungsindikatoren, interner CO2-Preis, CO2-Intensität, Energieverbrauch, grüne Umsätze]
      - code: "metrics-b"
        title: {en: "Scope 1, 2 and 3 GHG emissions", de: "THG-Emissionen Scope 1, 2 und 3"}
        description:
          en: "Scope 1, Scope 2 and Scope 3 greenhouse gas emissions in tonnes of CO2 equivalent for this and earlier years, with intensity ratios, the method and related risks."
          de: "Die Treibhausgasemissionen in Scope 1, Scope 2 und Scope 3 in Tonnen CO2-Äquivalent für dieses und frühere Jahre, mit Intensitäten, der Methode und den damit verbundenen Risiken."
        keywords:
          en: [scope 1, scope 2, scope 3, GHG emissions, tCO2e, GHG Protocol]
          de: [Scope 1, Scope 2, Scope 3, Treibhausgasemissionen, CO2e, GHG Protocol]
      - code: "metrics-c"
        title: {en: "Climate-related targets", de: "Klimabezogene Ziele"}
        description:
          en: "Climate targets, such as emission cuts, net zero and renewable energy, whether absolute or intensity-based, with base year, target year and milestones, and the performance against them."
          de: "Die Klimaziele, etwa weniger Emissionen, Netto-Null und erneuerbare Energien, ob absolut oder als Intensität, mit Basisjahr, Zieljahr und Zwischenzielen sowie dem bisher erreichten Stand der Umsetzung."
        keywords:
          en: [targets, net zero, by 2030, science-based, baseline, progress, carbon neutral]
          de: [Klimaziele, Netto-Null, bis 2030, wissenschaftsbasiert, Basisjahr, Zielerreichung, klimaneutral]
