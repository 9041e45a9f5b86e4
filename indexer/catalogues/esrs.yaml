framework: esrs
name: European Sustainability Reporting Standards
topics:
  - category: {en: General, de: Allgemein}
    topic: {en: "General disclosures", de: "Allgemeine Angaben"}
    edition: "ESRS 2 (2023)"
    requirements:
      - code: "BP-1"
        title: {en: "General basis for preparation", de: "Allgemeine Grundlagen für die Erstellung"}
        description:
          en: "Whether the sustainability statement is consolidated, whether its scope matches the financial statements, how far it covers the upstream and downstream value chain, and whether confidential information was left out."
          de: "Ob die Nachhaltigkeitserklärung konsolidiert erstellt ist, ob ihr Kreis dem des Abschlusses entspricht, wie weit sie die Wertschöpfungskette abdeckt und ob vertrauliche Informationen ausgelassen wurden."
        keywords:
          en: [basis for preparation, consolidated basis, scope of consolidation, sustainability statement, intellectual property, subsidiaries]
          de: [Grundlagen der Erstellung, konsolidierte Basis, Konsolidierungskreis, Nachhaltigkeitserklärung, geistiges Eigentum, Tochterunternehmen]
      - code: "BP-2"
        title: {en: "Specific circumstances", de: "Angaben zu spezifischen Umständen"}
        description:
          en: "The time horizons used, estimates and their uncertainty, changes in method and corrected errors since the last report, information incorporated by reference, and the use of phase-in reliefs."
          de: "Die verwendeten Zeithorizonte, Schätzungen und ihre Unsicherheit, geänderte Methoden und korrigierte Fehler seit dem letzten Bericht, Angaben mittels Verweis und die Nutzung von Übergangsregeln im ersten Jahr."
        keywords:
          en: [time horizons, estimation uncertainty, prior period errors, incorporation by reference, phase-in, restated]
          de: [Zeithorizonte, Schätzungen, Ergebnisunsicherheit, Fehler früherer Berichte, mittels Verweis, Übergangsbestimmungen]
      - code: "GOV-1"
        title: {en: "Role of the administrative, management and supervisory bodies", de: "Rolle der Verwaltungs-, Leitungs- und Aufsichtsorgane"}
        description:
          en: "The members of the management and supervisory boards, their diversity, independence and employee representation, who oversees sustainability impacts, risks and opportunities, and the sustainability expertise they have."
          de: "Die Mitglieder von Vorstand und Aufsichtsrat, ihre Vielfalt, Unabhängigkeit und die Vertretung der Arbeitnehmer, wer Auswirkungen, Risiken und Chancen überwacht und welches Fachwissen zur Nachhaltigkeit sie haben."
        keywords:
          en: [supervisory board, management board, composition, independent members, expertise, committees, oversight]
          de: [Aufsichtsrat, Vorstand, Zusammensetzung, unabhängige Mitglieder, Fachwissen, Ausschüsse, Überwachung]
      - code: "GOV-2"
        title: {en: "Information provided to and matters addressed by the boards", de: "Information der Organe und behandelte Nachhaltigkeitsaspekte"}
        description:
          en: "How often and by whom the boards are informed about sustainability impacts, risks and opportunities, how they weigh them in strategy and major transactions, and the topics they discussed."
          de: "Wie oft und von wem Vorstand und Aufsichtsrat über Auswirkungen, Risiken und Chancen informiert werden, wie sie diese bei Entscheidungen abwägen und mit welchen Themen sie sich befasst haben."
        keywords:
          en: [board informed, regular updates, matters addressed, meetings, agenda, trade-offs]
          de: [regelmäßig informiert, befasste sich, Sitzungen, Berichterstattung an den Vorstand, Tagesordnung, behandelte Themen]
      - code: "GOV-3"
        title: {en: "Sustainability in incentive schemes", de: "Nachhaltigkeit in Anreizsystemen"}
        description:
          en: "How the pay of board members depends on sustainability and climate targets, the metrics used, the share of variable remuneration tied to them, and who approves the scheme."
          de: "Wie die Vergütung des Vorstands von Nachhaltigkeits- und Klimazielen abhängt, welche Kennzahlen dafür gelten, welcher Anteil der variablen Vergütung daran gebunden ist und wer das System beschließt."
        keywords:
          en: [incentive schemes, variable remuneration, ESG targets, long-term incentive, bonus, weighting]
          de: [Anreizsysteme, variable Vergütung, ESG-Ziele, Vorstandsvergütung, Vergütungssystem, Gewichtung]
      - code: "GOV-4"
        title: {en: "Statement on due diligence", de: "Erklärung zur Sorgfaltspflicht"}
        description:
          en: "A table showing where the statement covers the core steps of due diligence: embedding it in governance, engaging stakeholders, assessing adverse impacts, taking action and tracking the results."
          de: "Eine Übersicht, wo die Erklärung die Kernelemente der Sorgfaltspflicht behandelt: die Verankerung in der Führung, die Einbindung Betroffener, die Bewertung negativer Auswirkungen, die Maßnahmen und deren Nachverfolgung."
        keywords:
          en: [statement on due diligence, core elements, mapping, adverse impacts, embedding due diligence, tracking effectiveness]
          de: [Sorgfaltspflicht, Kernelemente, Due Diligence, negative Auswirkungen, Übersicht, Nachverfolgung]
      - code: "GOV-5"
        title: {en: "Risk management and internal controls over sustainability reporting", de: "Risikomanagement und interne Kontrollen der Berichterstattung"}
        description:
          en: "The internal control system for sustainability reporting: the risks of incomplete or wrong data, the checks that reduce them, and how findings are reported to the boards."
          de: "Das interne Kontrollsystem für die Berichterstattung zur Nachhaltigkeit: die Risiken unvollständiger oder falscher Daten, die Kontrollen dagegen und wie die Ergebnisse an die Organe berichtet werden."
        keywords:
          en: [internal controls, reporting process, data quality, four-eyes principle, misstatement, internal audit]
          de: [internes Kontrollsystem, IKS, Berichtsprozess, Datenqualität, Vier-Augen-Prinzip, Plausibilisierung]
      - code: "SBM-1"
        title: {en: "Strategy, business model and value chain", de: "Strategie, Geschäftsmodell und Wertschöpfungskette"}
        description:
          en: "The main products, services, markets and customer groups, employees by region and revenue, the sustainability goals of the strategy, and the business model with its upstream and downstream value chain."
          de: "Die wichtigsten Produkte, Dienstleistungen, Märkte und Kundengruppen, Beschäftigte nach Regionen und Umsatz, die Nachhaltigkeitsziele der Strategie und das Geschäftsmodell mit der vor- und nachgelagerten Wertschöpfungskette."
        keywords:
          en: [business model, value chain, products and services, markets, customer groups, strategy]
          de: [Geschäftsmodell, Wertschöpfungskette, Produkte und Dienstleistungen, Märkte, Kundengruppen, Strategie]
      - code: "SBM-2"
        title: {en: "Interests and views of stakeholders", de: "Interessen und Standpunkte der Interessenträger"}
        description:
          en: "The key stakeholders, how and why the company engages with them, what they expect, how their views change the strategy and business model, and how the boards hear of them."
          de: "Die wichtigsten Interessenträger, wie und wozu das Unternehmen sie einbezieht, was sie erwarten, wie ihre Standpunkte die Strategie verändern und wie die Organe davon erfahren."
        keywords:
          en: [stakeholders, interests and views, engagement, dialogue, expectations, investors]
          de: [Interessenträger, Stakeholder, Standpunkte, Dialog, Erwartungen, Einbeziehung]
      - code: "SBM-3"
        title: {en: "Material impacts, risks and opportunities", de: "Wesentliche Auswirkungen, Risiken und Chancen"}
        description:
          en: "The material positive and negative impacts, risks and opportunities, where in the value chain and when they arise, their effects on strategy and finances, and the business model's resilience."
          de: "Die wesentlichen positiven und negativen Auswirkungen, Risiken und Chancen, wo in der Wertschöpfungskette und wann sie auftreten, ihre Folgen für Strategie und Finanzen und die Resilienz des Geschäftsmodells."
        keywords:
          en: [material impacts, risks and opportunities, IROs, negative impact, positive impact, resilience]
          de: [wesentliche Auswirkungen, Risiken und Chancen, IROs, negative Auswirkung, positive Auswirkung, Resilienz]
      - code: "IRO-1"
        title: {en: "Process to identify and assess impacts, risks and opportunities", de: "Verfahren zur Ermittlung und Bewertung der Auswirkungen, Risiken und Chancen"}
        description:
          en: "How the double materiality assessment was done: identifying impacts, risks and opportunities, scoring severity, likelihood and financial effect, setting thresholds, consulting stakeholders and linking it to risk management."
          de: "Wie die doppelte Wesentlichkeitsanalyse ablief: die Ermittlung von Auswirkungen, Risiken und Chancen, die Bewertung von Schwere, Wahrscheinlichkeit und finanzieller Wirkung, die Schwellenwerte und die Beteiligung von Stakeholdern."
        keywords:
          en: [double materiality assessment, financial materiality, impact materiality, severity, likelihood, thresholds]
          de: [doppelte Wesentlichkeit, Wesentlichkeitsanalyse, finanzielle Wesentlichkeit, Schweregrad, Eintrittswahrscheinlichkeit, Schwellenwert]
      - code: "IRO-2"
        title: {en: "Disclosure requirements covered", de: "Abgedeckte Angabepflichten"}
        description:
          en: "An index of the disclosure requirements that the statement covers, with page references, the list of datapoints from other EU legislation, and why some topics were not material."
          de: "Ein Verzeichnis der Angabepflichten, die die Erklärung abdeckt, mit Seitenangaben, die Liste der Datenpunkte aus anderen EU-Vorschriften und die Gründe, warum manche Themen nicht wesentlich sind."
        keywords:
          en: [ESRS index, disclosure requirements, datapoints, EU legislation, SFDR, not material]
          de: [ESRS-Index, Angabepflichten, Datenpunkte, EU-Rechtsvorschriften, SFDR, nicht wesentlich]
      - code: "MDR-P"
        title: {en: "Policies", de: "Konzepte"}
        description:
          en: "For each policy on a material matter: its main content and aims, its scope, the most senior person accountable, the external standards it follows and how it is made available."
          de: "Für jedes Konzept zu einem wesentlichen Thema: der Inhalt und die Ziele, der Geltungsbereich, die oberste verantwortliche Ebene, die beachteten externen Standards und wie es zugänglich ist."
        keywords:
          en: [policy, scope of the policy, accountable, applies to, guideline, available on intranet]
          de: [Konzept, Richtlinie, Geltungsbereich, verantwortlich für die Umsetzung, gilt für, Intranet]
      - code: "MDR-A"
        title: {en: "Actions and resources", de: "Maßnahmen und Mittel"}
        description:
          en: "The key actions taken or planned on a material matter, their expected results, scope and timing, the progress made, and the capital and operating expenditure set aside for them."
          de: "Die wichtigsten ergriffenen oder geplanten Maßnahmen zu einem wesentlichen Thema, ihre erwarteten Ergebnisse, ihr Umfang und Zeitplan, der Fortschritt und die dafür vorgesehenen Investitionen und Betriebsausgaben."
        keywords:
          en: [key actions, action plan, resources allocated, CapEx, OpEx, expected outcomes]
          de: [Maßnahmen, Aktionsplan, finanzielle Mittel, CapEx, OpEx, erwartete Ergebnisse]
      - code: "MDR-M"
        title: {en: "Metrics", de: "Kennzahlen"}
        description:
          en: "The metrics used to judge performance on a material matter, with their definitions, units, calculation methods, assumptions and limits, and whether an outside body has validated them."
          de: "Die Kennzahlen, mit denen die Leistung bei einem wesentlichen Thema beurteilt wird, mit Definition, Einheit, Methode, Annahmen und Grenzen und ob eine externe Stelle sie validiert hat."
        keywords:
          en: [metrics, methodology, assumptions, accounting policies, calculated, validated]
          de: [Kennzahlen, Methodik, Annahmen, Berechnung, Datengrundlage, validiert]
      - code: "MDR-T"
        title: {en: "Targets", de: "Ziele"}
        description:
          en: "Measurable, time-bound targets for a material matter, with the target level, scope, baseline and milestones, how they were set and the progress made, or why there are none."
          de: "Messbare Ziele mit Frist für ein wesentliches Thema, mit Zielwert, Umfang, Ausgangswert und Etappen, wie sie festgelegt wurden und wie weit sie erreicht sind oder warum sie fehlen."
        keywords:
          en: [target, baseline value, target year, milestones, progress, measurable]
          de: [Zielwert, Bezugswert, Zieljahr, Etappenziele, Zielerreichung, messbar]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Climate change", de: "Klimawandel"}
    edition: "ESRS E1 (2023)"
    requirements:
      - code: "E1-1"
        title: {en: "Transition plan for climate change mitigation", de: "Übergangsplan für den Klimaschutz"}
        description:
          en: "The plan to make the business compatible with 1.5°C and climate neutrality by 2050: decarbonization levers, investment, locked-in emissions, board approval and progress, or when a plan will follow."
          de: "Der Plan, das Geschäft mit 1,5 °C und Klimaneutralität bis 2050 zu vereinbaren: Hebel zur Dekarbonisierung, Investitionen, gebundene Emissionen, Genehmigung und Fortschritt, oder wann ein Plan folgt."
        keywords:
          en: [transition plan, decarbonisation levers, locked-in emissions, 1.5°C, Paris Agreement, net zero roadmap]
          de: [Übergangsplan, Transitionsplan, Dekarbonisierungshebel, gebundene Emissionen, Pariser Abkommen, Klimaneutralität]
      - code: "E1-2"
        title: {en: "Climate policies", de: "Konzepte zu Klimaschutz und Klimaanpassung"}
        description:
          en: "The policies and guidelines that govern climate change mitigation and adaptation, energy efficiency and the use of renewable energy, with their scope and who is accountable for them."
          de: "Die Konzepte und Richtlinien für den Klimaschutz, die Anpassung an den Klimawandel, die Energieeffizienz und den Einsatz erneuerbarer Energien, mit ihrem Geltungsbereich und den Verantwortlichen."
        keywords:
          en: [climate policy, environmental policy, energy policy, mitigation, adaptation, guideline]
          de: [Klimarichtlinie, Umweltpolitik, Energiepolitik, Klimaschutzkonzept, Anpassung, Leitlinie]
      - code: "E1-3"
        title: {en: "Climate actions and resources", de: "Maßnahmen und Mittel zum Klimaschutz"}
        description:
          en: "Actions taken and planned to cut emissions and adapt, by lever, such as efficiency, electrification and renewable power, the reductions achieved or expected, and the money spent on them."
          de: "Die ergriffenen und geplanten Maßnahmen zur Minderung und Anpassung nach Hebeln wie Effizienz, Elektrifizierung und Ökostrom, die erzielten oder erwarteten Einsparungen und die Ausgaben dafür im Jahr."
        keywords:
          en: [climate actions, emission reductions, electrification, energy efficiency measures, renewable electricity, CapEx]
          de: [Klimaschutzmaßnahmen, Emissionsminderung, Elektrifizierung, Effizienzmaßnahmen, Ökostrom, Investitionen]
      - code: "E1-4"
        title: {en: "Climate targets", de: "Klimaziele"}
        description:
          en: "Targets to cut Scope 1, 2 and 3 emissions by 2030 and 2050, absolute or as intensity, with base year and value, whether they are science-based, and progress."
          de: "Die Ziele zur Senkung der Emissionen in Scope 1, 2 und 3 bis 2030 und 2050, absolut oder als Intensität, mit Basisjahr, wissenschaftlicher Grundlage und Fortschritt."
        keywords:
          en: [emission reduction targets, SBTi, science-based, base year, by 2030, net zero target]
          de: [Reduktionsziele, SBTi, wissenschaftsbasiert, Basisjahr, bis 2030, Netto-Null-Ziel]
      - code: "E1-5"
        title: {en: "Energy consumption and mix", de: "Energieverbrauch und Energiemix"}
        description:
          en: "Total energy consumption in MWh from fossil, nuclear and renewable sources, by fuel and purchased or self-generated energy, with the renewable share, energy produced and intensity per net revenue."
          de: "Der gesamte Energieverbrauch in MWh aus fossilen, nuklearen und erneuerbaren Quellen, nach Brennstoffen und bezogener oder selbst erzeugter Energie, mit dem erneuerbaren Anteil und der Intensität je Umsatz."
        keywords:
          en: [energy consumption, energy mix, fossil sources, renewable sources, nuclear, MWh, energy intensity]
          de: [Energieverbrauch, Energiemix, fossile Quellen, erneuerbare Quellen, Kernkraft, MWh, Energieintensität]
      - code: "E1-6"
        title: {en: "Gross Scope 1, 2, 3 and total GHG emissions", de: "THG-Bruttoemissionen Scope 1, 2, 3 und Gesamtemissionen"}
        description:
          en: "Gross Scope 1, location-based and market-based Scope 2, and Scope 3 emissions by category in tonnes of CO2 equivalent, the total, intensity per net revenue and calculation methods."
          de: "Die Bruttoemissionen in Scope 1, standort- und marktbezogen in Scope 2 und nach Kategorien in Scope 3 in Tonnen CO2-Äquivalent, die Summe, die Intensität und die Methoden."
        keywords:
          en: [scope 1, scope 2, scope 3, total GHG emissions, market-based, location-based, tCO2e]
          de: [Scope 1, Scope 2, Scope 3, THG-Bruttoemissionen, marktbezogen, standortbezogen, CO2e]
      - code: "E1-7"
        title: {en: "GHG removals and carbon credits", de: "THG-Entnahmen und CO2-Zertifikate"}
        description:
          en: "Greenhouse gases removed and stored in own operations or the value chain, carbon credits cancelled or planned, their quality standards, and how they support net-zero or neutrality claims."
          de: "Die im Betrieb oder in der Wertschöpfungskette entnommenen und gespeicherten Treibhausgase, gelöschte oder geplante CO2-Zertifikate, ihre Standards und ihre Rolle für Aussagen zu Netto-Null oder Klimaneutralität."
        keywords:
          en: [carbon credits, removals, offsetting, residual emissions, Gold Standard, cancelled]
          de: [CO2-Zertifikate, Entnahme, Kompensation, Restemissionen, Gold Standard, CO2-Gutschriften]
      - code: "E1-8"
        title: {en: "Internal carbon pricing", de: "Interne CO2-Bepreisung"}
        description:
          en: "Whether the company uses an internal carbon price, such as a shadow price or fee, the price per tonne, the decisions it applies to and the emissions covered."
          de: "Ob das Unternehmen einen internen CO2-Preis nutzt, etwa einen Schattenpreis oder eine Abgabe, der Preis je Tonne, die Entscheidungen, für die er gilt, und die erfassten Emissionen."
        keywords:
          en: [internal carbon price, shadow price, carbon fee, per tonne, investment decisions, carbon pricing scheme]
          de: [interner CO2-Preis, Schattenpreis, CO2-Bepreisung, je Tonne, Investitionsentscheidungen, CO2-Abgabe]
      - code: "E1-9"
        title: {en: "Anticipated financial effects of climate risks and opportunities", de: "Erwartete finanzielle Effekte von Klimarisiken und -chancen"}
        description:
          en: "The amount and share of assets and revenue exposed to physical and transition risks, stranded assets and possible liabilities, and the savings or sales expected from climate opportunities."
          de: "Der Betrag und Anteil der Vermögenswerte und Umsätze, die physischen Risiken und Übergangsrisiken ausgesetzt sind, mögliche Wertverluste und Verbindlichkeiten sowie die erwarteten Einsparungen und Erlöse aus Chancen."
        keywords:
          en: [anticipated financial effects, assets at risk, physical risk, transition risk, stranded assets, climate opportunities]
          de: [erwartete finanzielle Effekte, gefährdete Vermögenswerte, physische Risiken, Übergangsrisiken, Stranded Assets, Klimachancen]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Pollution", de: "Umweltverschmutzung"}
    edition: "ESRS E2 (2023)"
    requirements:
      - code: "E2-1"
        title: {en: "Pollution policies", de: "Konzepte zur Umweltverschmutzung"}
        description:
          en: "Policies to prevent and control pollution of air, water and soil, to replace and phase out harmful substances, and to avoid incidents and limit the damage of emergencies."
          de: "Die Konzepte, um die Verschmutzung von Luft, Wasser und Boden zu verhindern, schädliche Stoffe zu ersetzen und Störfälle zu vermeiden oder ihre Folgen zu begrenzen."
        keywords:
          en: [pollution policy, pollution prevention, substitution, chemical management, emergency situations, environmental policy]
          de: [Umweltverschmutzung, Umweltrichtlinie, Substitution, Chemikalienmanagement, Störfälle, Immissionsschutz]
      - code: "E2-2"
        title: {en: "Pollution actions and resources", de: "Maßnahmen und Mittel gegen Umweltverschmutzung"}
        description:
          en: "Actions to avoid, reduce and clean up pollution, such as filters, wastewater treatment, best available techniques, safer chemicals and the remediation of contaminated sites, and their cost."
          de: "Die Maßnahmen, um Verschmutzung zu vermeiden, zu mindern und zu beseitigen, etwa Filter, Abwasserreinigung, beste verfügbare Techniken, sicherere Chemikalien und die Sanierung von Altlasten, und ihre Kosten."
        keywords:
          en: [abatement, filters, best available techniques, remediation, reduce pollutants, spill prevention]
          de: [Abgasreinigung, Filteranlagen, beste verfügbare Techniken, Altlastensanierung, Schadstoffminderung, Abwasserreinigung]
      - code: "E2-3"
        title: {en: "Pollution targets", de: "Ziele zur Umweltverschmutzung"}
        description:
          en: "Targets to cut air pollutants, emissions to water and soil, and substances of concern, with base year, deadline and progress, and whether they are voluntary or required by law."
          de: "Die Ziele zur Senkung von Luftschadstoffen, Einträgen in Wasser und Boden und bedenklichen Stoffen, mit Basisjahr, Frist und Fortschritt und ob sie freiwillig oder vorgeschrieben sind."
        keywords:
          en: [pollution targets, VOC reduction target, NOx target, phase out by, pollutant reduction, specific loads]
          de: [Schadstoffziele, VOC-Reduktionsziel, NOx-Ziel, Ausstieg bis, Schadstoffreduktion, Frachten]
      - code: "E2-4"
        title: {en: "Pollution of air, water and soil", de: "Luft-, Wasser- und Bodenverschmutzung"}
        description:
          en: "The amounts of each pollutant released to air, water and soil, such as NOx, SOx, VOC and heavy metals, microplastics generated or used, trends and measurement methods."
          de: "Die Mengen der Schadstoffe, die in Luft, Wasser und Boden gelangen, etwa NOx, SOx, VOC und Schwermetalle, erzeugtes oder verwendetes Mikroplastik, die Entwicklung und die Messmethoden."
        keywords:
          en: [emissions to air, emissions to water, pollutants, NOx, heavy metals, microplastics, E-PRTR]
          de: [Luftschadstoffe, Emissionen ins Wasser, Schadstoffe, NOx, Schwermetalle, Mikroplastik, E-PRTR]
      - code: "E2-5"
        title: {en: "Substances of concern and of very high concern", de: "Besorgniserregende und besonders besorgniserregende Stoffe"}
        description:
          en: "The amounts of substances of concern and of very high concern that are bought, used or produced, and that leave sites as emissions or in products, by hazard class."
          de: "Die Mengen besorgniserregender und besonders besorgniserregender Stoffe, die beschafft, verwendet oder erzeugt werden und die Anlagen als Emissionen oder in Produkten verlassen, aufgeteilt nach den Gefahrenklassen."
        keywords:
          en: [substances of concern, SVHC, REACH, hazard class, hazardous chemicals, PFAS]
          de: [besorgniserregende Stoffe, SVHC, REACH, Gefahrenklasse, Gefahrstoffe, PFAS]
      - code: "E2-6"
        title: {en: "Anticipated financial effects of pollution", de: "Erwartete finanzielle Effekte durch Umweltverschmutzung"}
        description:
          en: "The expected financial effects of pollution risks and opportunities: revenue from products with harmful substances, spending on major incidents, and provisions for environmental protection and for cleaning up sites."
          de: "Die erwarteten finanziellen Folgen von Risiken und Chancen durch Verschmutzung: der Umsatz mit Produkten mit bedenklichen Stoffen, Ausgaben für größere Vorfälle und Rückstellungen für Umweltschutz und Sanierung."
        keywords:
          en: [environmental provisions, remediation costs, major incidents, pollution risks, financial effects, contaminated sites]
          de: [Umweltrückstellungen, Sanierungskosten, größere Vorfälle, Verschmutzungsrisiken, finanzielle Effekte, Altlasten]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Water and marine resources", de: "Wasser- und Meeresressourcen"}
    edition: "ESRS E3 (2023)"
    requirements:
      - code: "E3-1"
        title: {en: "Water and marine policies", de: "Konzepte zu Wasser- und Meeresressourcen"}
        description:
          en: "Policies on sourcing, using and treating water, preventing water pollution, designing products that save water, using less in areas of high water stress, and protecting the oceans."
          de: "Die Konzepte für den Bezug, die Nutzung und die Aufbereitung von Wasser, gegen seine Verschmutzung, für sparsame Produkte, für Gebiete mit hohem Wasserstress und zum Schutz der Meere."
        keywords:
          en: [water policy, water management, water stewardship, water stress, marine resources, oceans]
          de: [Wasserrichtlinie, Wassermanagement, Wasserstrategie, Wasserstress, Meeresressourcen, Gewässerschutz]
      - code: "E3-2"
        title: {en: "Water and marine actions and resources", de: "Maßnahmen und Mittel zu Wasser- und Meeresressourcen"}
        description:
          en: "Actions to save, reuse and recycle water and to restore water bodies, such as closed loops and rainwater use, above all at sites with water risk, and their cost."
          de: "Die Maßnahmen, um Wasser zu sparen und wiederzuverwenden und Gewässer zu renaturieren, etwa geschlossene Kreisläufe und Regenwassernutzung, vor allem an Standorten mit Wasserrisiko, und ihre Kosten."
        keywords:
          en: [water saving, water reuse, closed loop, rainwater harvesting, water efficiency, replenishment]
          de: [Wassereinsparung, Wiederverwendung, Wasserkreislauf, Regenwassernutzung, Wassereffizienz, Wasseraufbereitung]
      - code: "E3-3"
        title: {en: "Water and marine targets", de: "Ziele zu Wasser- und Meeresressourcen"}
        description:
          en: "Targets to cut water consumption and withdrawal, improve water quality or manage marine resources responsibly, above all in areas at water risk, with base year, deadline and progress."
          de: "Die Ziele für weniger Verbrauch und Entnahme von Wasser, bessere Wasserqualität oder den Umgang mit Meeresressourcen, vor allem in Risikogebieten, mit Basisjahr, Frist und dem Fortschritt."
        keywords:
          en: [water target, reduce water consumption, water reduction goal, by 2030, water positive, baseline]
          de: [Wasserziel, Wasserverbrauch senken, Reduktionsziel Wasser, bis 2030, Frischwasserbedarf, Basisjahr]
      - code: "E3-4"
        title: {en: "Water consumption", de: "Wasserverbrauch"}
        description:
          en: "Total water consumption in cubic metres, the part in areas of high water stress, water recycled, reused and stored, intensity per net revenue, and often withdrawals and discharges."
          de: "Der gesamte Wasserverbrauch in Kubikmetern, der Anteil in Gebieten mit hohem Wasserstress, wiederverwendetes und gespeichertes Wasser, die Intensität je Umsatz und oft auch Entnahme und Ableitung."
        keywords:
          en: [water consumption, m3, water recycled, water intensity, water withdrawal, high water stress]
          de: [Wasserverbrauch, Kubikmeter, wiederverwendetes Wasser, Wasserintensität, Wasserentnahme, hoher Wasserstress]
      - code: "E3-5"
        title: {en: "Anticipated financial effects of water-related risks", de: "Erwartete finanzielle Effekte von Wasserrisiken"}
        description:
          en: "The expected financial effects of risks and opportunities tied to water and marine resources, such as lost production in droughts or higher water prices, with time horizons and assumptions."
          de: "Die erwarteten finanziellen Folgen von Risiken und Chancen bei Wasser und Meeresressourcen, etwa Ausfälle der Produktion durch Dürre oder höhere Preise für Wasser, mit Zeithorizonten und Annahmen."
        keywords:
          en: [water-related risks, financial effects, water costs, drought, water shortage, revenue at risk]
          de: [Wasserrisiken, finanzielle Effekte, Wasserkosten, Dürre, Wassermangel, Produktionsausfall]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Biodiversity and ecosystems", de: "Biodiversität und Ökosysteme"}
    edition: "ESRS E4 (2023)"
    requirements:
      - code: "E4-1"
        title: {en: "Biodiversity transition plan and strategy", de: "Übergangsplan und Strategie zur Biodiversität"}
        description:
          en: "How resilient the strategy and business model are to the loss of biodiversity and ecosystems, the scope and results of that analysis, and any transition plan for nature."
          de: "Wie widerstandsfähig Strategie und Geschäftsmodell gegenüber dem Verlust von Biodiversität und Ökosystemen sind, der Umfang und die Ergebnisse dieser Analyse und ein möglicher Übergangsplan für die Natur."
        keywords:
          en: [biodiversity transition plan, resilience analysis, nature strategy, nature-related risks, Kunming-Montreal, TNFD]
          de: [Übergangsplan Biodiversität, Resilienzanalyse, Biodiversitätsstrategie, Naturrisiken, Kunming-Montreal, TNFD]
      - code: "E4-2"
        title: {en: "Biodiversity policies", de: "Konzepte zur Biodiversität"}
        description:
          en: "Policies that protect biodiversity and ecosystems, covering sites near sensitive areas, deforestation, sustainable farming and fishing, the traceability of raw materials, and the social effects of nature loss."
          de: "Die Konzepte zum Schutz von Biodiversität und Ökosystemen, für Standorte nahe sensibler Gebiete, gegen Entwaldung, für nachhaltige Landwirtschaft und Fischerei und zur Rückverfolgbarkeit von Rohstoffen."
        keywords:
          en: [biodiversity policy, deforestation-free, traceability, sustainable agriculture, ecosystem protection, land use policy]
          de: [Biodiversitätsrichtlinie, entwaldungsfrei, Rückverfolgbarkeit, nachhaltige Landwirtschaft, Ökosystemschutz, Landnutzung]
      - code: "E4-3"
        title: {en: "Biodiversity actions and resources", de: "Maßnahmen und Mittel zur Biodiversität"}
        description:
          en: "Actions to avoid and reduce harm to nature and to restore habitats, the use and cost of biodiversity offsets, and how local knowledge and nature-based solutions are included."
          de: "Die Maßnahmen, um Schäden an der Natur zu vermeiden und Lebensräume wiederherzustellen, der Einsatz und die Kosten von Ausgleichsmaßnahmen und die Nutzung von lokalem Wissen und naturbasierten Lösungen."
        keywords:
          en: [restoration, biodiversity offsets, mitigation hierarchy, nature-based solutions, conservation projects, habitats]
          de: [Renaturierung, Ausgleichsmaßnahmen, Abhilfemaßnahmenhierarchie, naturbasierte Lösungen, Naturschutzprojekte, Lebensräume]
      - code: "E4-4"
        title: {en: "Biodiversity targets", de: "Ziele zur Biodiversität"}
        description:
          en: "Targets for biodiversity and ecosystems, such as no deforestation, no net loss or hectares restored, their deadlines and geographic scope, ecological thresholds, and whether they rely on offsets."
          de: "Die Ziele für Biodiversität und Ökosysteme, etwa keine Entwaldung, kein Nettoverlust oder renaturierte Flächen, ihre Fristen und Gebiete, ökologische Schwellenwerte und ob sie auf Ausgleich beruhen."
        keywords:
          en: [biodiversity targets, no net loss, net positive impact, zero deforestation, SBTN, ecological thresholds]
          de: [Biodiversitätsziele, kein Nettoverlust, naturpositiv, Entwaldungsfreiheit, SBTN, ökologische Schwellenwerte]
      - code: "E4-5"
        title: {en: "Biodiversity impact metrics", de: "Kennzahlen zu Auswirkungen auf die Biodiversität"}
        description:
          en: "The number and area of sites in or near protected or key biodiversity areas, and figures on land use and conversion, sealed surfaces, invasive and threatened species and ecosystem condition."
          de: "Die Zahl und Fläche der Standorte in oder nahe Schutzgebieten sowie Kennzahlen zu Landnutzung, Versiegelung, invasiven und bedrohten Arten und zum Zustand der betroffenen Ökosysteme."
        keywords:
          en: [biodiversity-sensitive areas, protected areas, hectares, land use, sealed area, threatened species]
          de: [biodiversitätssensible Gebiete, Schutzgebiete, Hektar, Flächenverbrauch, versiegelte Fläche, bedrohte Arten]
      - code: "E4-6"
        title: {en: "Anticipated financial effects of biodiversity risks", de: "Erwartete finanzielle Effekte von Biodiversitätsrisiken"}
        description:
          en: "The expected financial effects of risks and opportunities from biodiversity loss and dependence on ecosystems, such as scarcer raw materials or stricter rules, with time horizons and assumptions."
          de: "Die erwarteten finanziellen Folgen von Risiken und Chancen aus dem Verlust der Biodiversität und der Abhängigkeit von Ökosystemen, etwa knappere Rohstoffe oder strengere Regeln, mit den Annahmen."
        keywords:
          en: [nature-related financial risks, financial effects, ecosystem dependencies, biodiversity loss, revenue at risk, natural capital]
          de: [naturbezogene Finanzrisiken, finanzielle Effekte, Abhängigkeiten, Biodiversitätsverlust, Ertragsrisiken, Naturkapital]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Resource use and circular economy", de: "Ressourcennutzung und Kreislaufwirtschaft"}
    edition: "ESRS E5 (2023)"
    requirements:
      - code: "E5-1"
        title: {en: "Circular economy policies", de: "Konzepte zur Kreislaufwirtschaft"}
        description:
          en: "Policies on resource use and the circular economy: moving from virgin to recycled materials, sourcing renewable resources sustainably and following the waste hierarchy, in operations and the value chain."
          de: "Die Konzepte für Ressourcennutzung und Kreislaufwirtschaft: der Wechsel von Primärrohstoffen zu Rezyklaten, die nachhaltige Beschaffung erneuerbarer Ressourcen und die Abfallhierarchie, im Betrieb und in der Wertschöpfungskette."
        keywords:
          en: [circular economy policy, waste policy, virgin resources, waste hierarchy, sustainable sourcing, circularity strategy]
          de: [Kreislaufstrategie, Abfallrichtlinie, Primärrohstoffe, Abfallhierarchie, nachhaltige Beschaffung, Ressourcennutzung]
      - code: "E5-2"
        title: {en: "Circular economy actions and resources", de: "Maßnahmen und Mittel zur Kreislaufwirtschaft"}
        description:
          en: "Actions to use materials efficiently and close loops, such as circular design, secondary raw materials, repair, take-back, reuse and waste prevention, and the resources devoted to them."
          de: "Die Maßnahmen, um Material effizient zu nutzen und Kreisläufe zu schließen, etwa kreislauffähiges Design, Sekundärrohstoffe, Reparatur, Rücknahme, Wiederverwendung und Abfallvermeidung, und die dafür eingesetzten Mittel."
        keywords:
          en: [circular design, take-back, reuse, waste prevention, remanufacturing, material efficiency]
          de: [Ökodesign, Rücknahme, Wiederverwendung, Abfallvermeidung, Wiederaufbereitung, Materialeffizienz]
      - code: "E5-3"
        title: {en: "Circular economy targets", de: "Ziele zur Kreislaufwirtschaft"}
        description:
          en: "Targets for more recycled content, recyclable products and packaging, less virgin material and less waste or landfill, with base year, deadline, progress and the level of the waste hierarchy."
          de: "Die Ziele für mehr Rezyklat, recyclingfähige Produkte und Verpackungen, weniger Primärrohstoffe und weniger Abfall, mit Basisjahr, Frist, Fortschritt und der Stufe der Abfallhierarchie, die sie betreffen."
        keywords:
          en: [recycled content target, waste reduction target, zero waste to landfill, recyclable by, circularity target, packaging goal]
          de: [Rezyklatziel, Abfallziel, Abfall reduzieren bis, recyclingfähig bis, Kreislaufziele, Verpackungsziel]
      - code: "E5-4"
        title: {en: "Resource inflows", de: "Ressourcenzuflüsse"}
        description:
          en: "The materials, products and packaging that flow into the business, including critical raw materials, their total weight, and the shares of sustainably sourced biological and of recycled materials."
          de: "Die Materialien, Produkte und Verpackungen, die in das Unternehmen fließen, darunter kritische Rohstoffe, ihr Gesamtgewicht und die Anteile nachhaltig beschaffter biologischer Stoffe und von Sekundärmaterial."
        keywords:
          en: [resource inflows, materials used, total weight, secondary materials, biological materials, critical raw materials]
          de: [Ressourcenzuflüsse, Materialeinsatz, Gesamtgewicht, Sekundärmaterialien, biologische Materialien, kritische Rohstoffe]
      - code: "E5-5"
        title: {en: "Resource outflows", de: "Ressourcenabflüsse"}
        description:
          en: "How durable, repairable and recyclable products and packaging are, and tonnes of hazardous and non-hazardous waste generated, recycled or otherwise recovered, incinerated and landfilled, with the non-recycled share."
          de: "Wie haltbar, reparierbar und recyclingfähig Produkte und Verpackungen sind und wie viele Tonnen gefährlicher und anderer Abfall anfallen, verwertet, verbrannt oder deponiert werden, mit dem nicht recycelten Anteil."
        keywords:
          en: [resource outflows, waste generated, non-recycled waste, hazardous waste, landfill, durability, recyclable content]
          de: [Ressourcenabflüsse, Abfallaufkommen, nicht recycelte Abfälle, gefährliche Abfälle, Deponierung, Haltbarkeit, Reparierbarkeit]
      - code: "E5-6"
        title: {en: "Anticipated financial effects of resource use", de: "Erwartete finanzielle Effekte der Ressourcennutzung"}
        description:
          en: "The expected financial effects of risks and opportunities from resource use and circularity, such as scarce or dearer materials, disposal costs and revenue from circular business models, with assumptions."
          de: "Die erwarteten finanziellen Folgen von Risiken und Chancen aus Ressourcennutzung und Kreislaufwirtschaft, etwa knappe oder teurere Rohstoffe, Kosten der Entsorgung und Umsätze aus zirkulären Geschäftsmodellen, mit Annahmen."
        keywords:
          en: [financial effects, resource scarcity, raw material prices, circular revenue, disposal costs, circular business models]
          de: [finanzielle Effekte, Rohstoffknappheit, Rohstoffpreise, zirkuläre Umsätze, Entsorgungskosten, zirkuläre Geschäftsmodelle]
  - category: {en: Social, de: Soziales}
    topic: {en: "Own workforce", de: "Arbeitskräfte des Unternehmens"}
    edition: "ESRS S1 (2023)"
    requirements:
      - code: "S1-1"
        title: {en: "Own workforce policies", de: "Konzepte für die eigenen Arbeitskräfte"}
        description:
          en: "Policies for the company's own workers on human and labor rights, child and forced labor, accident prevention, discrimination, diversity and inclusion, and how they follow UN and ILO standards."
          de: "Die Konzepte für die eigene Belegschaft zu Menschen- und Arbeitsrechten, Kinder- und Zwangsarbeit, Unfallverhütung, Diskriminierung und Vielfalt und wie sie den Standards von UN und ILO folgen."
        keywords:
          en: [own workforce, human rights policy, health and safety policy, diversity policy, ILO, HR policies]
          de: [eigene Belegschaft, Grundsatzerklärung, Arbeitsschutzrichtlinie, Diversitätsrichtlinie, ILO, Personalrichtlinien]
      - code: "S1-2"
        title: {en: "Engaging with own workforce", de: "Einbeziehung der eigenen Arbeitskräfte"}
        description:
          en: "How the company hears its workers and their representatives, through employee surveys, works councils and staff meetings, how often, who is responsible and how the results shape decisions."
          de: "Wie das Unternehmen seine Beschäftigten und ihre Vertreter anhört, durch Befragungen, Betriebsräte und Versammlungen, wie oft, wer dafür verantwortlich ist und wie die Ergebnisse in Entscheidungen eingehen."
        keywords:
          en: [employee survey, works council, employee engagement, town hall, workers' representatives, feedback]
          de: [Mitarbeiterbefragung, Betriebsrat, Einbeziehung, Betriebsversammlung, Arbeitnehmervertreter, Mitbestimmung]
      - code: "S1-3"
        title: {en: "Remediation and channels for own workforce", de: "Abhilfe und Meldekanäle für die eigenen Arbeitskräfte"}
        description:
          en: "The grievance and whistleblowing channels through which employees raise concerns, how complaints are followed up and harm is remedied, whether staff trust the channels, and protection from retaliation."
          de: "Die Beschwerdestellen und Hinweisgebersysteme, über die Beschäftigte Bedenken äußern, wie Meldungen verfolgt werden und Abhilfe erfolgt, ob sie den Kanälen vertrauen und der Schutz vor Vergeltung."
        keywords:
          en: [employee grievances, raise concerns, speak up, remedy, retaliation, complaints handling]
          de: [Beschwerdestelle, Bedenken äußern, Hinweisgebersystem, Abhilfe, Vergeltung, Vertrauensperson]
      - code: "S1-4"
        title: {en: "Actions for own workforce", de: "Maßnahmen für die eigenen Arbeitskräfte"}
        description:
          en: "Actions and programmes that improve working conditions, health, equal treatment and development for the company's own workers, reduce risks such as skills shortages, and how their effect is tracked."
          de: "Die Maßnahmen und Programme für bessere Arbeitsbedingungen, Gesundheit, Gleichbehandlung und Entwicklung der eigenen Beschäftigten und gegen Risiken wie Fachkräftemangel und wie ihre Wirksamkeit verfolgt wird."
        keywords:
          en: [workforce actions, employee programmes, wellbeing, flexible working, talent retention, diversity initiatives]
          de: [Personalmaßnahmen, Programme für Mitarbeitende, Gesundheitsförderung, flexibles Arbeiten, Mitarbeiterbindung, Frauenförderung]
      - code: "S1-5"
        title: {en: "Own workforce targets", de: "Ziele für die eigenen Arbeitskräfte"}
        description:
          en: "Measurable targets for the workforce, such as the share of women in management, accident rates, engagement scores or training, their deadlines and progress, and how workers helped set them."
          de: "Messbare Ziele für die Belegschaft, etwa zum Anteil von Frauen in Führung, zu Unfällen, Zufriedenheit oder Weiterbildung, ihre Fristen und Fortschritte und wie die Beschäftigten beteiligt waren."
        keywords:
          en: [workforce targets, women in leadership target, engagement score, safety target, people goals, by 2030]
          de: [Personalziele, Zielgröße Frauenanteil, Engagement-Index, Ziel Unfallrate, Zielquote, bis 2030]
      - code: "S1-6"
        title: {en: "Characteristics of employees", de: "Merkmale der Arbeitnehmer"}
        description:
          en: "The number of employees by gender and country, by permanent, temporary and non-guaranteed hours contract, full-time and part-time, with the number who left and the turnover rate."
          de: "Die Zahl der Arbeitnehmer nach Geschlecht und Land, nach unbefristeten, befristeten und Abrufverträgen, in Vollzeit und Teilzeit, mit der Zahl der Austritte und der Quote der Fluktuation."
        keywords:
          en: [headcount, number of employees, permanent, temporary, employee turnover, FTE, by country]
          de: [Personenzahl, Zahl der Beschäftigten, unbefristet, befristet, Fluktuation, Vollzeitäquivalente, nach Land]
      - code: "S1-7"
        title: {en: "Characteristics of non-employees", de: "Merkmale der Fremdarbeitskräfte"}
        description:
          en: "The number of non-employees in the company's own workforce, such as self-employed people and temporary agency workers, the work they do and how they were counted or estimated."
          de: "Die Zahl der nicht angestellten Arbeitskräfte in der eigenen Belegschaft, etwa Selbstständige und Leiharbeitskräfte, die Art ihrer Tätigkeit und wie sie gezählt oder geschätzt worden sind."
        keywords:
          en: [non-employees, agency workers, self-employed, contractors, external workforce, contingent workers]
          de: [Fremdarbeitskräfte, Leiharbeitnehmer, Selbstständige, nicht angestellte Beschäftigte, Zeitarbeit, externe Arbeitskräfte]
      - code: "S1-8"
        title: {en: "Collective bargaining coverage and social dialogue", de: "Tarifvertragliche Abdeckung und sozialer Dialog"}
        description:
          en: "What share of the workforce falls under collective bargaining agreements and has workers' representatives, by country inside and outside the EEA, and any agreement on a European Works Council."
          de: "Der Anteil der Beschäftigten, für die Tarifverträge gelten und die eine Arbeitnehmervertretung haben, nach Ländern innerhalb und außerhalb des EWR, und Vereinbarungen über einen Europäischen Betriebsrat."
        keywords:
          en: [collective bargaining, coverage rate, social dialogue, European Works Council, EEA, workplace representation]
          de: [Tarifverträge, Abdeckungsquote, sozialer Dialog, Europäischer Betriebsrat, EWR, Arbeitnehmervertretung]
      - code: "S1-9"
        title: {en: "Diversity metrics", de: "Diversitätskennzahlen"}
        description:
          en: "The number and percentage of women and men in top management, how that level is defined, and the workforce by age: under 30, 30 to 50 and over 50."
          de: "Die Zahl und der Anteil von Frauen und Männern auf der obersten Führungsebene und die Verteilung der Belegschaft nach Alter: unter 30, 30 bis 50 und über 50."
        keywords:
          en: [gender distribution, top management, age distribution, under 30, over 50, women]
          de: [Geschlechterverteilung, oberste Führungsebene, Altersstruktur, unter 30, über 50, Frauenanteil]
      - code: "S1-10"
        title: {en: "Adequate wages", de: "Angemessene Entlohnung"}
        description:
          en: "Whether all employees earn an adequate wage compared with benchmarks such as the legal minimum or a living wage and, if not, the countries and share of employees below it."
          de: "Ob alle Beschäftigten einen angemessenen Lohn erhalten, gemessen am Mindestlohn oder an einem existenzsichernden Lohn, und wenn nicht, in welchen Ländern welcher Anteil darunter liegt."
        keywords:
          en: [adequate wage, living wage, minimum wage, wage benchmarks, fair pay, lowest wage]
          de: [angemessene Entlohnung, existenzsichernder Lohn, Mindestlohn, Referenzwerte, faire Vergütung, niedrigster Lohn]
      - code: "S1-11"
        title: {en: "Social protection", de: "Soziale Absicherung"}
        description:
          en: "Whether employees are protected, by public schemes or company benefits, against loss of income from sickness, unemployment, injury and disability, parental leave and retirement, and where they are not."
          de: "Ob die Beschäftigten durch den Staat oder den Betrieb gegen Verdienstausfall bei Krankheit, Arbeitslosigkeit, Unfall, Elternzeit und im Ruhestand abgesichert sind und in welchen Ländern nicht."
        keywords:
          en: [social protection, loss of income, sickness, unemployment, retirement, social security]
          de: [Sozialschutz, soziale Absicherung, Verdienstausfall, Arbeitslosigkeit, Ruhestand, Sozialversicherung]
      - code: "S1-12"
        title: {en: "Persons with disabilities", de: "Menschen mit Behinderungen"}
        description:
          en: "The percentage of employees with disabilities, sometimes by gender, how disability is defined in each country, and the legal limits on collecting this data about the workforce."
          de: "Der Anteil der Beschäftigten mit Behinderungen, teils nach Geschlecht, wie eine Behinderung in den einzelnen Ländern definiert ist und welche rechtlichen Grenzen für die Erhebung gelten."
        keywords:
          en: [persons with disabilities, disabled employees, disability rate, severely disabled, self-identified, employment quota]
          de: [Menschen mit Behinderungen, Schwerbehinderte, Schwerbehindertenquote, Gleichgestellte, Inklusion, Beschäftigungsquote]
      - code: "S1-13"
        title: {en: "Training and skills development metrics", de: "Kennzahlen für Weiterbildung und Kompetenzentwicklung"}
        description:
          en: "How many hours of training each employee received on average, and what share of staff took part in regular performance and career development reviews, both broken down by gender."
          de: "Die durchschnittliche Zahl der Schulungsstunden je Beschäftigten und der Anteil derer, die an regelmäßigen Beurteilungen von Leistung und Laufbahn teilgenommen haben, jeweils aufgeteilt nach dem Geschlecht."
        keywords:
          en: [training hours, average hours, performance reviews, career development, skills development, by gender]
          de: [Schulungsstunden, Weiterbildungsstunden, Leistungsbeurteilung, Laufbahnentwicklung, Kompetenzentwicklung, Mitarbeitergespräche]
      - code: "S1-14"
        title: {en: "Health and safety metrics", de: "Kennzahlen für Gesundheitsschutz und Sicherheit"}
        description:
          en: "The share of workers covered by a health and safety management system, with figures for fatalities, recordable accidents and their rate, cases of work-related illness and days lost."
          de: "Der Anteil der Beschäftigten, für die ein Managementsystem zum Arbeitsschutz gilt, sowie die Zahl der Todesfälle, der meldepflichtigen Unfälle mit Quote, der arbeitsbedingten Erkrankungen und der Ausfalltage."
        keywords:
          en: [work-related accidents, fatalities, recordable, accident rate, days lost, ill health]
          de: [Arbeitsunfälle, Todesfälle, meldepflichtig, Unfallquote, Ausfalltage, arbeitsbedingte Erkrankungen]
      - code: "S1-15"
        title: {en: "Work-life balance metrics", de: "Kennzahlen zur Vereinbarkeit von Berufs- und Privatleben"}
        description:
          en: "The percentage of employees entitled to family-related leave, meaning maternity, paternity, parental and carers' leave, and the percentage of those women and men who actually took it."
          de: "Der Anteil der Beschäftigten mit Anspruch auf Freistellung aus familiären Gründen, also Mutterschutz, Vaterschaftsurlaub, Elternzeit und Pflegezeit, und der Anteil der Frauen und Männer, die sie nutzten."
        keywords:
          en: [family-related leave, parental leave, maternity, paternity, carers' leave, work-life balance]
          de: [Urlaub aus familiären Gründen, Elternzeit, Mutterschutz, Pflegezeit, Vereinbarkeit, Anspruch]
      - code: "S1-16"
        title: {en: "Remuneration metrics", de: "Vergütungskennzahlen"}
        description:
          en: "The gender pay gap as a percentage of men's average hourly pay, and the ratio of the highest-paid person's annual total remuneration to the median of all employees."
          de: "Das Lohngefälle zwischen Frauen und Männern in Prozent des durchschnittlichen Stundenverdienstes und das Verhältnis der Jahresvergütung der höchstbezahlten Person zum Median der Vergütung aller Beschäftigten."
        keywords:
          en: [gender pay gap, remuneration ratio, highest paid individual, median, unadjusted, equal pay]
          de: [Gender Pay Gap, Verdienstgefälle, höchstbezahlte Person, Median, unbereinigt, Gesamtvergütung]
      - code: "S1-17"
        title: {en: "Incidents, complaints and severe human rights impacts", de: "Vorfälle, Beschwerden und schwerwiegende Menschenrechtsverletzungen"}
        description:
          en: "The number of discrimination and harassment incidents, complaints filed by the workforce and severe human rights cases, with the fines and compensation paid, or that there were none."
          de: "Die Zahl der Fälle von Diskriminierung und Belästigung, der Beschwerden aus der Belegschaft und der schweren Verstöße gegen Menschenrechte, mit Geldbußen und Schadenersatz, oder dass es keine gab."
        keywords:
          en: [incidents of discrimination, harassment, complaints filed, severe human rights incidents, fines, compensation]
          de: [Diskriminierungsfälle, Belästigung, Beschwerden, schwerwiegende Vorfälle, Geldbußen, Schadenersatz]
  - category: {en: Social, de: Soziales}
    topic: {en: "Workers in the value chain", de: "Arbeitskräfte in der Wertschöpfungskette"}
    edition: "ESRS S2 (2023)"
    requirements:
      - code: "S2-1"
        title: {en: "Value chain worker policies", de: "Konzepte für Arbeitskräfte in der Wertschöpfungskette"}
        description:
          en: "The supplier code of conduct and human rights policies for workers in the value chain, covering child labor, forced labor, trafficking and safety, and their basis in international standards."
          de: "Der Lieferantenkodex und die Grundsätze zu Menschenrechten für Arbeitskräfte in der Wertschöpfungskette, zu Kinderarbeit, Zwangsarbeit, Menschenhandel und Sicherheit, und die internationalen Standards, auf denen sie beruhen."
        keywords:
          en: [supplier code of conduct, value chain workers, child labour, forced labour, human rights policy, ILO]
          de: [Lieferantenkodex, Arbeitskräfte in der Wertschöpfungskette, Kinderarbeit, Zwangsarbeit, Grundsatzerklärung, LkSG]
      - code: "S2-2"
        title: {en: "Engaging with value chain workers", de: "Einbeziehung der Arbeitskräfte in der Wertschöpfungskette"}
        description:
          en: "How the company hears the workers of its suppliers, directly or through unions and other proxies, by interviews, surveys and sector initiatives, how often and with what effect."
          de: "Wie das Unternehmen die Beschäftigten seiner Lieferanten anhört, direkt oder über Gewerkschaften und andere Vertreter, durch Interviews, Befragungen und Initiativen der Branche, wie oft und mit welchem Ergebnis."
        keywords:
          en: [worker interviews, worker voice, supplier workers, global framework agreement, multi-stakeholder initiatives, credible proxies]
          de: [Arbeiterinterviews, Beschäftigte der Lieferanten, Branchendialog, globale Rahmenvereinbarung, Brancheninitiativen, Stellvertreter]
      - code: "S2-3"
        title: {en: "Remediation and channels for value chain workers", de: "Abhilfe und Meldekanäle für Arbeitskräfte in der Wertschöpfungskette"}
        description:
          en: "The grievance channels open to workers at suppliers and other partners, how they learn of them, how complaints are handled and harm is remedied, and protection from retaliation."
          de: "Die Beschwerdewege für die Beschäftigten von Lieferanten und anderen Partnern, wie sie davon erfahren, wie Meldungen bearbeitet werden und Abhilfe erfolgt, und der Schutz vor Vergeltung."
        keywords:
          en: [supplier grievance mechanism, worker hotline, remediation, supply chain complaints, third parties, retaliation]
          de: [Beschwerdeverfahren, Hinweise aus der Lieferkette, Abhilfe, Verfahrensordnung, Dritte, Vergeltung]
      - code: "S2-4"
        title: {en: "Actions for value chain workers", de: "Maßnahmen für Arbeitskräfte in der Wertschöpfungskette"}
        description:
          en: "Actions that prevent and fix poor working conditions at suppliers, such as risk analysis, screening, audits, training and corrective plans, their effectiveness, and any severe human rights incidents."
          de: "Die Maßnahmen gegen schlechte Arbeitsbedingungen bei Lieferanten, etwa Risikoanalysen, Prüfungen, Audits, Schulungen und Korrekturpläne, ihre Wirksamkeit und die gemeldeten schweren Verstöße gegen Menschenrechte in der Lieferkette."
        keywords:
          en: [supplier audits, corrective action plans, supply chain due diligence, supplier training, risk analysis, working conditions]
          de: [Lieferantenaudits, Korrekturmaßnahmen, Präventionsmaßnahmen, Lieferantenschulungen, Risikoanalyse, Arbeitsbedingungen]
      - code: "S2-5"
        title: {en: "Value chain worker targets", de: "Ziele für Arbeitskräfte in der Wertschöpfungskette"}
        description:
          en: "Measurable targets for workers in the value chain, such as the share of suppliers audited, rated or paying living wages, their deadlines and progress, and how workers were involved."
          de: "Messbare Ziele für Arbeitskräfte in der Wertschöpfungskette, etwa der Anteil geprüfter oder bewerteter Lieferanten oder existenzsichernder Löhne, ihre Fristen und Fortschritte und die Beteiligung der Betroffenen."
        keywords:
          en: [supplier targets, suppliers audited by, living wage goal, audit coverage, responsible sourcing target, spend covered]
          de: [Lieferantenziele, Auditquote, existenzsichernde Löhne, Abdeckung Einkaufsvolumen, Ziel Lieferkette, Nachhaltigkeitsrating]
  - category: {en: Social, de: Soziales}
    topic: {en: "Affected communities", de: "Betroffene Gemeinschaften"}
    edition: "ESRS S3 (2023)"
    requirements:
      - code: "S3-1"
        title: {en: "Affected community policies", de: "Konzepte für betroffene Gemeinschaften"}
        description:
          en: "Policies to respect the rights of communities near sites and along the value chain, including indigenous peoples and rights to land and water, and their basis in international standards."
          de: "Die Konzepte zur Achtung der Rechte von Gemeinschaften an Standorten und in der Wertschöpfungskette, darunter indigene Völker und Rechte an Land und Wasser, und die zugrunde liegenden Standards."
        keywords:
          en: [affected communities, community policy, indigenous peoples, land rights, human rights commitments, social performance standard]
          de: [betroffene Gemeinschaften, Anwohner, indigene Völker, Landrechte, Menschenrechtsgrundsätze, Richtlinie]
      - code: "S3-2"
        title: {en: "Engaging with affected communities", de: "Einbeziehung betroffener Gemeinschaften"}
        description:
          en: "How the company consults residents and affected communities, through meetings, panels and public hearings, at what stage and how often, including the prior consent of indigenous peoples."
          de: "Wie das Unternehmen Anwohner und betroffene Gemeinschaften beteiligt, durch Treffen, Beiräte und öffentliche Anhörungen, in welcher Phase und wie oft, einschließlich der vorherigen Zustimmung indigener Völker."
        keywords:
          en: [community consultation, public hearings, FPIC, residents, community advisory panel, community engagement]
          de: [Bürgerbeteiligung, Anhörungen, FPIC, Anwohnerdialog, Nachbarschaftsforum, Informationsveranstaltungen]
      - code: "S3-3"
        title: {en: "Remediation and channels for affected communities", de: "Abhilfe und Meldekanäle für betroffene Gemeinschaften"}
        description:
          en: "The channels through which neighbours and affected communities can complain, how their grievances are tracked and resolved, how harm is compensated, and how complainants are protected from retaliation."
          de: "Die Wege, auf denen sich Nachbarn und betroffene Gemeinschaften beschweren können, wie ihre Anliegen verfolgt und gelöst und Schäden ersetzt werden und wie sie vor Vergeltung geschützt sind."
        keywords:
          en: [community grievances, community complaints, grievance mechanism, compensation, remedy, neighbours]
          de: [Anwohnerbeschwerden, Nachbarschaftstelefon, Beschwerdemechanismus, Entschädigung, Abhilfe, Nachbarn]
      - code: "S3-4"
        title: {en: "Actions for affected communities", de: "Maßnahmen für betroffene Gemeinschaften"}
        description:
          en: "Actions that prevent or remedy harm to communities, such as noise control or fair resettlement, programmes that benefit them, their effectiveness, and any severe human rights incidents."
          de: "Die Maßnahmen, die Schäden für Gemeinschaften verhindern oder beheben, etwa Lärmschutz oder faire Umsiedlung, Programme zu ihrem Nutzen, deren Wirksamkeit und gemeldete schwere Verstöße gegen Menschenrechte."
        keywords:
          en: [community programmes, community investment, resettlement, local development, social impact, livelihoods]
          de: [Gemeinschaftsprojekte, gesellschaftliches Engagement, Umsiedlung, lokale Entwicklung, Lärmschutz, Lebensgrundlagen]
      - code: "S3-5"
        title: {en: "Affected community targets", de: "Ziele für betroffene Gemeinschaften"}
        description:
          en: "Measurable targets for reducing harm and increasing benefits to communities, such as people reached or sites with engagement plans, their deadlines and progress, and how communities were involved."
          de: "Messbare Ziele für weniger Belastung und mehr Nutzen für Gemeinschaften, etwa erreichte Menschen oder Standorte mit Dialogplänen, ihre Fristen und Fortschritte und die Beteiligung der Betroffenen."
        keywords:
          en: [community targets, people reached, beneficiaries by, community investment goal, engagement plans, social goals]
          de: [Ziele für Gemeinschaften, erreichte Menschen, Begünstigte, Förderziel, Dialogpläne, gesellschaftliche Ziele]
  - category: {en: Social, de: Soziales}
    topic: {en: "Consumers and end-users", de: "Verbraucher und Endnutzer"}
    edition: "ESRS S4 (2023)"
    requirements:
      - code: "S4-1"
        title: {en: "Consumer policies", de: "Konzepte für Verbraucher und Endnutzer"}
        description:
          en: "Policies that protect consumers and end-users, on product safety, data privacy, clear information, responsible marketing and fair access, and how they follow international standards on human rights."
          de: "Die Konzepte zum Schutz von Verbrauchern und Endnutzern, zu Produktsicherheit, Datenschutz, klarer Information, verantwortungsvollem Marketing und fairem Zugang, und wie sie den internationalen Standards zu Menschenrechten folgen."
        keywords:
          en: [consumers and end-users, privacy policy, product safety policy, responsible marketing, consumer protection, quality policy]
          de: [Verbraucher und Endnutzer, Datenschutzrichtlinie, Produktsicherheit, verantwortungsvolles Marketing, Verbraucherschutz, Qualitätspolitik]
      - code: "S4-2"
        title: {en: "Engaging with consumers and end-users", de: "Einbeziehung von Verbrauchern und Endnutzern"}
        description:
          en: "How the company hears its customers and users, through satisfaction surveys, panels and consumer organizations, how often, who is responsible and how the feedback shapes products and decisions."
          de: "Wie das Unternehmen Kunden und Nutzer anhört, durch Befragungen zur Zufriedenheit, Beiräte und Verbraucherverbände, wie oft, wer verantwortlich ist und wie das Feedback in die Produkte eingeht."
        keywords:
          en: [customer surveys, customer feedback, customer satisfaction, focus groups, consumer organisations, user research]
          de: [Kundenbefragung, Kundenfeedback, Kundenzufriedenheit, Kundenbeirat, Verbraucherverbände, Marktforschung]
      - code: "S4-3"
        title: {en: "Remediation and channels for consumers", de: "Abhilfe und Meldekanäle für Verbraucher"}
        description:
          en: "The channels through which customers can complain, such as service hotlines and ombudsman schemes, how complaints are tracked and resolved, and how the company puts harm right."
          de: "Die Wege, auf denen sich Kunden beschweren können, etwa Hotlines und Ombudsstellen, wie Beschwerden erfasst und gelöst werden und wie das Unternehmen entstandene Schäden wiedergutmacht."
        keywords:
          en: [customer complaints, complaint management, customer service, ombudsman, hotline, redress]
          de: [Kundenbeschwerden, Beschwerdemanagement, Kundenservice, Ombudsmann, Reklamationen, Schlichtungsstelle]
      - code: "S4-4"
        title: {en: "Actions for consumers and end-users", de: "Maßnahmen für Verbraucher und Endnutzer"}
        description:
          en: "Actions that protect and benefit customers, such as safety testing, recalls, data security, accessible products and responsible advice, how their effectiveness is tracked, and any severe incidents."
          de: "Die Maßnahmen zum Schutz und Nutzen der Kunden, etwa Sicherheitstests, Rückrufe, Datensicherheit, barrierefreie Produkte und verantwortungsvolle Beratung, ihre Wirksamkeit und die im Jahr gemeldeten schweren Vorfälle."
        keywords:
          en: [product safety measures, data protection, accessibility, recalls, vulnerable customers, customer education]
          de: [Produktsicherheit, Datenschutzmaßnahmen, Barrierefreiheit, Rückrufe, schutzbedürftige Kunden, Kundenberatung]
      - code: "S4-5"
        title: {en: "Consumer targets", de: "Ziele für Verbraucher und Endnutzer"}
        description:
          en: "Measurable targets for customers and users, such as satisfaction scores, fewer complaints, safety or privacy incidents, or wider access, their deadlines and progress, and how consumers were involved."
          de: "Messbare Ziele für Kunden und Nutzer, etwa zur Zufriedenheit, zu weniger Beschwerden und Vorfällen oder zum besseren Zugang, ihre Fristen und Fortschritte und die Beteiligung der Verbraucher."
        keywords:
          en: [customer satisfaction target, net promoter score, NPS, zero recalls, access target, complaint rate]
          de: [Ziel Kundenzufriedenheit, Net Promoter Score, NPS, Qualitätsziele, Zufriedenheitsindex, Beschwerdequote]
  - category: {en: Governance, de: Unternehmensführung}
    topic: {en: "Business conduct", de: "Unternehmensführung"}
    edition: "ESRS G1 (2023)"
    requirements:
      - code: "G1-1"
        title: {en: "Business conduct policies and corporate culture", de: "Unternehmenskultur und Konzepte für die Unternehmensführung"}
        description:
          en: "The code of conduct and values, how the corporate culture is fostered, how misconduct is reported and investigated, the protection of whistleblowers, ethics training and any animal welfare policy."
          de: "Der Verhaltenskodex und die Werte, wie die Unternehmenskultur gefördert wird, wie Fehlverhalten gemeldet und untersucht wird, der Schutz von Hinweisgebern, die Schulungen und mögliche Regeln zum Tierwohl."
        keywords:
          en: [code of conduct, corporate culture, whistleblower protection, business ethics, integrity, values]
          de: [Verhaltenskodex, Unternehmenskultur, Hinweisgeberschutz, Integrität, Compliance-Kultur, Werte]
      - code: "G1-2"
        title: {en: "Management of relationships with suppliers", de: "Management der Beziehungen zu Lieferanten"}
        description:
          en: "How the company manages procurement and treats suppliers fairly, handles supply chain risks, applies social and environmental criteria when choosing suppliers, and avoids paying small firms late."
          de: "Wie das Unternehmen den Einkauf steuert und Lieferanten fair behandelt, mit Risiken der Lieferkette umgeht, soziale und ökologische Kriterien bei der Auswahl anwendet und Zahlungsverzug vermeidet."
        keywords:
          en: [supplier relationships, procurement, supplier selection, social and environmental criteria, supplier management, supply chain risks]
          de: [Lieferantenbeziehungen, Einkauf, Lieferantenauswahl, soziale und ökologische Kriterien, Lieferantenmanagement, Beschaffung]
      - code: "G1-3"
        title: {en: "Prevention and detection of corruption and bribery", de: "Verhinderung und Aufdeckung von Korruption und Bestechung"}
        description:
          en: "The procedures that prevent, detect and investigate corruption and bribery, the independence of investigators, reporting to the boards, and anti-corruption training, with the share of at-risk functions covered."
          de: "Die Verfahren, um Korruption und Bestechung zu verhindern, aufzudecken und unabhängig zu untersuchen, die Berichte an die Organe und die Schulungen, mit dem Anteil der erfassten Risikofunktionen."
        keywords:
          en: [anti-corruption, bribery, functions at risk, compliance training, investigations, gifts and hospitality]
          de: [Korruptionsprävention, Bestechung, risikobehaftete Funktionen, Compliance-Schulungen, Untersuchungen, Geschenke und Einladungen]
      - code: "G1-4"
        title: {en: "Incidents of corruption or bribery", de: "Korruptions- oder Bestechungsfälle"}
        description:
          en: "The number of convictions and the fines for breaking anti-corruption and anti-bribery laws, confirmed incidents, dismissals and ended contracts, and the action taken, or that there were none."
          de: "Die Zahl der Verurteilungen und die Geldstrafen wegen Korruption und Bestechung, bestätigte Fälle, Entlassungen und beendete Verträge sowie die ergriffenen Maßnahmen, oder dass es keine gab."
        keywords:
          en: [convictions, confirmed incidents, corruption cases, amount of fines, anti-bribery laws, dismissed]
          de: [Verurteilungen, bestätigte Fälle, Korruptionsfälle, Geldstrafen, Bestechungsfälle, Entlassungen]
      - code: "G1-5"
        title: {en: "Political influence and lobbying", de: "Politische Einflussnahme und Lobbytätigkeiten"}
        description:
          en: "Financial and in-kind political contributions, the main lobbying topics and positions, who oversees them, entries in transparency registers, and board members who recently held a public office."
          de: "Die politischen Geld- und Sachzuwendungen, die wichtigsten Themen und Positionen der Lobbyarbeit, wer sie beaufsichtigt, die Einträge in Transparenzregistern und Mitglieder der Organe mit früheren öffentlichen Ämtern."
        keywords:
          en: [lobbying, political contributions, transparency register, advocacy, public affairs, policy positions]
          de: [Lobbyarbeit, Parteispenden, Transparenzregister, Lobbyregister, Interessenvertretung, politische Zuwendungen]
      - code: "G1-6"
        title: {en: "Payment practices", de: "Zahlungspraktiken"}
        description:
          en: "The average number of days taken to pay an invoice, standard payment terms by type of supplier, the share of payments made on time, and legal proceedings for late payment."
          de: "Die durchschnittliche Zahl der Tage bis zur Zahlung einer Rechnung, die üblichen Zahlungsbedingungen je Gruppe von Lieferanten, der Anteil pünktlicher Zahlungen und Gerichtsverfahren wegen Zahlungsverzugs."
        keywords:
          en: [payment terms, days to pay, invoices, late payment, SMEs, paid on time]
          de: [Zahlungsbedingungen, Zahlungsziel, Rechnungen, Zahlungsverzug, KMU, fristgerecht]
