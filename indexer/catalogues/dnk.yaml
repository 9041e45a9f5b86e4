framework: dnk
name: Deutscher Nachhaltigkeitskodex
topics:
  - category: {en: Strategy, de: Strategie}
    topic: {en: "Strategy", de: "Strategie"}
    edition: "DNK (20 criteria)"
    requirements:
      - code: "1"
        title: {en: "Strategic analysis and action", de: "Strategische Analyse und Maßnahmen"}
        description:
          en: "Whether the company has a sustainability strategy or mission statement, how it fits the business strategy, its main fields of action and measures, and the standards it follows."
          de: "Ob das Unternehmen eine Nachhaltigkeitsstrategie oder ein Leitbild hat, wie sie in die Geschäftsstrategie eingebettet ist, ihre Handlungsfelder und Maßnahmen und an welchen Standards sie sich orientiert."
        keywords:
          en: [sustainability strategy, mission statement, fields of action, business strategy, strategic direction, standards]
          de: [Nachhaltigkeitsstrategie, Leitbild, Handlungsfelder, Geschäftsstrategie, strategische Ausrichtung, Selbstverpflichtung, Standards]
      - code: "2"
        title: {en: "Materiality", de: "Wesentlichkeit"}
        description:
          en: "The company's ecological, social and political setting, the sustainability aspects that its business affects and is affected by, how they were determined, and the resulting opportunities and risks."
          de: "Das ökologische, soziale und politische Umfeld, die wesentlichen Aspekte der Nachhaltigkeit, auf die das Geschäft einwirkt und die auf es einwirken, und die Chancen und Risiken daraus."
        keywords:
          en: [materiality, material aspects, inside-out, outside-in, opportunities and risks, business environment]
          de: [Wesentlichkeitsanalyse, wesentliche Themen, Inside-out, Outside-in, Chancen und Risiken, Umfeld, Auswirkungen]
      - code: "3"
        title: {en: "Objectives", de: "Ziele"}
        description:
          en: "The medium- and long-term sustainability goals and their deadlines, how they are prioritized, who checks whether they are reached, and how they relate to the Sustainable Development Goals."
          de: "Die mittel- und langfristigen Nachhaltigkeitsziele und ihre Fristen, wie sie priorisiert werden, wer die Zielerreichung kontrolliert und wie sie sich auf die Sustainable Development Goals beziehen."
        keywords:
          en: [sustainability goals, objectives, prioritized, goal achievement, SDGs, long-term]
          de: [Nachhaltigkeitsziele, Zielerreichung, Priorisierung, SDGs, langfristige Ziele, Zielsetzung]
      - code: "4"
        title: {en: "Depth of the value chain", de: "Tiefe der Wertschöpfungskette"}
        description:
          en: "The stages of the value chain from suppliers to customers, the social and environmental problems at each, how deeply sustainability criteria are checked, and how partners are involved."
          de: "Die Stufen der Wertschöpfungskette vom Lieferanten bis zum Kunden, die sozialen und ökologischen Probleme dort, wie tief Nachhaltigkeit geprüft wird und der Austausch mit Dienstleistern und Geschäftspartnern."
        keywords:
          en: [value chain, suppliers, procurement, service providers, raw materials, stages]
          de: [Wertschöpfungskette, Lieferanten, Beschaffung, Dienstleister, Einkauf, Wertschöpfungsstufen, Auftragsvergabe]
  - category: {en: Process management, de: Prozessmanagement}
    topic: {en: "Process management", de: "Prozessmanagement"}
    edition: "DNK (20 criteria)"
    requirements:
      - code: "5"
        title: {en: "Responsibility", de: "Verantwortung"}
        description:
          en: "Who is responsible for sustainability, at the top and in daily work: the board or managing director, the sustainability officer, staff units and teams, and their tasks."
          de: "Wer für Nachhaltigkeit verantwortlich ist, an der Spitze und im operativen Geschäft: Vorstand oder Geschäftsführung, Nachhaltigkeitsbeauftragte, Stabsstellen und Arbeitskreise, mit ihren Aufgaben und ihren Berichtswegen."
        keywords:
          en: [responsibility, sustainability officer, management board, coordinates, sustainability team, reports to]
          de: [Verantwortung, Nachhaltigkeitsbeauftragte, Vorstand, Geschäftsführung, Stabsstelle, koordiniert, Nachhaltigkeitsteam]
      - code: "6"
        title: {en: "Rules and processes", de: "Regeln und Prozesse"}
        description:
          en: "How the sustainability strategy is put into daily business through rules and standard processes, such as guidelines, work instructions, codes, manuals and certified management systems that are regularly reviewed."
          de: "Wie die Nachhaltigkeitsstrategie durch Regeln und standardisierte Prozesse im Geschäftsalltag umgesetzt wird, etwa durch Richtlinien, Arbeitsanweisungen, Kodizes, Handbücher und zertifizierte Managementsysteme, die regelmäßig überprüft werden."
        keywords:
          en: [rules, processes, guidelines, work instructions, management system, implemented]
          de: [Regeln, Prozesse, Richtlinien, Arbeitsanweisungen, Managementsystem, Handbuch, verankert]
      - code: "7"
        title: {en: "Control", de: "Kontrolle"}
        description:
          en: "The performance indicators used to plan and monitor sustainability, how reliable, comparable and consistent data is ensured through controlling and audits, and the values and norms behind them."
          de: "Die Leistungsindikatoren, mit denen Nachhaltigkeit gesteuert und kontrolliert wird, wie Controlling und Audits die Zuverlässigkeit, Vergleichbarkeit und Konsistenz der Daten sichern, sowie die Werte und Verhaltensnormen."
        keywords:
          en: [performance indicators, monitoring, data reliability, comparability, controlling, internal audit]
          de: [Leistungsindikatoren, Kennzahlen, Controlling, Vergleichbarkeit, Konsistenz der Daten, Revision, erhoben]
      - code: "8"
        title: {en: "Incentive systems", de: "Anreizsysteme"}
        description:
          en: "Whether pay and target agreements for managers and staff reward sustainability goals, the fixed and variable parts of remuneration, other incentives, and how the supervisory body checks achievement."
          de: "Ob Vergütung und Zielvereinbarungen von Führungskräften und Mitarbeitenden an Nachhaltigkeitsziele geknüpft sind, die fixen und variablen Bestandteile, weitere Anreize und wie das Aufsichtsgremium die Erreichung prüft."
        keywords:
          en: [incentive system, remuneration, variable pay, target agreements, bonus, executive pay]
          de: [Anreizsystem, Vergütung, variable Vergütung, Zielvereinbarungen, Bonus, Vergütungssystem, Prämie]
      - code: "9"
        title: {en: "Stakeholder engagement", de: "Beteiligung von Anspruchsgruppen"}
        description:
          en: "Who the company's stakeholders are and how they were identified, the form and frequency of dialogue and surveys, the concerns raised and how these feed into sustainability management."
          de: "Wer die Anspruchsgruppen sind und wie sie ermittelt wurden, in welcher Form und wie oft Dialog und Befragungen stattfinden und wie ihre Anliegen in das Nachhaltigkeitsmanagement einfließen."
        keywords:
          en: [stakeholders, dialogue, customer survey, exchange, concerns, stakeholder groups]
          de: [Anspruchsgruppen, Stakeholder, Dialog, Kundenbefragung, Austausch, Anliegen]
      - code: "10"
        title: {en: "Innovation and product management", de: "Innovations- und Produktmanagement"}
        description:
          en: "How innovation makes products and services more sustainable, their social and environmental effects over the life cycle, how employees and partners contribute ideas, and sustainability screening of financial investments."
          de: "Wie Innovationen die Produkte und Dienstleistungen nachhaltiger machen, ihre sozialen und ökologischen Wirkungen im Lebenszyklus, wie Mitarbeitende und Partner Ideen einbringen und wie Finanzanlagen geprüft werden."
        keywords:
          en: [innovation, sustainable products, product development, life cycle, idea management, sustainable investments]
          de: [Innovation, nachhaltige Produkte, Produktentwicklung, Ideenmanagement, Vorschlagswesen, nachhaltige Geldanlagen, Digitalisierung]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Environment", de: "Umwelt"}
    edition: "DNK (20 criteria)"
    requirements:
      - code: "11"
        title: {en: "Usage of natural resources", de: "Inanspruchnahme natürlicher Ressourcen"}
        description:
          en: "Which natural resources the business uses and how much: materials and paper, water, energy and fuel, land and biodiversity, and the waste and emissions that it produces."
          de: "Welche natürlichen Ressourcen die Geschäftstätigkeit in welchem Umfang in Anspruch nimmt: Material und Papier, Wasser, Energie und Kraftstoff, Fläche und Biodiversität sowie der anfallende Abfall."
        keywords:
          en: [natural resources, consumption, paper, water, energy, waste, land]
          de: [natürliche Ressourcen, Verbrauch, Papierverbrauch, Wasserverbrauch, Stromverbrauch, Abfall, Fläche]
      - code: "12"
        title: {en: "Resource management", de: "Ressourcenmanagement"}
        description:
          en: "Goals and measures for resource efficiency, renewable energy and lower consumption, the savings achieved, how management steers them, and the environmental risks of the business and its products."
          de: "Die Ziele und Maßnahmen für Ressourceneffizienz, erneuerbare Energien und weniger Verbrauch, die erreichten Einsparungen, die Steuerung durch die Leitung und die Umweltrisiken aus Geschäftstätigkeit und Produkten."
        keywords:
          en: [resource efficiency, savings, environmental targets, environmental management, energy audit, reduce consumption]
          de: [Ressourceneffizienz, Einsparung, Umweltziele, Umweltmanagement, Energieaudit, Ressourcenschonung, Umweltrisiken]
      - code: "13"
        title: {en: "Climate-relevant emissions", de: "Klimarelevante Emissionen"}
        description:
          en: "Greenhouse gas emissions by scope and their main sources, how the carbon footprint is calculated, the reduction targets, the use of renewable energy and the results so far."
          de: "Die Treibhausgasemissionen nach Scopes und ihre wichtigsten Quellen, wie die CO2-Bilanz berechnet wird, die Ziele zur Reduktion, die Nutzung erneuerbarer Energien und die bisherigen Ergebnisse."
        keywords:
          en: [GHG emissions, carbon footprint, CO2, scope 1, emission sources, climate neutral]
          de: [Treibhausgasemissionen, CO2-Bilanz, CO2-Emissionen, Scope 1, Emissionsquellen, klimaneutral, Kompensation]
  - category: {en: Society, de: Gesellschaft}
    topic: {en: "Society", de: "Gesellschaft"}
    edition: "DNK (20 criteria)"
    requirements:
      - code: "14"
        title: {en: "Employee rights", de: "Arbeitnehmerrechte"}
        description:
          en: "How the company respects labor law, collective agreements and international standards at home and abroad, co-determination through the works council, staff involvement in sustainability, and related goals and risks."
          de: "Wie das Unternehmen Arbeitsrecht, Tarifverträge und internationale Standards im In- und Ausland einhält, die Mitbestimmung durch Betriebs- oder Personalrat, die Beteiligung der Mitarbeitenden sowie Ziele und Risiken."
        keywords:
          en: [employee rights, labor law, works council, collective agreement, co-determination, ILO]
          de: [Arbeitnehmerrechte, Betriebsrat, Personalrat, Tarifvertrag, Mitbestimmung, Arbeitsbedingungen, ILO]
      - code: "15"
        title: {en: "Equal opportunities", de: "Chancengerechtigkeit"}
        description:
          en: "Goals and measures for equal opportunities and diversity, fair pay, women in leadership, inclusion of migrants and people with disabilities, health protection and the balance of family and work."
          de: "Die Ziele und Maßnahmen für Chancengleichheit und Vielfalt, angemessene Bezahlung, Frauen in Führung, die Integration von Migranten und Menschen mit Behinderung, Gesundheit und die Vereinbarkeit von Familie und Beruf."
        keywords:
          en: [equal opportunities, diversity, women, work-life balance, discrimination, equal pay]
          de: [Chancengleichheit, Vielfalt, Frauenanteil, Vereinbarkeit von Familie und Beruf, Gleichstellung, Diskriminierung, Teilzeit]
      - code: "16"
        title: {en: "Qualifications", de: "Qualifizierung"}
        description:
          en: "How the company keeps its staff employable as the workforce ages, through apprenticeships, further training, personal development and health management, and the goals and risks in this area."
          de: "Wie das Unternehmen die Beschäftigungsfähigkeit im demografischen Wandel erhält, durch Ausbildung, Weiterbildung, Personalentwicklung und Gesundheitsmanagement, und welche Ziele und Risiken es in diesem Bereich gibt."
        keywords:
          en: [training, apprenticeship, employability, staff development, demographic change, health management]
          de: [Weiterbildung, Ausbildung, Qualifizierung, Personalentwicklung, demografischer Wandel, Gesundheitsmanagement, Seminare]
      - code: "17"
        title: {en: "Human rights", de: "Menschenrechte"}
        description:
          en: "How the company and its supply chain respect human rights and prevent forced and child labor and exploitation, through supplier commitments, checks and risk analysis, with goals and results."
          de: "Wie das Unternehmen und seine Lieferkette die Menschenrechte achten und Zwangsarbeit, Kinderarbeit und Ausbeutung verhindern, durch Verpflichtung der Lieferanten, Prüfungen und Risikoanalysen, mit Zielen und Ergebnissen."
        keywords:
          en: [human rights, child labor, forced labor, supply chain, due diligence, supplier code]
          de: [Menschenrechte, Kinderarbeit, Zwangsarbeit, Lieferkette, Sorgfaltspflichten, Menschenrechtsverletzungen, Lieferantenkodex]
      - code: "18"
        title: {en: "Corporate citizenship", de: "Gemeinwesen"}
        description:
          en: "What the company contributes to the regions where it operates, through donations, sponsorship, foundations, volunteering and partnerships for social causes, culture, sport and education, and through local value creation."
          de: "Was das Unternehmen zum Gemeinwesen in seiner Region beiträgt, durch Spenden, Sponsoring, Stiftungen, Ehrenamt und Kooperationen für Soziales, Kultur, Sport und Bildung sowie durch Steuern und Wertschöpfung."
        keywords:
          en: [donations, sponsorship, community, volunteering, foundation, charitable]
          de: [Spenden, Sponsoring, Gemeinwesen, ehrenamtlich, Stiftung, Vereine, gesellschaftliches Engagement]
      - code: "19"
        title: {en: "Political influence", de: "Politische Einflussnahme"}
        description:
          en: "The legislation that matters to the company, its submissions and lobbying, directly or through associations, its memberships and lobby register entries, and any donations to parties or politicians."
          de: "Die für das Unternehmen relevanten Gesetzgebungsverfahren, seine Eingaben und Lobbyarbeit, direkt oder über Verbände, seine Mitgliedschaften und Einträge im Lobbyregister sowie Spenden an Parteien oder Politiker."
        keywords:
          en: [political influence, lobbying, legislation, party donations, associations, lobby register]
          de: [politische Einflussnahme, Gesetzgebungsverfahren, Parteispenden, Verband, Mitglied, Lobbyregister, Interessenvertretung]
      - code: "20"
        title: {en: "Conduct that complies with the law and policy", de: "Gesetzes- und richtlinienkonformes Verhalten"}
        description:
          en: "The compliance system that prevents, detects and punishes unlawful conduct, above all corruption and money laundering: who is responsible, rules, training, reporting channels, risks, and any cases or fines."
          de: "Das Compliance-System, das rechtswidriges Verhalten, vor allem Korruption und Geldwäsche, verhindert, aufdeckt und ahndet: die Verantwortlichen, Regeln, Schulungen, Meldewege und Risiken sowie Vorfälle und Bußgelder."
        keywords:
          en: [compliance, corruption, money laundering, compliance officer, violations, fines]
          de: [Compliance, Korruption, Geldwäsche, Compliance-Beauftragte, Verstöße, Bußgelder, Vier-Augen-Prinzip]
