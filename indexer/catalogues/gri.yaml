framework: gri
name: GRI Standards
topics:
  - category: {en: General, de: Allgemein}
    topic: {en: "The organization and its reporting", de: "Die Organisation und ihre Berichterstattung"}
    edition: "GRI 2 (2021)"
    requirements:
      - code: "2-1"
        title: {en: "Organizational details", de: "Organisationsprofil"}
        description:
          en: "Company profile with the legal name, legal form and ownership, such as a stock exchange listing and main shareholders, the headquarters and the countries where it operates."
          de: "Das Profil des Unternehmens mit Name, Rechtsform und Eigentümern, etwa der Börsennotierung und den größten Aktionären, dem Hauptsitz und den Ländern, in denen es tätig ist."
        keywords:
          en: [headquartered, legal form, listed, stock exchange, shareholders, ownership, countries, company profile]
          de: [Hauptsitz, Rechtsform, börsennotiert, Aktionärsstruktur, Eigentümer, Länder, Unternehmensprofil]
      - code: "2-2"
        title: {en: "Entities included in sustainability reporting", de: "In der Berichterstattung berücksichtigte Entitäten"}
        description:
          en: "The subsidiaries, joint ventures and sites that this report covers, how that boundary differs from the consolidated financial statements, and how acquisitions and disposals are treated."
          de: "Welche Tochtergesellschaften, Gemeinschaftsunternehmen und Standorte der Bericht umfasst, wie sich diese Grenze vom Konsolidierungskreis des Konzernabschlusses unterscheidet und wie Zukäufe und Verkäufe darin behandelt werden."
        keywords:
          en: [reporting boundary, scope of consolidation, subsidiaries, report covers, entities, joint ventures]
          de: [Konsolidierungskreis, Berichtsgrenzen, Tochtergesellschaften, Geltungsbereich, vollkonsolidiert, einbezogen]
      - code: "2-3"
        title: {en: "Reporting period, frequency and contact point", de: "Berichtszeitraum, Berichtshäufigkeit und Kontaktstelle"}
        description:
          en: "About this report: the fiscal year it covers, from 1 January to 31 December, the annual reporting cycle, the publication date and whom to contact with questions."
          de: "Über diesen Bericht: das Geschäftsjahr vom 1. Januar bis 31. Dezember, der jährliche Berichtszyklus, das Datum der Veröffentlichung und die Ansprechpartner für Fragen zum Bericht."
        keywords:
          en: [reporting period, about this report, published annually, reporting cycle, contact, feedback, previous report]
          de: [Berichtszeitraum, über diesen Bericht, erscheint jährlich, Redaktionsschluss, Ansprechpartner, Impressum]
      - code: "2-4"
        title: {en: "Restatements of information", de: "Richtigstellung oder Neudarstellung von Informationen"}
        description:
          en: "Figures from earlier years that were restated, corrected or recalculated, the reason, such as a new method, better data or an error, and the effect on comparability."
          de: "Werte aus den Vorjahren, die rückwirkend angepasst, korrigiert oder neu berechnet wurden, der Grund dafür, etwa eine neue Methode oder ein Fehler, und die Folgen für die Vergleichbarkeit."
        keywords:
          en: [restated, restatement, recalculated, prior-year figures, corrected, previously reported]
          de: [Neudarstellung, rückwirkend angepasst, Vorjahreswerte, korrigiert, neu berechnet, Vergleichbarkeit]
      - code: "2-5"
        title: {en: "External assurance", de: "Externe Prüfung"}
        description:
          en: "Whether an independent auditor checked the report: the assurance statement, limited or reasonable assurance, the standard used, the information covered, the conclusion and the board's involvement."
          de: "Ob ein unabhängiger Wirtschaftsprüfer den Bericht geprüft hat: der Vermerk mit begrenzter oder hinreichender Sicherheit, der Prüfungsstandard, die geprüften Angaben, das Urteil und die Rolle des Aufsichtsrats."
        keywords:
          en: [limited assurance, independent auditor, ISAE 3000, assurance statement, externally verified, AA1000AS]
          de: [begrenzte Sicherheit, Wirtschaftsprüfer, ISAE 3000, Prüfvermerk, externe Prüfung, betriebswirtschaftliche Prüfung]
  - category: {en: General, de: Allgemein}
    topic: {en: "Activities and workers", de: "Tätigkeiten und Mitarbeitende"}
    edition: "GRI 2 (2021)"
    requirements:
      - code: "2-6"
        title: {en: "Activities, value chain and business relationships", de: "Aktivitäten, Wertschöpfungskette und Geschäftsbeziehungen"}
        description:
          en: "What the company does: its sectors, business segments, brands, products and services, the markets and customers it serves, its supply chain, and major changes during the year."
          de: "Was das Unternehmen tut: seine Branchen, Geschäftsfelder, Marken, Produkte und Dienstleistungen, die bedienten Märkte und Kunden, seine Lieferkette und die wichtigsten Veränderungen im Laufe des Jahres."
        keywords:
          en: [business model, products and services, markets served, value chain, segments, brands, supply chain]
          de: [Geschäftsmodell, Produkte und Dienstleistungen, Märkte, Wertschöpfungskette, Geschäftsfelder, Marken, Lieferkette]
      - code: "2-7"
        title: {en: "Employees", de: "Angestellte"}
        description:
          en: "Total number of employees as headcount or full-time equivalents, split by gender and region, by permanent and temporary contract, and by full-time and part-time work."
          de: "Die Gesamtzahl der Mitarbeitenden in Köpfen oder Vollzeitäquivalenten, aufgeteilt nach Geschlecht und Region, nach unbefristeten und befristeten Verträgen sowie nach Vollzeit und Teilzeit am Stichtag."
        keywords:
          en: [number of employees, headcount, permanent, temporary, full-time, part-time, by region, employment contract]
          de: [Mitarbeiterzahl, Beschäftigte, unbefristet, befristet, Vollzeit, Teilzeit, nach Region]
      - code: "2-8"
        title: {en: "Workers who are not employees", de: "Mitarbeitende, die keine Angestellten sind"}
        description:
          en: "The number of people who work for the company without being employed by it, such as agency workers, contractors, freelancers and interns, and the work they do."
          de: "Die Zahl der Personen, die für das Unternehmen arbeiten, ohne dort angestellt zu sein, etwa Leiharbeitskräfte, Selbstständige oder Praktikanten, und die Art der Arbeit, die sie leisten."
        keywords:
          en: [agency workers, contractors, contingent workers, non-employees, freelancers, interns]
          de: [Leiharbeitnehmer, Zeitarbeit, Fremdpersonal, freie Mitarbeiter, Arbeitnehmerüberlassung, Praktikanten]
  - category: {en: General, de: Allgemein}
    topic: {en: "Governance", de: "Unternehmensführung"}
    edition: "GRI 2 (2021)"
    requirements:
      - code: "2-9"
        title: {en: "Governance structure and composition", de: "Führungsstruktur und Zusammensetzung"}
        description:
          en: "The board of directors, or management and supervisory boards, and their committees, with the members' independence, executive role, tenure, gender, skills and other positions they hold."
          de: "Der Aufbau von Vorstand und Aufsichtsrat und ihren Ausschüssen, mit Angaben zu Unabhängigkeit, Amtszeit, Geschlecht, Kompetenzen und weiteren Mandaten der Mitglieder sowie zur Vertretung der Arbeitnehmer."
        keywords:
          en: [board of directors, committees, independent directors, non-executive, governance structure, board composition, supervisory board]
          de: [Aufsichtsrat, Vorstand, Ausschüsse, Zusammensetzung, Führungsstruktur, unabhängige Mitglieder]
      - code: "2-10"
        title: {en: "Nomination and selection of the highest governance body", de: "Nominierung und Auswahl des höchsten Kontrollorgans"}
        description:
          en: "How board and committee members are nominated, selected and elected by shareholders, and the criteria applied to candidates, such as independence, diversity, experience and relevant skills."
          de: "Wie die Mitglieder des Aufsichtsrats und seiner Ausschüsse vorgeschlagen, ausgewählt und von der Hauptversammlung gewählt werden und welche Kriterien wie Unabhängigkeit, Vielfalt und Erfahrung dabei gelten."
        keywords:
          en: [nomination committee, candidates, elected, selection criteria, appointment of directors, succession]
          de: [Nominierungsausschuss, Kandidaten, gewählt, Kompetenzprofil, Bestellung, Wahlvorschläge]
      - code: "2-11"
        title: {en: "Chair of the highest governance body", de: "Vorsitz des höchsten Kontrollorgans"}
        description:
          en: "Who chairs the board, whether the chair is also the chief executive or the two roles are separate, and the safeguards in place when they are combined."
          de: "Wer den Vorsitz im Aufsichtsrat oder Verwaltungsrat führt, ob diese Person zugleich das Unternehmen leitet oder beide Rollen getrennt sind und welche Vorkehrungen bei einem Doppelmandat gelten."
        keywords:
          en: [chairman, chair of the board, chair and CEO, separate roles, lead independent director, non-executive chair]
          de: [Aufsichtsratsvorsitzender, Vorsitz, Doppelmandat, personelle Trennung, Verwaltungsratspräsident, duales System]
      - code: "2-12"
        title: {en: "Role of the highest governance body in overseeing impacts", de: "Rolle des höchsten Kontrollorgans bei der Aufsicht über Auswirkungen"}
        description:
          en: "How the board sets and approves the purpose, sustainability strategy, policies and goals, oversees due diligence and ESG risks, hears stakeholders and regularly reviews whether these processes work."
          de: "Wie Vorstand und Aufsichtsrat die Werte, die Nachhaltigkeitsstrategie und die Ziele festlegen, Sorgfaltsprozesse und ESG-Risiken überwachen, Stakeholder anhören und regelmäßig prüfen, ob diese Prozesse wirksam sind."
        keywords:
          en: [board oversight, oversees, approves strategy, ultimate responsibility, sustainability governance, board reviews]
          de: [überwacht, Aufsichtsrat, Gesamtverantwortung, Nachhaltigkeitsstrategie, Aufsicht, genehmigt]
      - code: "2-13"
        title: {en: "Delegation of responsibility for managing impacts", de: "Delegation der Verantwortung für das Management der Auswirkungen"}
        description:
          en: "The executives, steering committees and sustainability teams to which the board delegates environmental and social topics, and how and how often they report back to the board."
          de: "Die Führungskräfte, Gremien und Nachhaltigkeitsteams, denen der Vorstand die Verantwortung für ökologische und soziale Themen überträgt, und wie und wie oft sie an ihn berichten."
        keywords:
          en: [delegated, chief sustainability officer, steering committee, reports to, sustainability team, working group]
          de: [delegiert, Nachhaltigkeitsbeauftragte, Steuerungskreis, berichtet an, Nachhaltigkeitsorganisation, zuständig]
      - code: "2-14"
        title: {en: "Role of the highest governance body in sustainability reporting", de: "Rolle des höchsten Kontrollorgans bei der Berichterstattung"}
        description:
          en: "Whether the board or one of its committees reviews and approves the sustainability report and the list of material topics before publication, and how it does so."
          de: "Ob der Vorstand, der Aufsichtsrat oder ein Ausschuss den Nachhaltigkeitsbericht und die wesentlichen Themen vor der Veröffentlichung prüft und freigibt und wie diese Freigabe abläuft."
        keywords:
          en: [approved by the board, reviewed and approved, report approval, board statement, audit committee, endorsed]
          de: [freigegeben, geprüft und gebilligt, Freigabe des Berichts, Prüfungsausschuss, verabschiedet, vom Vorstand genehmigt]
      - code: "2-15"
        title: {en: "Conflicts of interest", de: "Interessenkonflikte"}
        description:
          en: "How conflicts of interest among board members are prevented, declared and handled, including seats on other boards, cross-shareholdings, controlling shareholders and any transactions with related parties."
          de: "Wie Interessenkonflikte in Vorstand und Aufsichtsrat vermieden, offengelegt und behandelt werden, darunter Mandate in anderen Unternehmen, Überkreuzbeteiligungen, beherrschende Aktionäre und Geschäfte mit nahestehenden Personen und Unternehmen."
        keywords:
          en: [conflict of interest, related party, recuse, declare interests, cross-board membership, abstain]
          de: [Interessenkonflikte, nahestehende Personen, offenlegen, Nebentätigkeiten, Mandate, Befangenheit]
      - code: "2-16"
        title: {en: "Communication of critical concerns", de: "Übermittlung kritischer Anliegen"}
        description:
          en: "How serious concerns, such as significant compliance cases and whistleblower reports, are escalated to the board or audit committee, and how many of what kind reached it."
          de: "Wie kritische Anliegen, etwa schwere Compliance-Fälle und Hinweise, an den Vorstand, den Aufsichtsrat oder den Prüfungsausschuss gemeldet werden und wie viele welcher Art es im Jahr gab."
        keywords:
          en: [critical concerns, escalated, reported to the board, audit committee, significant cases, escalation]
          de: [kritische Anliegen, Eskalation, an den Vorstand gemeldet, Prüfungsausschuss, Ad-hoc-Bericht, schwerwiegende Fälle]
      - code: "2-17"
        title: {en: "Collective knowledge of the highest governance body", de: "Gesammeltes Wissen des höchsten Kontrollorgans"}
        description:
          en: "Training sessions, expert briefings and induction programmes through which directors build and update their knowledge, skills and experience in sustainability, climate change and other ESG matters."
          de: "Schulungen, Fachvorträge und Programme zur Einarbeitung, mit denen die Mitglieder von Aufsichtsrat und Vorstand ihr Wissen und ihre Erfahrung zu Nachhaltigkeit und Klima aufbauen und vertiefen."
        keywords:
          en: [board training, director education, ESG expertise, induction, briefings, board skills]
          de: [Fortbildung des Aufsichtsrats, Nachhaltigkeitsexpertise, Sachkunde, Qualifikationsmatrix, Einarbeitung, Fachwissen]
      - code: "2-18"
        title: {en: "Evaluation of the performance of the highest governance body", de: "Bewertung der Leistung des höchsten Kontrollorgans"}
        description:
          en: "How the performance of the board and its committees is evaluated, by self-assessment or an external reviewer, how often, and what was changed as a result."
          de: "Wie die Arbeit des Aufsichtsrats und seiner Ausschüsse bewertet wird, durch Selbstbeurteilung oder externe Berater, wie oft das geschieht und welche Änderungen sich daraus ergeben haben."
        keywords:
          en: [board evaluation, self-assessment, board effectiveness, board performance, external facilitator, annual evaluation]
          de: [Selbstbeurteilung, Effizienzprüfung, Evaluierung, Wirksamkeit des Aufsichtsrats, Selbstevaluation, Leistungsbewertung]
      - code: "2-19"
        title: {en: "Remuneration policies", de: "Vergütungspolitik"}
        description:
          en: "How directors and senior executives are paid: fixed salary, variable bonus, long-term incentives, severance, clawback and pension, and how their pay is linked to sustainability targets."
          de: "Wie Vorstand, Aufsichtsrat und Führungskräfte vergütet werden: Festgehalt, variable Vergütung, langfristige Anreize, Abfindungen, Rückforderungen und Altersversorgung, und wie die Vergütung an die Nachhaltigkeitsziele gekoppelt ist."
        keywords:
          en: [remuneration policy, executive compensation, variable pay, long-term incentive, bonus, clawback, ESG-linked]
          de: [Vergütungssystem, Vorstandsvergütung, variable Vergütung, Festvergütung, Tantieme, ESG-Ziele]
      - code: "2-20"
        title: {en: "Process to determine remuneration", de: "Verfahren zur Festlegung der Vergütung"}
        description:
          en: "How pay is designed and decided: the role of the remuneration committee, independent consultants and benchmarks, and the result of shareholder votes on the remuneration policy."
          de: "Wie die Vergütung gestaltet und beschlossen wird: die Rolle des Vergütungsausschusses, unabhängiger Berater und von Marktvergleichen sowie das Ergebnis der Abstimmung über das Vergütungssystem in der Hauptversammlung."
        keywords:
          en: [remuneration committee, compensation committee, say on pay, compensation consultant, benchmarking, shareholder vote]
          de: [Vergütungsausschuss, Vergütungsberater, Billigung, Hauptversammlung, Angemessenheit, Marktvergleich]
      - code: "2-21"
        title: {en: "Annual total compensation ratio", de: "Verhältnis der Jahresgesamtvergütung"}
        description:
          en: "The ratio between the total annual pay of the highest-paid person, usually the CEO, and the median pay of all employees, and how their pay rises compare."
          de: "Das Verhältnis zwischen der Jahresvergütung der höchstbezahlten Person, meist des Vorstandsvorsitzenden, und dem Median der Vergütung aller Beschäftigten sowie der Vergleich der jeweiligen prozentualen Steigerungen."
        keywords:
          en: [pay ratio, highest-paid individual, median compensation, CEO pay, compensation ratio, median employee]
          de: [Vergütungsverhältnis, höchstbezahlte Person, Median, Jahresgesamtvergütung, Vertikalvergleich, Faktor]
  - category: {en: General, de: Allgemein}
    topic: {en: "Strategy, policies and practices", de: "Strategie, Richtlinien und Praktiken"}
    edition: "GRI 2 (2021)"
    requirements:
      - code: "2-22"
        title: {en: "Statement on sustainable development strategy", de: "Erklärung zur Strategie für nachhaltige Entwicklung"}
        description:
          en: "A letter or message from the CEO or chair to stakeholders on why sustainability matters to the company, the year's achievements and challenges, and the priorities ahead."
          de: "Das Vorwort oder der Brief des Vorstands an die Leserinnen und Leser dazu, warum Nachhaltigkeit für das Unternehmen wichtig ist, was erreicht wurde und welche Ziele folgen."
        keywords:
          en: [CEO message, letter, dear stakeholders, foreword, chairman statement, I am proud, sincerely]
          de: [Vorwort, liebe Leserinnen, sehr geehrte, Vorstandsvorsitzender, Grußwort, Brief des Vorstands]
      - code: "2-23"
        title: {en: "Policy commitments", de: "Verpflichtungserklärungen zu Grundsätzen und Handlungsweisen"}
        description:
          en: "The values, code of conduct and human rights policy that commit the company to responsible business, the international standards they follow, the precautionary principle, and who approved them."
          de: "Die Werte, der Verhaltenskodex und die Grundsatzerklärung zu Menschenrechten, mit denen sich das Unternehmen zu verantwortungsvollem Handeln verpflichtet, die zugrunde liegenden internationalen Standards und das Vorsorgeprinzip."
        keywords:
          en: [code of conduct, human rights policy, UN Guiding Principles, OECD Guidelines, Global Compact, precautionary principle, values]
          de: [Verhaltenskodex, Grundsatzerklärung, UN-Leitprinzipien, OECD-Leitsätze, Global Compact, Vorsorgeprinzip, Werte]
      - code: "2-24"
        title: {en: "Embedding policy commitments", de: "Einbeziehung der Verpflichtungserklärungen"}
        description:
          en: "How the code of conduct and other commitments are put into practice through assigned responsibilities, procedures, employee training and clauses in contracts with suppliers and business partners."
          de: "Wie der Verhaltenskodex und andere Verpflichtungen im Alltag umgesetzt werden, durch klare Zuständigkeiten, Verfahren, Schulungen der Mitarbeitenden und Klauseln in den Verträgen mit Lieferanten und Geschäftspartnern."
        keywords:
          en: [embedded, code of conduct training, implementation, integrated into procedures, business partners, acknowledge]
          de: [verankert, Umsetzung, Schulung zum Verhaltenskodex, Geschäftspartner, Richtlinien, verbindlich]
      - code: "2-25"
        title: {en: "Processes to remediate negative impacts", de: "Verfahren zur Beseitigung negativer Auswirkungen"}
        description:
          en: "How the company remedies harm that it caused or contributed to, the grievance mechanisms open to affected people, how complaints are resolved and how effectiveness is tracked."
          de: "Wie das Unternehmen bei Schäden, die es verursacht hat, Abhilfe schafft, welche Beschwerdeverfahren den Betroffenen offenstehen, wie Beschwerden gelöst werden und wie die Wirksamkeit geprüft wird."
        keywords:
          en: [grievance mechanism, remediation, remedy, complaints procedure, corrective action, affected parties]
          de: [Beschwerdeverfahren, Abhilfemaßnahmen, Wiedergutmachung, Beschwerdemechanismus, Betroffene, Verfahrensordnung]
      - code: "2-26"
        title: {en: "Mechanisms for seeking advice and raising concerns", de: "Verfahren für die Einholung von Ratschlägen und die Meldung von Anliegen"}
        description:
          en: "The whistleblowing hotline, ombudsperson and other channels through which employees and outsiders can ask for ethics advice or report misconduct confidentially, anonymously and without fear of retaliation."
          de: "Das Hinweisgebersystem, die Ombudsperson und andere Kanäle, über die Mitarbeitende und Dritte Rat suchen oder Verstöße vertraulich, anonym und ohne Angst vor Nachteilen melden können."
        keywords:
          en: [whistleblowing, hotline, speak up, anonymous, retaliation, ombudsman, report misconduct]
          de: [Hinweisgebersystem, Ombudsperson, anonym, Hotline, Meldekanal, Verstöße melden]
      - code: "2-27"
        title: {en: "Compliance with laws and regulations", de: "Einhaltung von Gesetzen und Verordnungen"}
        description:
          en: "The number of significant breaches of laws and regulations in the year, the fines paid and non-monetary sanctions imposed, or a statement that there were none."
          de: "Die Zahl der wesentlichen Verstöße gegen Gesetze und Vorschriften im Jahr, die gezahlten Bußgelder und die sonstigen Sanktionen oder die Aussage, dass es keine gab."
        keywords:
          en: [non-compliance, significant fines, sanctions, penalties, laws and regulations, violations]
          de: [Bußgelder, Gesetzesverstöße, Sanktionen, Geldstrafen, Nichteinhaltung, keine Verstöße]
      - code: "2-28"
        title: {en: "Membership associations", de: "Mitgliedschaft in Verbänden und Interessengruppen"}
        description:
          en: "A list of the industry and trade associations, networks and national or international advocacy organizations in which the company is a member or holds a board seat."
          de: "Eine Liste der Branchenverbände, Vereine, Netzwerke und nationalen oder internationalen Initiativen, in denen das Unternehmen Mitglied ist, aktiv mitarbeitet oder einen Sitz in den Gremien hat."
        keywords:
          en: [member of, memberships, industry associations, trade association, council, federation]
          de: [Mitgliedschaften, Mitglied im, Verband, Bundesverband, Initiativen, Netzwerk]
  - category: {en: General, de: Allgemein}
    topic: {en: "Stakeholder engagement", de: "Einbindung von Stakeholdern"}
    edition: "GRI 2 (2021)"
    requirements:
      - code: "2-29"
        title: {en: "Approach to stakeholder engagement", de: "Ansatz für die Einbindung von Stakeholdern"}
        description:
          en: "The stakeholder groups, such as customers, employees, investors, suppliers, regulators and communities, how they are identified, the channels and frequency of dialogue, and the concerns they raise."
          de: "Die Anspruchsgruppen wie Kunden, Mitarbeitende, Investoren, Lieferanten, Politik und Gesellschaft, wie sie ermittelt werden, in welcher Form und wie oft der Dialog stattfindet und welche Anliegen sie haben."
        keywords:
          en: [stakeholder engagement, stakeholder groups, dialogue, engagement channels, investors, key concerns, surveys]
          de: [Stakeholderdialog, Anspruchsgruppen, Austausch, Dialogformate, Interessengruppen, Befragungen]
      - code: "2-30"
        title: {en: "Collective bargaining agreements", de: "Tarifverträge"}
        description:
          en: "What share of the workforce falls under collective bargaining agreements or is represented by trade unions, and how pay and working conditions are set for those who are not."
          de: "Der Anteil der Beschäftigten, für die Tarifverträge oder andere Kollektivvereinbarungen gelten, und wie die Löhne und Arbeitsbedingungen für die übrigen, außertariflich Angestellten im Unternehmen festgelegt werden."
        keywords:
          en: [collective bargaining agreements, covered by, unionized, collective agreement, percentage of employees, trade unions]
          de: [Tarifvertrag, Tarifbindung, tarifgebunden, Kollektivvereinbarungen, außertariflich, Abdeckung]
  - category: {en: General, de: Allgemein}
    topic: {en: "Material topics", de: "Wesentliche Themen"}
    edition: "GRI 3 (2021)"
    requirements:
      - code: "3-1"
        title: {en: "Process to determine material topics", de: "Verfahren zur Bestimmung wesentlicher Themen"}
        description:
          en: "The steps of the materiality assessment: how impacts were identified, rated, prioritized and validated, and which stakeholders and experts took part through surveys, interviews and workshops."
          de: "Die Schritte der Wesentlichkeitsanalyse: wie Auswirkungen ermittelt, bewertet, priorisiert und bestätigt wurden und welche Stakeholder und Fachleute über Befragungen, Interviews und Workshops daran beteiligt waren."
        keywords:
          en: [materiality assessment, materiality analysis, prioritization, double materiality, validation, stakeholder survey]
          de: [Wesentlichkeitsanalyse, Priorisierung, doppelte Wesentlichkeit, Longlist, Validierung, Stakeholderbefragung]
      - code: "3-2"
        title: {en: "List of material topics", de: "Liste der wesentlichen Themen"}
        description:
          en: "The list or matrix of the topics found to be material, often grouped under environment, social and governance, and what has changed since the previous report."
          de: "Die Liste oder Matrix der als wesentlich eingestuften Themen, oft nach Handlungsfeldern wie Umwelt, Soziales und Governance geordnet, und die Änderungen gegenüber dem letzten Bericht."
        keywords:
          en: [material topics, materiality matrix, material issues, priority topics, focus areas, importance to stakeholders]
          de: [wesentliche Themen, Wesentlichkeitsmatrix, Handlungsfelder, Fokusthemen, Relevanz, Themenliste]
      - code: "3-3"
        title: {en: "Management of material topics", de: "Management von wesentlichen Themen"}
        description:
          en: "The management approach to a material topic: why it matters, its impacts, the policies, responsibilities, actions and targets that address it, and how their effectiveness is tracked."
          de: "Der Managementansatz für ein wesentliches Thema: warum es wichtig ist, welche Auswirkungen bestehen, welche Richtlinien, Zuständigkeiten, Maßnahmen und Ziele gelten und wie ihre Wirksamkeit verfolgt wird."
        keywords:
          en: [management approach, our approach, why it matters, policies, targets, effectiveness]
          de: [Managementansatz, unser Ansatz, Konzept, Ziele und Maßnahmen, Steuerung, Wirksamkeit]
  - category: {en: Economy, de: Wirtschaft}
    topic: {en: "Economic performance", de: "Wirtschaftliche Leistung"}
    edition: "GRI 201 (2016)"
    requirements:
      - code: "201-1"
        title: {en: "Direct economic value generated and distributed", de: "Unmittelbar erzeugter und ausgeschütteter wirtschaftlicher Wert"}
        description:
          en: "Revenue and how it is distributed as operating costs, employee wages and benefits, dividends and interest, taxes and community investment, with the value retained in the company."
          de: "Die Umsatzerlöse und ihre Verteilung auf Betriebskosten, Löhne und Gehälter, Dividenden und Zinsen, Steuern und Spenden sowie der Teil der Wertschöpfung, der im Unternehmen verbleibt."
        keywords:
          en: [economic value generated, value distributed, value retained, revenue, operating costs, dividends, value added]
          de: [Wertschöpfungsrechnung, Umsatzerlöse, Personalaufwand, Dividende, ausgeschütteter Wert, Jahresüberschuss]
      - code: "201-2"
        title: {en: "Financial implications, risks and opportunities of climate change", de: "Finanzielle Folgen, Risiken und Chancen des Klimawandels"}
        description:
          en: "Physical and transition risks and opportunities from climate change, such as extreme weather and carbon prices, their effect on revenue, costs and assets, and how they are managed."
          de: "Physische und transitorische Risiken und Chancen des Klimawandels, etwa Extremwetter und CO2-Preise, ihre Folgen für Umsatz, Kosten und Vermögenswerte und wie das Unternehmen mit ihnen umgeht."
        keywords:
          en: [climate-related risks, physical risks, transition risks, opportunities, financial impact, TCFD, extreme weather]
          de: [Klimarisiken, physische Risiken, Transitionsrisiken, Chancen, finanzielle Auswirkungen, TCFD, Extremwetter]
      - code: "201-3"
        title: {en: "Defined benefit and other retirement plans", de: "Leistungsorientierte Pensionspläne und sonstige Vorsorgepläne"}
        description:
          en: "Pension obligations and the plan assets that cover them, defined benefit and defined contribution schemes, the contributions of employer and employees, and how many take part."
          de: "Die Pensionsverpflichtungen und das Planvermögen, das sie deckt, leistungs- und beitragsorientierte Zusagen der betrieblichen Altersversorgung, die Beiträge von Arbeitgeber und Beschäftigten und wie viele daran teilnehmen."
        keywords:
          en: [pension, defined benefit, defined contribution, retirement plan, plan assets, provident fund]
          de: [Pensionsverpflichtungen, Altersversorgung, Planvermögen, Pensionsrückstellungen, leistungsorientiert, Pensionskasse]
      - code: "201-4"
        title: {en: "Financial assistance received from government", de: "Finanzielle Unterstützung durch die öffentliche Hand"}
        description:
          en: "The value of subsidies, investment and research grants, tax credits and other financial help received from governments, by country, and any state holding in the company."
          de: "Der Wert der Subventionen, Zuschüsse für Investitionen und Forschung, Steuererleichterungen und anderen Hilfen der öffentlichen Hand, nach Ländern, sowie eine mögliche Beteiligung des Staates am Unternehmen."
        keywords:
          en: [government grants, subsidies, tax credits, financial assistance, public funding, tax relief]
          de: [Subventionen, Fördermittel, Zuschüsse, öffentliche Hand, Zuwendungen, Steuererleichterungen]
  - category: {en: Economy, de: Wirtschaft}
    topic: {en: "Market presence", de: "Marktpräsenz"}
    edition: "GRI 202 (2016)"
    requirements:
      - code: "202-1"
        title: {en: "Entry-level wage compared to local minimum wage", de: "Eintrittsgehalt im Verhältnis zum lokalen Mindestlohn"}
        description:
          en: "How the standard entry-level wage for women and men compares with the legal minimum wage at the main locations, given as a ratio or a percentage above it."
          de: "Wie hoch das übliche Einstiegsgehalt von Frauen und Männern im Vergleich zum gesetzlichen Mindestlohn an den wichtigsten Standorten ist, als Verhältnis oder als Abstand in Prozent."
        keywords:
          en: [minimum wage, entry-level wage, starting salary, living wage, wage ratio, lowest pay]
          de: [Mindestlohn, Einstiegsgehalt, Eintrittsgehalt, unterste Entgeltgruppe, existenzsichernd, Lohnniveau]
      - code: "202-2"
        title: {en: "Senior management hired from the local community", de: "Anteil lokal angeworbener Führungskräfte"}
        description:
          en: "The percentage of senior managers at the main locations who were hired locally or are nationals of the country, as opposed to expatriates, and what local means."
          de: "Der Anteil der oberen Führungskräfte an den wichtigsten Standorten, die vor Ort eingestellt wurden oder aus dem Land stammen, statt entsandt zu sein, und was als lokal gilt."
        keywords:
          en: [hired locally, local managers, senior management, nationals, local hiring, expatriates]
          de: [lokale Führungskräfte, vor Ort rekrutiert, einheimisch, lokales Management, Entsandte, aus der Region]
  - category: {en: Economy, de: Wirtschaft}
    topic: {en: "Indirect economic impacts", de: "Indirekte ökonomische Auswirkungen"}
    edition: "GRI 203 (2016)"
    requirements:
      - code: "203-1"
        title: {en: "Infrastructure investments and services supported", de: "Infrastrukturinvestitionen und geförderte Dienstleistungen"}
        description:
          en: "Investments in infrastructure and services for public benefit, such as roads, schools, hospitals, housing, water or networks, their size, their effect on communities and whether they were donated."
          de: "Investitionen in Infrastruktur und Dienste für die Allgemeinheit, etwa Straßen, Schulen, Kliniken, Wohnraum oder Netze, ihr Umfang, ihr Nutzen für die Region und ob sie gespendet wurden."
        keywords:
          en: [infrastructure, community investment, schools, donations, pro bono, in-kind, public services]
          de: [Infrastruktur, Investitionen, Gemeinwohl, Spenden, Schulen, Förderprojekte]
      - code: "203-2"
        title: {en: "Significant indirect economic impacts", de: "Erhebliche indirekte ökonomische Auswirkungen"}
        description:
          en: "Wider effects on the economy, such as jobs supported among suppliers, contribution to GDP, help for small businesses, skills and access to services for people on low incomes."
          de: "Die weiteren Folgen für die Wirtschaft, etwa gesicherte Arbeitsplätze bei Zulieferern, der Beitrag zur regionalen Wertschöpfung, die Förderung kleiner Betriebe und der Zugang für Menschen mit geringem Einkommen."
        keywords:
          en: [indirect jobs, economic impact, job creation, GDP, local economy, small businesses, livelihoods]
          de: [indirekte Arbeitsplätze, regionale Wertschöpfung, Wirtschaftsfaktor, Beschäftigungseffekte, Wirtschaftsförderung, Kaufkraft]
  - category: {en: Economy, de: Wirtschaft}
    topic: {en: "Procurement practices", de: "Beschaffungspraktiken"}
    edition: "GRI 204 (2016)"
    requirements:
      - code: "204-1"
        title: {en: "Proportion of spending on local suppliers", de: "Anteil der Ausgaben für lokale Lieferanten"}
        description:
          en: "The share of the procurement budget spent with local or domestic suppliers at the main locations, purchasing volume by country or region, and what counts as local."
          de: "Der Anteil des Einkaufsvolumens, der an den wichtigsten Standorten auf lokale oder regionale Lieferanten entfällt, die Verteilung der Ausgaben nach Ländern und was als lokal gilt."
        keywords:
          en: [local suppliers, procurement spend, local sourcing, purchasing volume, locally sourced, domestic suppliers]
          de: [lokale Lieferanten, Einkaufsvolumen, regionale Beschaffung, Beschaffungsvolumen, Auftragsvergabe, regionale Anbieter]
  - category: {en: Economy, de: Wirtschaft}
    topic: {en: "Anti-corruption", de: "Korruptionsbekämpfung"}
    edition: "GRI 205 (2016)"
    requirements:
      - code: "205-1"
        title: {en: "Operations assessed for corruption risks", de: "Auf Korruptionsrisiken geprüfte Betriebsstätten"}
        description:
          en: "The number and share of sites or business units assessed for corruption and bribery risks, through compliance risk assessments or audits, and the significant risks that were found."
          de: "Die Zahl und der Anteil der Standorte oder Gesellschaften, die in Risikoanalysen oder Audits auf Korruption und Bestechung geprüft wurden, und die dabei erkannten erheblichen Risiken."
        keywords:
          en: [corruption risk assessment, operations assessed, bribery risk, compliance risk, fraud risk, internal audit]
          de: [Korruptionsrisiken, Risikoanalyse, geprüfte Standorte, Gefährdungsanalyse, Compliance-Risiken, Revision]
      - code: "205-2"
        title: {en: "Anti-corruption communication and training", de: "Kommunikation und Schulungen zur Korruptionsbekämpfung"}
        description:
          en: "How the anti-corruption and anti-bribery policy is communicated to board members, employees and business partners, and the number and percentage who completed training, by category and region."
          de: "Wie die Richtlinie gegen Korruption und Bestechung an Organe, Mitarbeitende und Geschäftspartner vermittelt wird und wie viele von ihnen, nach Kategorie und Region, dazu geschult wurden."
        keywords:
          en: [anti-corruption training, anti-bribery policy, compliance training, e-learning, completion rate, gifts]
          de: [Antikorruptionsschulung, Compliance-Schulungen, Korruptionsprävention, E-Learning, geschult, Geschenke]
      - code: "205-3"
        title: {en: "Confirmed incidents of corruption and actions taken", de: "Bestätigte Korruptionsvorfälle und ergriffene Maßnahmen"}
        description:
          en: "The number and nature of confirmed corruption or bribery cases, employees dismissed or disciplined, contracts with partners ended and court cases, or a statement that none occurred."
          de: "Die Zahl und Art der bestätigten Fälle von Korruption oder Bestechung, die Entlassungen, beendeten Verträge und Gerichtsverfahren deswegen oder die Aussage, dass es keine Fälle gab."
        keywords:
          en: [confirmed incidents, cases of corruption, no incidents, bribery cases, dismissed, disciplinary action]
          de: [Korruptionsfälle, bestätigte Vorfälle, keine Fälle, Bestechung, Kündigung, Disziplinarmaßnahmen]
  - category: {en: Economy, de: Wirtschaft}
    topic: {en: "Anti-competitive behavior", de: "Wettbewerbswidriges Verhalten"}
    edition: "GRI 206 (2016)"
    requirements:
      - code: "206-1"
        title: {en: "Legal actions for anti-competitive behavior", de: "Rechtsverfahren wegen wettbewerbswidrigen Verhaltens"}
        description:
          en: "Pending or completed legal actions over anti-competitive behavior, cartels, antitrust or monopoly practices, their outcomes and fines, or a statement that there were none in the year."
          de: "Laufende oder abgeschlossene Verfahren wegen wettbewerbswidrigen Verhaltens oder Verstößen gegen das Kartellrecht, ihre Ergebnisse und Bußgelder oder die Aussage, dass es im Jahr keine gab."
        keywords:
          en: [antitrust, anti-competitive, competition law, monopoly, cartel, legal actions]
          de: [Kartellrecht, wettbewerbswidrig, Kartellverfahren, Wettbewerbsrecht, Preisabsprachen, Monopol]
  - category: {en: Economy, de: Wirtschaft}
    topic: {en: "Tax", de: "Steuern"}
    edition: "GRI 207 (2019)"
    requirements:
      - code: "207-1"
        title: {en: "Approach to tax", de: "Steuerkonzept"}
        description:
          en: "The tax strategy and its principles, such as paying tax where value is created and avoiding aggressive planning and tax havens, who approves it and how it supports sustainability."
          de: "Die Steuerstrategie und ihre Grundsätze, etwa Steuern dort zu zahlen, wo Wertschöpfung entsteht, und auf aggressive Gestaltung und Steueroasen zu verzichten, und wer sie genehmigt."
        keywords:
          en: [tax strategy, tax policy, aggressive tax planning, tax havens, fair share, responsible taxpayer]
          de: [Steuerstrategie, Steuerpolitik, Steuergestaltung, Steueroasen, Steuerrichtlinie, Steuervermeidung]
      - code: "207-2"
        title: {en: "Tax governance, control and risk management", de: "Tax Governance, Kontrolle und Risikomanagement"}
        description:
          en: "Who is accountable for tax, how tax risks are identified, controlled and monitored, the tax control framework, channels for concerns about tax conduct, and assurance of tax information."
          de: "Wer für Steuern verantwortlich ist, wie steuerliche Risiken erkannt, gesteuert und überwacht werden, das interne Kontrollsystem für Steuern, die Meldewege und die Prüfung der Angaben."
        keywords:
          en: [tax governance, tax risk, tax control framework, tax department, tax compliance, CFO]
          de: [Tax Compliance, Steuerrisiken, Steuerabteilung, Steuerkontrollsystem, Finanzvorstand, steuerliche Pflichten]
      - code: "207-3"
        title: {en: "Stakeholder engagement on tax", de: "Einbeziehung von Stakeholdern zu Steuern"}
        description:
          en: "How the company works with tax authorities, takes part in public debate and advocacy on tax policy, and gathers and considers the views of stakeholders on tax."
          de: "Wie das Unternehmen mit den Finanzbehörden zusammenarbeitet, sich über Verbände an der steuerpolitischen Debatte beteiligt und die Ansichten seiner Stakeholder zu Steuern einholt und berücksichtigt."
        keywords:
          en: [tax authorities, cooperative relationship, tax advocacy, tax audits, tax rulings, tax transparency]
          de: [Finanzbehörden, Steuerbehörden, Finanzverwaltung, Betriebsprüfung, steuerpolitisch, kooperativ]
      - code: "207-4"
        title: {en: "Country-by-country reporting", de: "Länderbezogene Berichterstattung"}
        description:
          en: "A table by tax jurisdiction of entities, employees, revenue, profit before tax, tangible assets and corporate income tax paid and accrued, with reasons for differences from statutory rates."
          de: "Eine Tabelle je Land mit Gesellschaften, Beschäftigten, Umsatz, Ergebnis vor Steuern, Sachanlagen sowie gezahlten und entstandenen Ertragsteuern und den Gründen für Abweichungen vom gesetzlichen Steuersatz."
        keywords:
          en: [country-by-country, income tax paid, tax jurisdiction, profit before tax, tax accrued, effective tax rate]
          de: [Country-by-Country, gezahlte Ertragsteuern, Steuerhoheitsgebiet, Ergebnis vor Steuern, Steuerquote, nach Ländern]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Materials", de: "Materialien"}
    edition: "GRI 301 (2016)"
    requirements:
      - code: "301-1"
        title: {en: "Materials used by weight or volume", de: "Eingesetzte Materialien nach Gewicht oder Volumen"}
        description:
          en: "Tonnes or volume of raw materials, components, paper and packaging used to make and pack products and deliver services, split into renewable and non-renewable materials."
          de: "Das Gewicht oder Volumen der Rohstoffe, Vorprodukte, Verpackungen und des Papiers, die für Produkte und Dienstleistungen eingesetzt wurden, aufgeteilt in erneuerbare und nicht erneuerbare Materialien."
        keywords:
          en: [materials used, raw materials, packaging, tonnes, non-renewable materials, paper consumption]
          de: [Materialeinsatz, Rohstoffe, Verpackung, Tonnen, Materialverbrauch, Papierverbrauch]
      - code: "301-2"
        title: {en: "Recycled input materials used", de: "Eingesetzte recycelte Ausgangsstoffe"}
        description:
          en: "The percentage of recycled or secondary materials, such as recycled plastic, paper, fibre or scrap metal, in the inputs used to make the company's products and packaging."
          de: "Der Anteil von recycelten Materialien und Sekundärrohstoffen, etwa Rezyklat, Altpapier, Fasern oder Schrott, an den Stoffen, die für die Produkte und Verpackungen des Unternehmens eingesetzt werden."
        keywords:
          en: [recycled content, recycled materials, secondary raw materials, post-consumer, recycled plastic, scrap]
          de: [Rezyklat, Recyclinganteil, Sekundärrohstoffe, Recyclingpapier, recycelte Materialien, Schrott]
      - code: "301-3"
        title: {en: "Reclaimed products and packaging", de: "Wiederverwertete Produkte und Verpackungen"}
        description:
          en: "The share of sold products and their packaging taken back at the end of life through collection, return or deposit schemes, to be reused, refurbished or recycled."
          de: "Der Anteil der verkauften Produkte und ihrer Verpackungen, die nach der Nutzung über Rücknahme- oder Pfandsysteme gesammelt und dann wiederverwendet, aufgearbeitet oder stofflich verwertet werden."
        keywords:
          en: [take-back, reclaimed, end-of-life, refurbished, returned products, reusable packaging]
          de: [Rücknahme, Altgeräte, Mehrweg, Wiederaufbereitung, Pfandsystem, zurückgenommen]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Energy", de: "Energie"}
    edition: "GRI 302 (2016)"
    requirements:
      - code: "302-1"
        title: {en: "Energy consumption within the organization", de: "Energieverbrauch innerhalb der Organisation"}
        description:
          en: "Total energy consumption in MWh or gigajoules: fuels such as natural gas and diesel, purchased electricity, heating, cooling and steam, from renewable and non-renewable sources, and energy sold."
          de: "Der gesamte Energieverbrauch in MWh oder Gigajoule: Brennstoffe wie Erdgas und Diesel, bezogener Strom, Wärme, Kälte und Dampf aus erneuerbaren und nicht erneuerbaren Quellen sowie verkaufte Energie."
        keywords:
          en: [energy consumption, electricity, natural gas, fuel, MWh, GJ, kWh, renewable]
          de: [Energieverbrauch, Stromverbrauch, Erdgas, Fernwärme, MWh, kWh, Kraftstoff, erneuerbar]
      - code: "302-2"
        title: {en: "Energy consumption outside of the organization", de: "Energieverbrauch außerhalb der Organisation"}
        description:
          en: "Energy used upstream and downstream in the value chain, for example by suppliers, third-party transport, business travel, commuting, tenants and the use of sold products."
          de: "Die Energie, die in der vor- und nachgelagerten Wertschöpfungskette verbraucht wird, etwa bei Lieferanten, durch Transporte, Dienstreisen, Pendeln, Mieter und die Nutzung der verkauften Produkte."
        keywords:
          en: [energy outside the organization, upstream energy, downstream energy, use phase, third-party transport, tenant energy]
          de: [Energieverbrauch außerhalb, vorgelagert, nachgelagert, Nutzungsphase, Transporte, Dienstreisen]
      - code: "302-3"
        title: {en: "Energy intensity", de: "Energieintensität"}
        description:
          en: "Energy consumption divided by a measure of activity, such as kWh per square metre, tonne of product, employee or unit of revenue, and its trend over the years."
          de: "Der Energieverbrauch im Verhältnis zu einer Bezugsgröße, etwa kWh je Quadratmeter, je Tonne Produkt, je Mitarbeitenden oder je Euro Umsatz, und seine Entwicklung über die Jahre."
        keywords:
          en: [energy intensity, specific energy consumption, kWh per, GJ per, per square metre, per unit produced]
          de: [Energieintensität, spezifischer Energieverbrauch, kWh pro, MWh je, pro Quadratmeter, Energiekennzahl]
      - code: "302-4"
        title: {en: "Reduction of energy consumption", de: "Verringerung des Energieverbrauchs"}
        description:
          en: "Energy saved through efficiency and conservation measures, such as LED lighting, heat recovery, equipment upgrades and process changes, in kWh or percent compared with a base year."
          de: "Die Energie, die durch Maßnahmen wie LED-Beleuchtung, Wärmerückgewinnung, neue Anlagen und bessere Prozesse eingespart wurde, in kWh oder in Prozent im Vergleich zu einem Basisjahr."
        keywords:
          en: [energy savings, energy efficiency, LED lighting, reduced energy consumption, retrofit, heat recovery]
          de: [Energieeinsparung, Energieeffizienz, LED-Beleuchtung, eingespart, Sanierung, Wärmerückgewinnung]
      - code: "302-5"
        title: {en: "Reductions in energy requirements of products and services", de: "Senkung des Energiebedarfs für Produkte und Dienstleistungen"}
        description:
          en: "How much less energy or fuel the company's products and services need in use than earlier models or a standard, and the savings that customers gain."
          de: "Wie viel weniger Energie oder Kraftstoff die Produkte und Dienstleistungen im Gebrauch benötigen als frühere Modelle oder ein Standard und welche Einsparungen die Kunden dadurch erzielen."
        keywords:
          en: [energy-efficient products, fuel efficiency, previous generation, customer energy savings, power consumption, ENERGY STAR]
          de: [energieeffiziente Produkte, Energiebedarf, Vorgängermodell, Kraftstoffverbrauch, Effizienzklasse, Einsparung beim Kunden]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Water and effluents", de: "Wasser und Abwasser"}
    edition: "GRI 303 (2018)"
    requirements:
      - code: "303-1"
        title: {en: "Interactions with water as a shared resource", de: "Wasser als gemeinsam genutzte Ressource"}
        description:
          en: "Where and for what the company uses water, how it assesses water risks and stressed basins, works with local users and suppliers, and sets goals for saving water."
          de: "Wo und wofür das Unternehmen Wasser nutzt, wie es Wasserrisiken und Gebiete mit Wasserstress bewertet, mit Anliegern und Lieferanten zusammenarbeitet und sich Ziele zum Wassersparen setzt."
        keywords:
          en: [water stewardship, water risk, water management, watershed, Aqueduct, water scarcity]
          de: [Wassermanagement, Wasserrisiken, Wasserknappheit, Einzugsgebiet, Wasserstress, Ressource Wasser]
      - code: "303-2"
        title: {en: "Management of water discharge-related impacts", de: "Umgang mit den Auswirkungen der Wasserrückführung"}
        description:
          en: "The quality standards and permit limits that wastewater must meet before discharge, how effluent is treated and monitored, and how the receiving water body is taken into account."
          de: "Die Qualitätsstandards und Grenzwerte, die das Abwasser vor der Einleitung einhalten muss, wie es behandelt und überwacht wird und wie der Zustand der Gewässer berücksichtigt wird."
        keywords:
          en: [wastewater treatment, effluent quality, discharge limits, discharge permit, treatment plant, effluent standards]
          de: [Abwasserbehandlung, Grenzwerte, Kläranlage, Abwasserqualität, Einleitgenehmigung, Vorbehandlung]
      - code: "303-3"
        title: {en: "Water withdrawal", de: "Wasserentnahme"}
        description:
          en: "The volume of water withdrawn in cubic metres or megalitres by source, such as surface water, groundwater, seawater and municipal supply, and the part from water-stressed areas."
          de: "Die Menge des entnommenen Wassers in Kubikmetern oder Megalitern nach Quelle, etwa Oberflächenwasser, Grundwasser, Meerwasser und öffentliche Versorgung, und der Anteil aus Gebieten mit Wasserstress."
        keywords:
          en: [water withdrawal, groundwater, surface water, municipal water, third-party water, megalitres, m3]
          de: [Wasserentnahme, Grundwasser, Oberflächenwasser, Trinkwasser, Wasserbezug, Frischwasser]
      - code: "303-4"
        title: {en: "Water discharge", de: "Wasserrückführung"}
        description:
          en: "The volume of wastewater discharged by destination, such as rivers, the sea or public sewers, its level of treatment, pollutant loads and any breaches of discharge limits."
          de: "Die Menge des eingeleiteten Abwassers nach Ziel, etwa Flüsse, Meer oder öffentliche Kanalisation, der Grad der Behandlung, die Frachten an Schadstoffen und mögliche Überschreitungen von Grenzwerten."
        keywords:
          en: [water discharge, wastewater volume, discharged, sewer, effluent, COD]
          de: [Abwassermenge, Wasserrückführung, Einleitung, Kanalisation, CSB, Abwasseraufkommen]
      - code: "303-5"
        title: {en: "Water consumption", de: "Wasserverbrauch"}
        description:
          en: "Total water consumed in cubic metres or megalitres, meaning water withdrawn and not returned, the share in areas of water stress, and the change from earlier years."
          de: "Der gesamte Wasserverbrauch in Kubikmetern oder Megalitern, also entnommenes und nicht zurückgeführtes Wasser, der Anteil in Gebieten mit Wasserstress und die Veränderung gegenüber den Vorjahren."
        keywords:
          en: [water consumption, water consumed, water use, cubic metres, water intensity, evaporation]
          de: [Wasserverbrauch, Kubikmeter, verbrauchtes Wasser, Wasserintensität, Verdunstung, Gesamtwasserverbrauch]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Biodiversity", de: "Biodiversität"}
    edition: "GRI 304 (2016)"
    requirements:
      - code: "304-1"
        title: {en: "Sites in or near protected areas", de: "Standorte in oder nahe Schutzgebieten"}
        description:
          en: "Sites that the company owns, leases or manages in or next to protected areas or places of high biodiversity value, with their location, size and protection status."
          de: "Die eigenen, gemieteten oder verwalteten Standorte in oder neben Schutzgebieten oder Gebieten mit hohem Wert für die Biodiversität, mit ihrer Lage, ihrer Größe und dem Schutzstatus."
        keywords:
          en: [protected areas, adjacent to, high biodiversity value, Natura 2000, Ramsar, nature reserve]
          de: [Schutzgebiete, angrenzend, Naturschutzgebiet, Natura 2000, FFH-Gebiet, Standorte]
      - code: "304-2"
        title: {en: "Significant impacts on biodiversity", de: "Erhebliche Auswirkungen auf die Biodiversität"}
        description:
          en: "How operations, products and sourcing affect species and ecosystems, through land conversion, deforestation, construction, pollution or invasive species, and how large and lasting those impacts are."
          de: "Wie Betrieb, Produkte und Beschaffung auf Arten und Ökosysteme wirken, durch Flächenverbrauch, Entwaldung, Bauten, Verschmutzung oder invasive Arten, und wie groß und dauerhaft diese Folgen sind."
        keywords:
          en: [impacts on biodiversity, habitat loss, deforestation, ecosystems, land use, invasive species]
          de: [Auswirkungen auf Biodiversität, Artenvielfalt, Entwaldung, Ökosysteme, Flächenverbrauch, Eingriffe]
      - code: "304-3"
        title: {en: "Habitats protected or restored", de: "Geschützte oder renaturierte Lebensräume"}
        description:
          en: "The size, location and condition of habitats that the company protects or restores, such as replanted forests, wetlands and rehabilitated land, and the conservation partners it works with."
          de: "Die Größe, die Lage und der Zustand der Lebensräume, die das Unternehmen schützt oder renaturiert, etwa Wälder, Moore und rekultivierte Flächen, und die Partner im Naturschutz."
        keywords:
          en: [habitat restoration, hectares restored, reforestation, rehabilitation, conservation, wetlands]
          de: [Renaturierung, Rekultivierung, Aufforstung, Lebensräume, Hektar, Biotope]
      - code: "304-4"
        title: {en: "Red List species in areas affected by operations", de: "Arten der Roten Liste in betroffenen Gebieten"}
        description:
          en: "The number of threatened species on the IUCN Red List or national lists that live in areas affected by operations, from critically endangered to of least concern."
          de: "Die Zahl der bedrohten Arten auf der Roten Liste der IUCN oder auf nationalen Listen, die in den vom Betrieb betroffenen Gebieten leben, nach Grad der Gefährdung."
        keywords:
          en: [IUCN Red List, endangered species, threatened, vulnerable, critically endangered, protected species]
          de: [Rote Liste, gefährdete Arten, bedroht, IUCN, Artenschutz, geschützte Arten]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Emissions", de: "Emissionen"}
    edition: "GRI 305 (2016)"
    requirements:
      - code: "305-1"
        title: {en: "Direct (Scope 1) GHG emissions", de: "Direkte THG-Emissionen (Scope 1)"}
        description:
          en: "Gross direct Scope 1 greenhouse gas emissions in tonnes of CO2 equivalent from fuel combustion, company vehicles, processes and refrigerant leaks, with base year, emission factors and method."
          de: "Die direkten Treibhausgasemissionen (Scope 1) in Tonnen CO2-Äquivalent aus der Verbrennung in eigenen Anlagen, dem Fuhrpark, Prozessen und Kältemitteln, mit Basisjahr, Emissionsfaktoren und der Methode."
        keywords:
          en: [scope 1, direct emissions, tCO2e, GHG emissions, stationary combustion, fugitive, company vehicles]
          de: [Scope 1, direkte Emissionen, CO2e, THG-Emissionen, Verbrennung, Kältemittel, Fuhrpark]
      - code: "305-2"
        title: {en: "Energy indirect (Scope 2) GHG emissions", de: "Indirekte energiebedingte THG-Emissionen (Scope 2)"}
        description:
          en: "Indirect Scope 2 greenhouse gas emissions in tonnes of CO2 equivalent from purchased electricity, heating, cooling and steam, location-based and market-based, with the grid emission factors used."
          de: "Die indirekten Treibhausgasemissionen (Scope 2) in Tonnen CO2-Äquivalent aus eingekauftem Strom, Fernwärme, Kälte und Dampf, standortbasiert und marktbasiert, mit den verwendeten Emissionsfaktoren für den Strommix."
        keywords:
          en: [scope 2, market-based, location-based, purchased electricity, indirect emissions, tCO2e]
          de: [Scope 2, marktbasiert, standortbasiert, eingekaufter Strom, indirekte Emissionen, CO2e]
      - code: "305-3"
        title: {en: "Other indirect (Scope 3) GHG emissions", de: "Sonstige indirekte THG-Emissionen (Scope 3)"}
        description:
          en: "Scope 3 greenhouse gas emissions in the value chain in tonnes of CO2 equivalent, by category, such as purchased goods, transport, business travel, commuting and use of sold products."
          de: "Die Treibhausgasemissionen der Wertschöpfungskette (Scope 3) in Tonnen CO2-Äquivalent nach Kategorien, etwa eingekaufte Waren, Transporte, Geschäftsreisen, das Pendeln der Mitarbeitenden und die Nutzung verkaufter Produkte."
        keywords:
          en: [scope 3, other indirect emissions, business travel, purchased goods, use of sold products, commuting, value chain emissions]
          de: [Scope 3, Geschäftsreisen, eingekaufte Waren, Nutzung verkaufter Produkte, Pendeln, vorgelagerte Emissionen]
      - code: "305-4"
        title: {en: "GHG emissions intensity", de: "Intensität der THG-Emissionen"}
        description:
          en: "Greenhouse gas emissions divided by a measure of activity, such as tonnes of CO2e per unit of revenue, product, square metre or employee, and the scopes included."
          de: "Die Treibhausgasemissionen im Verhältnis zu einer Bezugsgröße, etwa Tonnen CO2e je Euro Umsatz, je Produkt, je Quadratmeter oder je Mitarbeitenden, und die dabei einbezogenen Scopes."
        keywords:
          en: [emissions intensity, carbon intensity, GHG intensity, CO2e per, specific emissions, per revenue]
          de: [Emissionsintensität, CO2-Intensität, THG-Intensität, spezifische Emissionen, CO2 pro, je Umsatz]
      - code: "305-5"
        title: {en: "Reduction of GHG emissions", de: "Senkung der THG-Emissionen"}
        description:
          en: "Greenhouse gas emissions cut by the company's own initiatives, such as efficiency, fuel switching and renewable electricity, in tonnes of CO2e or percent against a base year."
          de: "Die Treibhausgasemissionen, die durch eigene Maßnahmen wie Effizienz, den Wechsel von Brennstoffen und Ökostrom gesenkt wurden, in Tonnen CO2e oder in Prozent gegenüber einem Basisjahr."
        keywords:
          en: [emissions reduction, reduced emissions, CO2 savings, avoided, baseline, decarbonization]
          de: [Emissionsminderung, CO2-Einsparung, reduziert, vermieden, Basisjahr, Dekarbonisierung]
      - code: "305-6"
        title: {en: "Emissions of ozone-depleting substances", de: "Emissionen Ozon abbauender Substanzen"}
        description:
          en: "The amount of ozone-depleting substances, such as CFC and HCFC refrigerants or halons, that was produced, imported, exported or released, in tonnes of CFC-11 equivalent."
          de: "Die Menge der Stoffe, die die Ozonschicht abbauen, etwa FCKW und HFCKW in Kältemitteln oder Halone, die hergestellt, eingeführt, ausgeführt oder freigesetzt wurde, in FCKW-11-Äquivalent."
        keywords:
          en: [ozone-depleting, ODS, CFC-11, HCFC, R-22, Montreal Protocol]
          de: [ozonabbauend, Ozonschicht, FCKW, HFCKW, Halone, Montrealer Protokoll]
      - code: "305-7"
        title: {en: "NOx, SOx and other significant air emissions", de: "Stickstoffoxide, Schwefeloxide und andere Luftemissionen"}
        description:
          en: "Air pollutants released in tonnes or kilograms: nitrogen oxides, sulphur oxides, volatile organic compounds, particulate matter and hazardous air pollutants, and how they were measured or calculated."
          de: "Die ausgestoßenen Luftschadstoffe in Tonnen oder Kilogramm: Stickoxide, Schwefeloxide, flüchtige organische Verbindungen, Staub und andere gefährliche Stoffe, und wie die Mengen gemessen oder berechnet wurden."
        keywords:
          en: [NOx, SOx, VOC, particulate matter, air emissions, SO2, dust]
          de: [NOx, Stickoxide, Schwefeldioxid, VOC, Feinstaub, Luftschadstoffe]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Waste", de: "Abfall"}
    edition: "GRI 306 (2020)"
    requirements:
      - code: "306-1"
        title: {en: "Waste generation and significant waste-related impacts", de: "Anfallender Abfall und erhebliche abfallbezogene Auswirkungen"}
        description:
          en: "Which inputs, activities and products give rise to waste in the company's own operations and its value chain, the main waste streams and their impacts on the environment."
          de: "Durch welche Stoffe, Tätigkeiten und Produkte im eigenen Betrieb und in der Wertschöpfungskette Abfall entsteht, welches die wichtigsten Abfallströme sind und wie sie die Umwelt belasten."
        keywords:
          en: [waste streams, sources of waste, waste-related impacts, production waste, packaging waste, waste arises]
          de: [Abfallströme, Abfallarten, Abfälle entstehen, Produktionsabfälle, Verpackungsabfall, abfallbezogene Auswirkungen]
      - code: "306-2"
        title: {en: "Management of significant waste-related impacts", de: "Management erheblicher abfallbezogener Auswirkungen"}
        description:
          en: "Measures to prevent waste and keep materials in circulation, such as reduction, reuse and sorting, the oversight of waste contractors, and how waste data is collected and monitored."
          de: "Die Maßnahmen, um Abfall zu vermeiden und Stoffe im Kreislauf zu halten, etwa Wiederverwendung und Trennung, die Kontrolle der Entsorger und die Erfassung der Daten zum Abfall."
        keywords:
          en: [waste management, waste reduction, circular economy, waste prevention, segregation, waste contractors]
          de: [Abfallmanagement, Abfallvermeidung, Kreislaufwirtschaft, Abfalltrennung, Entsorgungsfachbetrieb, Abfallkonzept]
      - code: "306-3"
        title: {en: "Waste generated", de: "Angefallener Abfall"}
        description:
          en: "The total weight of waste generated in tonnes, split into hazardous and non-hazardous waste and by type, such as paper, plastic, metal and food, compared with earlier years."
          de: "Das gesamte Abfallaufkommen in Tonnen, aufgeteilt in gefährliche und nicht gefährliche Abfälle und nach Arten wie Papier, Kunststoff, Metall und Restmüll, im Vergleich zu den Vorjahren."
        keywords:
          en: [waste generated, total waste, hazardous waste, non-hazardous waste, tonnes, waste by type]
          de: [Abfallaufkommen, Abfallmenge, gefährliche Abfälle, nicht gefährliche Abfälle, Tonnen, Gesamtabfall]
      - code: "306-4"
        title: {en: "Waste diverted from disposal", de: "Von Entsorgung umgeleiteter Abfall"}
        description:
          en: "Tonnes of hazardous and non-hazardous waste kept from disposal through reuse, recycling, composting or other recovery, on site or off site, and the recycling or diversion rate."
          de: "Die Tonnen an gefährlichem und nicht gefährlichem Abfall, die wiederverwendet, recycelt, kompostiert oder anders verwertet wurden, vor Ort oder bei Dritten, und die erreichte Recyclingquote."
        keywords:
          en: [waste diverted, waste recycled, recycling rate, recovery, composted, diversion rate]
          de: [Abfälle zur Verwertung, Recyclingquote, Verwertungsquote, Wiederverwendung, stofflich verwertet, Kompostierung]
      - code: "306-5"
        title: {en: "Waste directed to disposal", de: "Zur Entsorgung weitergeleiteter Abfall"}
        description:
          en: "Tonnes of hazardous and non-hazardous waste sent to landfill, to incineration with or without energy recovery, or to other forms of disposal, on site or off site."
          de: "Die Tonnen an gefährlichem und nicht gefährlichem Abfall, die deponiert, mit oder ohne Rückgewinnung von Energie verbrannt oder anders beseitigt wurden, vor Ort oder bei Dritten."
        keywords:
          en: [landfill, incineration, directed to disposal, waste disposed, energy recovery, disposal method]
          de: [Abfälle zur Beseitigung, Deponie, Verbrennung, Deponierung, thermische Verwertung, beseitigt]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Environmental compliance", de: "Umwelt-Compliance"}
    edition: "GRI 307 (2016, withdrawn)"
    requirements:
      - code: "307-1"
        title: {en: "Non-compliance with environmental laws and regulations", de: "Nichteinhaltung von Umweltschutzgesetzen und -verordnungen"}
        description:
          en: "Fines, penalties and other sanctions for breaking environmental laws, regulations or permits, with the number of cases and amounts, or a statement that there were no violations."
          de: "Bußgelder und andere Sanktionen wegen Verstößen gegen Umweltgesetze, Vorschriften oder Genehmigungen, mit der Zahl der Fälle und den Beträgen, oder die Aussage, dass es keine gab."
        keywords:
          en: [environmental fines, environmental laws, non-compliance, notices of violation, environmental penalties, environmental compliance]
          de: [Umweltverstöße, Umweltgesetze, Bußgelder, Umweltauflagen, Umweltvorschriften, Sanktionen]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Supplier environmental assessment", de: "Umweltbewertung der Lieferanten"}
    edition: "GRI 308 (2016)"
    requirements:
      - code: "308-1"
        title: {en: "New suppliers screened using environmental criteria", de: "Anhand von Umweltkriterien überprüfte neue Lieferanten"}
        description:
          en: "The percentage of new suppliers screened against environmental criteria during selection and onboarding, for example by questionnaire, environmental certification or acceptance of the supplier code of conduct."
          de: "Der Anteil der neuen Lieferanten, die bei Auswahl und Aufnahme anhand von Umweltkriterien geprüft wurden, etwa durch eine Selbstauskunft, ein Zertifikat oder die Anerkennung des Lieferantenkodex."
        keywords:
          en: [new suppliers, environmental criteria, supplier screening, supplier selection, prequalification, green procurement]
          de: [neue Lieferanten, Umweltkriterien, Lieferantenauswahl, Selbstauskunft, Lieferantenkodex, Präqualifizierung]
      - code: "308-2"
        title: {en: "Negative environmental impacts in the supply chain", de: "Negative Umweltauswirkungen in der Lieferkette"}
        description:
          en: "The number of suppliers assessed or audited for environmental impacts, the problems found, and the share with which improvements were agreed or the business relationship was ended."
          de: "Die Zahl der Lieferanten, die auf Umweltauswirkungen bewertet oder auditiert wurden, die gefundenen Mängel und der Anteil, mit dem Verbesserungen vereinbart oder die Zusammenarbeit beendet wurde."
        keywords:
          en: [supplier audits, environmental impacts, suppliers assessed, corrective action plan, EcoVadis, high-risk suppliers]
          de: [Lieferantenaudits, Umweltauswirkungen, Lieferantenbewertung, Korrekturmaßnahmen, EcoVadis, Umweltrisiken Lieferkette]
  - category: {en: Social, de: Soziales}
    topic: {en: "Employment", de: "Beschäftigung"}
    edition: "GRI 401 (2016)"
    requirements:
      - code: "401-1"
        title: {en: "New employee hires and employee turnover", de: "Neu eingestellte Angestellte und Fluktuation"}
        description:
          en: "The number and rate of new hires and of employees who left during the year, voluntary and total turnover, broken down by age group, gender and region."
          de: "Die Zahl und die Quote der Neueinstellungen und der Austritte im Jahr, die freiwillige und die gesamte Fluktuation, aufgeteilt nach Altersgruppe, nach Geschlecht und nach Region."
        keywords:
          en: [new hires, employee turnover, turnover rate, attrition, leavers, hiring rate]
          de: [Neueinstellungen, Fluktuation, Fluktuationsquote, Austritte, Eintritte, Eigenkündigungen]
      - code: "401-2"
        title: {en: "Benefits provided to full-time employees", de: "Betriebliche Leistungen für Vollzeitbeschäftigte"}
        description:
          en: "Employee benefits such as life and health insurance, disability cover, paid leave, retirement plans and share ownership, and whether part-time and temporary staff also receive them."
          de: "Die betrieblichen Leistungen wie Lebens- und Krankenversicherung, Schutz bei Invalidität, Sonderurlaub, Altersvorsorge und Mitarbeiteraktien und ob auch Beschäftigte in Teilzeit oder mit Befristung sie erhalten."
        keywords:
          en: [employee benefits, life insurance, health insurance, disability coverage, retirement, stock purchase]
          de: [Zusatzleistungen, Sozialleistungen, betriebliche Altersvorsorge, Mitarbeiteraktien, Unfallversicherung, Benefits]
      - code: "401-3"
        title: {en: "Parental leave", de: "Elternzeit"}
        description:
          en: "How many women and men were entitled to parental leave and took it, how many returned to work, and how many were still employed twelve months later."
          de: "Wie viele Frauen und Männer Anspruch auf Elternzeit hatten und sie genommen haben, wie viele danach zurückkehrten und wie viele zwölf Monate später noch beschäftigt waren."
        keywords:
          en: [parental leave, maternity leave, paternity leave, returned to work, return rate, entitled]
          de: [Elternzeit, Mutterschutz, Rückkehrquote, Wiedereinstieg, Väter, Karenz]
  - category: {en: Social, de: Soziales}
    topic: {en: "Labor/management relations", de: "Arbeitnehmer-Arbeitgeber-Verhältnis"}
    edition: "GRI 402 (2016)"
    requirements:
      - code: "402-1"
        title: {en: "Minimum notice periods regarding operational changes", de: "Mindestmitteilungsfristen für betriebliche Veränderungen"}
        description:
          en: "How many weeks ahead employees and their representatives are informed and consulted about restructuring, closures or other major operational changes, and whether collective agreements set that period."
          de: "Wie viele Wochen im Voraus die Beschäftigten und der Betriebsrat über Umstrukturierungen, Schließungen oder andere große Veränderungen informiert werden und ob Tarifverträge diese Frist regeln."
        keywords:
          en: [notice period, operational changes, restructuring, weeks notice, consultation, works council]
          de: [Mitteilungsfristen, betriebliche Veränderungen, Umstrukturierung, rechtzeitig informiert, Betriebsrat, Sozialplan]
  - category: {en: Social, de: Soziales}
    topic: {en: "Occupational health and safety", de: "Sicherheit und Gesundheit am Arbeitsplatz"}
    edition: "GRI 403 (2018)"
    requirements:
      - code: "403-1"
        title: {en: "Occupational health and safety management system", de: "Managementsystem für Sicherheit und Gesundheit am Arbeitsplatz"}
        description:
          en: "The occupational health and safety management system and policy, the laws and standards such as ISO 45001 it follows, and the workers, activities and sites it applies to."
          de: "Das Managementsystem für Arbeitssicherheit und Gesundheitsschutz, die Gesetze und Normen wie ISO 45001, denen es folgt, und die Beschäftigten, Tätigkeiten und Standorte, für die es gilt."
        keywords:
          en: [safety management system, ISO 45001, OHSAS 18001, health and safety policy, HSE, OHS]
          de: [Arbeitsschutzmanagementsystem, ISO 45001, OHSAS 18001, Arbeitsschutzpolitik, Arbeitssicherheit, Gesundheitsschutz]
      - code: "403-2"
        title: {en: "Hazard identification, risk assessment and incident investigation", de: "Gefahrenidentifizierung, Risikobewertung und Untersuchung von Vorfällen"}
        description:
          en: "How workplace hazards are identified and their risks assessed and controlled, how workers report near misses or stop unsafe work, and how incidents are investigated for root causes."
          de: "Wie Gefahren am Arbeitsplatz erkannt, beurteilt und beseitigt werden, wie Beschäftigte Beinaheunfälle melden oder unsichere Arbeit abbrechen können und wie die Ursachen von Unfällen untersucht werden."
        keywords:
          en: [hazard identification, risk assessment, incident investigation, near miss, root cause, stop work]
          de: [Gefährdungsbeurteilung, Unfallanalyse, Beinaheunfälle, Gefahren, Begehungen, Unfallursachen]
      - code: "403-3"
        title: {en: "Occupational health services", de: "Arbeitsmedizinische Dienste"}
        description:
          en: "Company doctors, on-site clinics and other occupational health services that detect and reduce work-related health risks through medical examinations and ergonomic advice, and how workers access them."
          de: "Betriebsärzte, Ambulanzen und andere arbeitsmedizinische Dienste, die mit Vorsorge und ergonomischer Beratung arbeitsbedingte Risiken für die Gesundheit erkennen und mindern, und wie die Beschäftigten sie erreichen."
        keywords:
          en: [occupational health services, company doctor, medical examinations, health surveillance, occupational physician, on-site clinic]
          de: [Betriebsarzt, arbeitsmedizinische Vorsorge, Werksarzt, betriebsärztlicher Dienst, Untersuchungen, Arbeitsmedizin]
      - code: "403-4"
        title: {en: "Worker participation in occupational health and safety", de: "Mitarbeiterbeteiligung an Arbeitssicherheit und Gesundheitsschutz"}
        description:
          en: "How workers are consulted and informed on health and safety, including joint committees of management and workers, safety representatives, their responsibilities and how often they meet."
          de: "Wie die Beschäftigten beim Arbeitsschutz beteiligt und informiert werden, etwa über gemeinsame Ausschüsse von Leitung und Belegschaft und über Sicherheitsbeauftragte, mit deren Aufgaben und regelmäßigen Sitzungen."
        keywords:
          en: [safety committee, worker participation, safety representatives, joint committee, consultation, safety meetings]
          de: [Arbeitsschutzausschuss, Sicherheitsbeauftragte, Beteiligung, Betriebsrat, Arbeitssicherheitsausschuss, Konsultation]
      - code: "403-5"
        title: {en: "Worker training on occupational health and safety", de: "Mitarbeiterschulungen zu Arbeitssicherheit und Gesundheitsschutz"}
        description:
          en: "Health and safety training for employees and contractors, from general induction, first aid and fire drills to courses on specific hazards, with hours and numbers of participants."
          de: "Die Schulungen zum Arbeitsschutz für Beschäftigte und Fremdfirmen, von der Unterweisung über Erste Hilfe und Brandschutz bis zu Kursen über besondere Gefahren, mit Stunden und Teilnehmerzahl."
        keywords:
          en: [safety training, first aid, safety induction, drills, toolbox talks, safety awareness]
          de: [Sicherheitsunterweisung, Arbeitsschutzschulung, Ersthelfer, Brandschutzübung, Unterweisungen, Sicherheitstraining]
      - code: "403-6"
        title: {en: "Promotion of worker health", de: "Förderung der Gesundheit der Mitarbeitenden"}
        description:
          en: "Access to healthcare beyond work and voluntary wellbeing programmes, such as health checks, vaccinations, fitness, nutrition, help to stop smoking, and counselling for stress and mental health."
          de: "Der Zugang zu medizinischer Versorgung und freiwillige Angebote zur Gesundheitsförderung, etwa Check-ups, Impfungen, Sport, Ernährung, Suchtprävention und die Beratung bei Stress und bei psychischen Belastungen."
        keywords:
          en: [wellbeing, wellness, mental health, employee assistance program, vaccination, fitness, health promotion]
          de: [Gesundheitsförderung, Gesundheitsmanagement, psychische Gesundheit, Grippeschutzimpfung, Betriebssport, Gesundheitstage]
      - code: "403-7"
        title: {en: "Health and safety impacts linked by business relationships", de: "Arbeitsschutz in Geschäftsbeziehungen"}
        description:
          en: "How the company prevents or reduces health and safety risks for people whose work it does not control, such as the workers of suppliers, contractors and customers."
          de: "Wie das Unternehmen Risiken für die Sicherheit und Gesundheit von Menschen mindert, deren Arbeit es nicht selbst steuert, etwa der Beschäftigten von Lieferanten, Fremdfirmen und Kunden."
        keywords:
          en: [contractor safety, supplier safety, safety requirements, business relationships, subcontractors, safe handling]
          de: [Fremdfirmen, Kontraktoren, Sicherheitsanforderungen, Geschäftsbeziehungen, Nachunternehmer, Arbeitsschutz bei Lieferanten]
      - code: "403-8"
        title: {en: "Workers covered by a health and safety management system", de: "Vom Arbeitsschutzmanagementsystem abgedeckte Mitarbeitende"}
        description:
          en: "The number and percentage of employees and other workers covered by a health and safety management system, and the share at internally audited or externally certified sites."
          de: "Die Zahl und der Anteil der Beschäftigten und anderen Arbeitskräfte, für die ein Managementsystem zum Arbeitsschutz gilt, und der Anteil an intern geprüften oder extern zertifizierten Standorten."
        keywords:
          en: [workers covered, certified sites, ISO 45001 certified, coverage, externally audited, percentage of workers]
          de: [Abdeckungsgrad, zertifizierte Standorte, ISO 45001, abgedeckt, auditiert, Anteil der Mitarbeitenden]
      - code: "403-9"
        title: {en: "Work-related injuries", de: "Arbeitsbedingte Verletzungen"}
        description:
          en: "The number and rate of work-related fatalities, serious and recordable injuries and lost-time accidents among employees and contractors, the hours worked and the main types of injury."
          de: "Die Zahl und die Quote der tödlichen, schweren und meldepflichtigen Arbeitsunfälle von Beschäftigten und Fremdfirmen, die Ausfalltage, die geleisteten Stunden und die häufigsten Arten von Verletzungen."
        keywords:
          en: [injury rate, fatalities, lost time, LTIFR, TRIR, recordable injuries, accidents, hours worked]
          de: [Arbeitsunfälle, Unfallhäufigkeit, Todesfälle, Ausfalltage, LTIFR, meldepflichtig, Unfallquote]
      - code: "403-10"
        title: {en: "Work-related ill health", de: "Arbeitsbedingte Erkrankungen"}
        description:
          en: "Cases of occupational disease and deaths from them among employees and other workers, the main types, such as musculoskeletal disorders or hearing loss, and the hazards behind them."
          de: "Die Fälle von Berufskrankheiten und dadurch bedingte Todesfälle bei Beschäftigten und anderen Arbeitskräften, die häufigsten Arten wie Rückenleiden oder Schwerhörigkeit und die Gefahren, die sie verursachen."
        keywords:
          en: [occupational disease, work-related ill health, occupational illness, musculoskeletal, hearing loss, exposure]
          de: [Berufskrankheiten, arbeitsbedingte Erkrankungen, Muskel-Skelett, Lärmschwerhörigkeit, Krankenquote, Exposition]
  - category: {en: Social, de: Soziales}
    topic: {en: "Training and education", de: "Aus- und Weiterbildung"}
    edition: "GRI 404 (2016)"
    requirements:
      - code: "404-1"
        title: {en: "Average hours of training per employee", de: "Durchschnittliche Weiterbildungsstunden pro Angestellten"}
        description:
          en: "The average number of training hours or days per employee in the year, broken down by gender and employee category, often with the total hours of training delivered."
          de: "Die durchschnittliche Zahl der Stunden oder Tage für Aus- und Weiterbildung je Mitarbeitenden im Jahr, nach Geschlecht und Kategorie, oft mit der Summe aller Schulungsstunden."
        keywords:
          en: [training hours, average hours, hours per employee, training days, learning hours, employee category]
          de: [Weiterbildungsstunden, Schulungsstunden, Stunden pro Mitarbeiter, Weiterbildungstage, durchschnittlich, Trainingsstunden]
      - code: "404-2"
        title: {en: "Skills and transition assistance programs", de: "Programme zur Kompetenzentwicklung und Übergangshilfe"}
        description:
          en: "Programmes that build employees' skills, such as leadership development, courses, mentoring and tuition support, and help for those who retire or lose their job, such as outplacement."
          de: "Programme, mit denen Mitarbeitende ihre Fähigkeiten ausbauen, etwa Führungskräfteentwicklung, Kurse, Mentoring und Studienförderung, sowie Hilfen beim Übergang in den Ruhestand oder in eine neue Stelle."
        keywords:
          en: [leadership development, upskilling, training programs, mentoring, academy, talent development, outplacement]
          de: [Personalentwicklung, Weiterbildungsprogramme, Führungskräfteentwicklung, Qualifizierung, Mentoring, lebenslanges Lernen]
      - code: "404-3"
        title: {en: "Regular performance and career development reviews", de: "Regelmäßige Beurteilung von Leistung und beruflicher Entwicklung"}
        description:
          en: "The percentage of employees who received a regular performance appraisal and career development review during the year, by gender and employee category, and how those reviews work."
          de: "Der Anteil der Beschäftigten, die im Jahr eine regelmäßige Beurteilung ihrer Leistung und ein Gespräch über ihre berufliche Entwicklung erhalten haben, nach Geschlecht und Kategorie."
        keywords:
          en: [performance review, appraisal, career development review, performance evaluation, feedback, development plan]
          de: [Mitarbeitergespräch, Leistungsbeurteilung, Entwicklungsgespräch, Jahresgespräch, Feedback, Zielvereinbarung]
  - category: {en: Social, de: Soziales}
    topic: {en: "Diversity and equal opportunity", de: "Diversität und Chancengleichheit"}
    edition: "GRI 405 (2016)"
    requirements:
      - code: "405-1"
        title: {en: "Diversity of governance bodies and employees", de: "Diversität in Kontrollorganen und unter Angestellten"}
        description:
          en: "The make-up of the board, management and workforce by gender, by age group and by other indicators such as ethnicity or disability, including the share of women in leadership."
          de: "Die Zusammensetzung von Aufsichtsrat, Vorstand, Führungsebenen und Belegschaft nach Geschlecht, Altersgruppe und weiteren Merkmalen wie Herkunft oder Behinderung, darunter der Anteil der Frauen in Führungspositionen."
        keywords:
          en: [women in management, gender diversity, age group, female, board diversity, ethnicity, under 30]
          de: [Frauenanteil, Altersstruktur, Diversität, Führungspositionen, Altersgruppe, Schwerbehinderte]
      - code: "405-2"
        title: {en: "Ratio of pay of women to men", de: "Verhältnis der Vergütung von Frauen und Männern"}
        description:
          en: "The ratio of women's basic salary and total pay to men's, or the gender pay gap, for each employee category and main location, with equal pay analyses."
          de: "Das Verhältnis des Grundgehalts und der Vergütung von Frauen zu denen von Männern, also die Lohnlücke, je Kategorie und Standort, mit Analysen zur gleichen Bezahlung."
        keywords:
          en: [gender pay gap, equal pay, pay equity, salary ratio, women to men, basic salary]
          de: [Gender Pay Gap, Entgeltgleichheit, Lohngleichheit, gleiche Bezahlung, Gehaltsunterschied, Grundgehalt]
  - category: {en: Social, de: Soziales}
    topic: {en: "Non-discrimination", de: "Nichtdiskriminierung"}
    edition: "GRI 406 (2016)"
    requirements:
      - code: "406-1"
        title: {en: "Incidents of discrimination and corrective actions", de: "Diskriminierungsvorfälle und Abhilfemaßnahmen"}
        description:
          en: "The number of reported incidents of discrimination or harassment, how they were investigated and what corrective action followed, or a statement that no cases were recorded."
          de: "Die Zahl der gemeldeten Fälle von Diskriminierung oder Belästigung, wie sie untersucht wurden und welche Maßnahmen folgten, oder die Aussage, dass keine Fälle bekannt wurden."
        keywords:
          en: [incidents of discrimination, harassment, non-discrimination, cases reported, discrimination complaints, corrective action]
          de: [Diskriminierungsvorfälle, Diskriminierung, Belästigung, AGG, Benachteiligung, gemeldete Fälle]
  - category: {en: Social, de: Soziales}
    topic: {en: "Freedom of association and collective bargaining", de: "Vereinigungsfreiheit und Tarifverhandlungen"}
    edition: "GRI 407 (2016)"
    requirements:
      - code: "407-1"
        title: {en: "Freedom of association at risk in operations and suppliers", de: "Gefährdung der Vereinigungsfreiheit bei Betriebsstätten und Lieferanten"}
        description:
          en: "Operations, suppliers and countries where workers' right to join trade unions and bargain collectively may be at risk, and what the company does to uphold that right."
          de: "Die Standorte, Lieferanten und Länder, in denen das Recht auf Gewerkschaften und Tarifverhandlungen gefährdet sein kann, und was das Unternehmen tut, um dieses Recht zu schützen."
        keywords:
          en: [freedom of association, right to organize, trade unions, collective bargaining, ILO conventions, labor rights]
          de: [Vereinigungsfreiheit, Koalitionsfreiheit, Gewerkschaften, Kollektivverhandlungen, ILO-Kernarbeitsnormen, Versammlungsfreiheit]
  - category: {en: Social, de: Soziales}
    topic: {en: "Child labor", de: "Kinderarbeit"}
    edition: "GRI 408 (2016)"
    requirements:
      - code: "408-1"
        title: {en: "Risk of child labor in operations and suppliers", de: "Risiko von Kinderarbeit bei Betriebsstätten und Lieferanten"}
        description:
          en: "Operations, suppliers and countries with a significant risk of child labor or hazardous work by young people, and measures against it, such as bans, age checks and audits."
          de: "Die Standorte, Lieferanten und Länder mit einem erheblichen Risiko von Kinderarbeit oder gefährlicher Arbeit von Jugendlichen und die Maßnahmen dagegen, etwa Verbote, Altersprüfungen und Audits."
        keywords:
          en: [child labor, child labour, minimum age, young workers, underage, age verification]
          de: [Kinderarbeit, Mindestalter, Jugendliche, Minderjährige, Altersprüfung, Kinderrechte]
  - category: {en: Social, de: Soziales}
    topic: {en: "Forced or compulsory labor", de: "Zwangs- oder Pflichtarbeit"}
    edition: "GRI 409 (2016)"
    requirements:
      - code: "409-1"
        title: {en: "Risk of forced labor in operations and suppliers", de: "Risiko von Zwangsarbeit bei Betriebsstätten und Lieferanten"}
        description:
          en: "Operations, suppliers and countries with a significant risk of forced labor, modern slavery or human trafficking, and measures against it, such as audits and bans on recruitment fees."
          de: "Die Standorte, Lieferanten und Länder mit einem erheblichen Risiko von Zwangsarbeit, moderner Sklaverei oder Menschenhandel und die Maßnahmen dagegen, etwa Audits und das Verbot von Vermittlungsgebühren."
        keywords:
          en: [forced labor, forced labour, modern slavery, human trafficking, compulsory, recruitment fees]
          de: [Zwangsarbeit, Pflichtarbeit, moderne Sklaverei, Menschenhandel, Schuldknechtschaft, Vermittlungsgebühren]
  - category: {en: Social, de: Soziales}
    topic: {en: "Security practices", de: "Sicherheitspraktiken"}
    edition: "GRI 410 (2016)"
    requirements:
      - code: "410-1"
        title: {en: "Security personnel trained in human rights", de: "In Menschenrechten geschultes Sicherheitspersonal"}
        description:
          en: "The percentage of security guards, whether employed directly or through a contractor, who were trained in human rights policies and in the proper use of force."
          de: "Der Anteil der Sicherheitskräfte, ob selbst angestellt oder von einem Dienstleister gestellt, die zu den Menschenrechten und zum angemessenen Einsatz von Gewalt geschult worden sind."
        keywords:
          en: [security personnel, security guards, Voluntary Principles, use of force, security providers, human rights training]
          de: [Sicherheitspersonal, Sicherheitskräfte, Werkschutz, Wachdienst, Sicherheitsdienstleister, Menschenrechtsschulung]
  - category: {en: Social, de: Soziales}
    topic: {en: "Rights of indigenous peoples", de: "Rechte der indigenen Völker"}
    edition: "GRI 411 (2016)"
    requirements:
      - code: "411-1"
        title: {en: "Violations of the rights of indigenous peoples", de: "Verletzungen der Rechte indigener Völker"}
        description:
          en: "The number of incidents in which the rights of indigenous peoples were violated, such as disputes over land or consent, their status and remedy, or that none occurred."
          de: "Die Zahl der Vorfälle, bei denen Rechte indigener Völker verletzt wurden, etwa im Streit um Land oder Zustimmung, ihr Stand und die Abhilfe, oder dass es keine gab."
        keywords:
          en: [indigenous peoples, FPIC, land rights, First Nations, aboriginal, informed consent]
          de: [indigene Völker, FPIC, Landrechte, indigene Gemeinschaften, Ureinwohner, vorherige Zustimmung]
  - category: {en: Social, de: Soziales}
    topic: {en: "Human rights assessment", de: "Prüfung auf Einhaltung der Menschenrechte"}
    edition: "GRI 412 (2016, withdrawn)"
    requirements:
      - code: "412-1"
        title: {en: "Operations subject to human rights reviews", de: "Auf Menschenrechte geprüfte Betriebsstätten"}
        description:
          en: "The number and percentage of the company's own sites that underwent a human rights review, due diligence or impact assessment, by country, and the risks that were found."
          de: "Die Zahl und der Anteil der eigenen Standorte, für die eine Prüfung, Risikoanalyse oder Folgenabschätzung zu den Menschenrechten durchgeführt wurde, nach Ländern, und die gefundenen Risiken."
        keywords:
          en: [human rights assessment, human rights due diligence, impact assessment, salient risks, human rights review, sites assessed]
          de: [Menschenrechtsprüfung, menschenrechtliche Sorgfalt, Risikoanalyse, Folgenabschätzung, Menschenrechtsrisiken, geprüfte Standorte]
      - code: "412-2"
        title: {en: "Employee training on human rights", de: "Schulungen für Angestellte zu Menschenrechten"}
        description:
          en: "The hours of training given on human rights policies and procedures relevant to the business, and the number or percentage of employees who completed it in the year."
          de: "Die Stunden, die für Schulungen zu den Richtlinien und Verfahren für Menschenrechte aufgewendet wurden, und die Zahl oder der Anteil der Mitarbeitenden, die daran teilgenommen haben."
        keywords:
          en: [human rights training, employees trained, modern slavery training, e-learning, awareness, human rights policy]
          de: [Menschenrechtsschulung, Schulung Menschenrechte, geschulte Mitarbeitende, E-Learning, Sensibilisierung, Schulungsstunden]
      - code: "412-3"
        title: {en: "Investment agreements with human rights clauses", de: "Investitionsvereinbarungen mit Menschenrechtsklauseln"}
        description:
          en: "The number and percentage of significant investment agreements and contracts that contain human rights clauses or were screened for human rights risks, and what counts as significant."
          de: "Die Zahl und der Anteil der erheblichen Investitionsvereinbarungen und Verträge, die Klauseln zu Menschenrechten enthalten oder auf solche Risiken geprüft wurden, und was als erheblich gilt."
        keywords:
          en: [human rights clauses, investment agreements, contracts, human rights screening, Equator Principles, project finance]
          de: [Menschenrechtsklauseln, Investitionsvereinbarungen, Verträge, Menschenrechtsaspekte, Ausschlusskriterien, Projektfinanzierung]
  - category: {en: Social, de: Soziales}
    topic: {en: "Local communities", de: "Lokale Gemeinschaften"}
    edition: "GRI 413 (2016)"
    requirements:
      - code: "413-1"
        title: {en: "Local community engagement and development programs", de: "Einbindung lokaler Gemeinschaften und Förderprogramme"}
        description:
          en: "Community engagement, impact assessments and development programmes at the company's sites, such as consultation with residents, volunteering, donations and local projects, and the share of operations that have them."
          de: "Der Dialog mit Anwohnern, Folgenabschätzungen und Förderprogramme an den Standorten, etwa Ehrenamt, Spenden und lokale Projekte, und der Anteil der Standorte, an denen es sie gibt."
        keywords:
          en: [community engagement, local communities, volunteering, community programs, donations, social impact assessment]
          de: [gesellschaftliches Engagement, lokale Gemeinschaften, Ehrenamt, Spenden, Anwohnerdialog, Förderprogramme]
      - code: "413-2"
        title: {en: "Operations with negative impacts on local communities", de: "Tätigkeiten mit negativen Auswirkungen auf lokale Gemeinschaften"}
        description:
          en: "Sites that harm or could harm neighbouring communities, for example through noise, dust, odour, traffic, pollution or resettlement, where they are and how serious the impacts are."
          de: "Die Standorte, die ihre Nachbarschaft belasten oder belasten könnten, etwa durch Lärm, Staub, Geruch, Verkehr, Verschmutzung oder Umsiedlung, ihre Lage und die Schwere dieser Auswirkungen."
        keywords:
          en: [negative impacts on communities, noise, resettlement, community complaints, residents, nuisance]
          de: [Anwohner, Lärm, Umsiedlung, Nachbarschaftsbeschwerden, Geruchsbelästigung, Beeinträchtigungen]
  - category: {en: Social, de: Soziales}
    topic: {en: "Supplier social assessment", de: "Soziale Bewertung der Lieferanten"}
    edition: "GRI 414 (2016)"
    requirements:
      - code: "414-1"
        title: {en: "New suppliers screened using social criteria", de: "Anhand sozialer Kriterien überprüfte neue Lieferanten"}
        description:
          en: "The percentage of new suppliers screened against social criteria, such as human rights, labor standards and safety, during selection and onboarding or by signing the supplier code of conduct."
          de: "Der Anteil der neuen Lieferanten, die bei Auswahl und Aufnahme anhand sozialer Kriterien wie Menschenrechte, Arbeitsstandards und Sicherheit geprüft wurden oder den Kodex für Lieferanten anerkannt haben."
        keywords:
          en: [new suppliers, social criteria, supplier screening, supplier code of conduct, onboarding, labor standards]
          de: [neue Lieferanten, soziale Kriterien, Lieferantenauswahl, Lieferantenkodex, Sozialstandards, Selbstauskunft]
      - code: "414-2"
        title: {en: "Negative social impacts in the supply chain", de: "Negative soziale Auswirkungen in der Lieferkette"}
        description:
          en: "The number of suppliers assessed or audited for social impacts, findings on wages, hours, safety or human rights, and the corrective actions agreed or relationships ended."
          de: "Die Zahl der Lieferanten, die auf soziale Auswirkungen bewertet oder auditiert wurden, die Verstöße bei Löhnen, Arbeitszeit, Sicherheit oder Menschenrechten und die vereinbarten Korrekturen oder Kündigungen."
        keywords:
          en: [social audits, supplier audits, non-conformances, corrective action plans, terminated, working conditions]
          de: [Sozialaudits, Lieferantenaudits, Verstöße, Korrekturmaßnahmen, Geschäftsbeziehung beendet, Arbeitsbedingungen]
  - category: {en: Social, de: Soziales}
    topic: {en: "Public policy", de: "Politische Einflussnahme"}
    edition: "GRI 415 (2016)"
    requirements:
      - code: "415-1"
        title: {en: "Political contributions", de: "Parteispenden"}
        description:
          en: "The value of money and in-kind contributions to political parties, candidates or political action committees, by country and recipient, or a statement that the company makes none."
          de: "Der Wert der Geld- und Sachspenden an Parteien, Politiker oder ihnen nahestehende Organisationen, nach Land und Empfänger, oder die Aussage, dass das Unternehmen keine leistet."
        keywords:
          en: [political contributions, political donations, political parties, PAC, candidates, lobbying]
          de: [Parteispenden, politische Spenden, Parteien, Politiker, Zuwendungen, Lobbying]
  - category: {en: Social, de: Soziales}
    topic: {en: "Customer health and safety", de: "Kundengesundheit und -sicherheit"}
    edition: "GRI 416 (2016)"
    requirements:
      - code: "416-1"
        title: {en: "Health and safety assessment of products and services", de: "Beurteilung der Gesundheit und Sicherheit von Produkten und Dienstleistungen"}
        description:
          en: "How products and services are tested and assessed for their effect on customers' health and safety across the life cycle, and the percentage of product categories covered."
          de: "Wie Produkte und Dienstleistungen über ihren Lebenszyklus auf Folgen für die Gesundheit und Sicherheit der Kunden geprüft werden und welcher Anteil der Produktgruppen davon erfasst ist."
        keywords:
          en: [product safety, customer health and safety, safety testing, quality control, food safety, product stewardship]
          de: [Produktsicherheit, Kundengesundheit, Sicherheitsprüfung, Qualitätssicherung, Lebensmittelsicherheit, Produktverantwortung]
      - code: "416-2"
        title: {en: "Non-compliance concerning product health and safety", de: "Verstöße bei der Gesundheit und Sicherheit von Produkten"}
        description:
          en: "The number of breaches of rules or voluntary codes on the health and safety of products and services, with recalls, fines and warnings, or that there were none."
          de: "Die Zahl der Verstöße gegen Vorschriften oder freiwillige Regeln zur Gesundheit und Sicherheit von Produkten, mit Rückrufen, Bußgeldern und Verwarnungen, oder dass es keine gab."
        keywords:
          en: [product recalls, product safety incidents, non-compliance, warning letters, safety violations, customer safety]
          de: [Rückrufe, Produktrückruf, Verstöße Produktsicherheit, Verwarnungen, Sicherheitsmängel, Bußgelder]
  - category: {en: Social, de: Soziales}
    topic: {en: "Marketing and labeling", de: "Marketing und Kennzeichnung"}
    edition: "GRI 417 (2016)"
    requirements:
      - code: "417-1"
        title: {en: "Requirements for product information and labeling", de: "Anforderungen an Produktinformationen und Kennzeichnung"}
        description:
          en: "The information that labels and product documents must give on origin, ingredients, safe use and disposal, and the share of products to which those procedures apply."
          de: "Die Angaben, die Etiketten und Unterlagen zu Herkunft, Inhaltsstoffen, sicherem Gebrauch und Entsorgung enthalten müssen, und der Anteil der Produkte, für die diese Vorgaben gelten."
        keywords:
          en: [product labeling, labelling, product information, ingredients, safety data sheets, instructions for use]
          de: [Kennzeichnung, Produktinformationen, Inhaltsstoffe, Sicherheitsdatenblätter, Etikett, Gebrauchsanweisung]
      - code: "417-2"
        title: {en: "Non-compliance concerning product information and labeling", de: "Verstöße bei Produktinformationen und Kennzeichnung"}
        description:
          en: "The number of breaches of regulations or voluntary codes on product information and labeling that led to fines or warnings, or a statement that none were identified."
          de: "Die Zahl der Verstöße gegen Vorschriften oder freiwillige Regeln zur Information über Produkte und zu ihrer Kennzeichnung, mit Bußgeldern oder Verwarnungen, oder dass es keine gab."
        keywords:
          en: [labeling violations, mislabeling, non-compliance, product information, labelling incidents, warnings]
          de: [Kennzeichnungsverstöße, Falschkennzeichnung, Verstöße, Produktinformation, Informationspflichten, Beanstandungen]
      - code: "417-3"
        title: {en: "Non-compliance concerning marketing communications", de: "Verstöße bei Marketing und Kommunikation"}
        description:
          en: "The number of breaches of regulations or voluntary codes on advertising, promotion and sponsorship, such as misleading claims, with fines or warnings, or that there were none."
          de: "Die Zahl der Verstöße gegen Vorschriften oder freiwillige Regeln für Werbung, Verkaufsförderung und Sponsoring, etwa irreführende Aussagen, mit Bußgeldern oder Rügen, oder dass es keine gab."
        keywords:
          en: [marketing communications, advertising, misleading, responsible marketing, non-compliance, advertising standards]
          de: [Werbung, Marketing, irreführend, Werberat, Abmahnung, unlauterer Wettbewerb]
  - category: {en: Social, de: Soziales}
    topic: {en: "Customer privacy", de: "Schutz der Kundendaten"}
    edition: "GRI 418 (2016)"
    requirements:
      - code: "418-1"
        title: {en: "Complaints about customer privacy and data losses", de: "Beschwerden zum Schutz und Verlust von Kundendaten"}
        description:
          en: "The number of substantiated complaints from customers or regulators about privacy breaches, and of leaks, thefts or losses of customer data, or a statement that there were none."
          de: "Die Zahl der begründeten Beschwerden von Kunden oder Behörden über Verletzungen des Datenschutzes und der Fälle von Diebstahl oder Verlust von Kundendaten, oder dass es keine gab."
        keywords:
          en: [data breaches, customer privacy, substantiated complaints, data protection, personal data, GDPR]
          de: [Datenschutzverletzungen, Kundendaten, begründete Beschwerden, Datenschutz, Datenverlust, DSGVO]
  - category: {en: Social, de: Soziales}
    topic: {en: "Socioeconomic compliance", de: "Sozioökonomische Compliance"}
    edition: "GRI 419 (2016, withdrawn)"
    requirements:
      - code: "419-1"
        title: {en: "Non-compliance with social and economic laws", de: "Nichteinhaltung von Gesetzen im sozialen und wirtschaftlichen Bereich"}
        description:
          en: "Significant fines and non-monetary sanctions for breaking social or economic laws, such as labor, tax, accounting or consumer rules, or a statement that there were none."
          de: "Erhebliche Bußgelder und andere Sanktionen wegen Verstößen gegen Gesetze im sozialen oder wirtschaftlichen Bereich, etwa im Arbeits-, Steuer- oder Verbraucherrecht, oder dass es keine gab."
        keywords:
          en: [significant fines, non-monetary sanctions, socioeconomic compliance, laws and regulations, penalties, legal proceedings]
          de: [erhebliche Bußgelder, nicht monetäre Sanktionen, Gesetzesverstöße, Geldstrafen, Rechtsverfahren, Nichteinhaltung]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Biodiversity (2024)", de: "Biodiversität (2024)"}
    edition: "GRI 101 (2024)"
    requirements:
      - code: "101-1"
        title: {en: "Policies to halt and reverse biodiversity loss", de: "Richtlinien gegen den Verlust der Biodiversität"}
        description:
          en: "The biodiversity policy and commitments, such as no net loss or no deforestation, how they follow global goals, whether they cover suppliers, and the targets that measure progress."
          de: "Die Richtlinie und die Zusagen zur Biodiversität, etwa kein Nettoverlust oder keine Entwaldung, ihr Bezug zu den globalen Zielen, ihre Geltung für Lieferanten und die eigenen Ziele."
        keywords:
          en: [biodiversity policy, no net loss, nature positive, Kunming-Montreal, no deforestation, biodiversity commitment]
          de: [Biodiversitätsrichtlinie, Nettoverlust, naturpositiv, Kunming-Montreal, entwaldungsfrei, Biodiversitätsstrategie]
      - code: "101-2"
        title: {en: "Management of biodiversity impacts", de: "Management der Auswirkungen auf die Biodiversität"}
        description:
          en: "Actions to avoid, minimize, restore and offset harm to nature along the mitigation hierarchy, the hectares under restoration, and the sites that have a biodiversity management plan."
          de: "Die Maßnahmen, um Schäden an der Natur zu vermeiden, zu mindern, zu beheben und auszugleichen, die renaturierten Flächen in Hektar und die Standorte mit einem Managementplan."
        keywords:
          en: [mitigation hierarchy, restoration, biodiversity offsets, biodiversity action plan, rehabilitation, hectares]
          de: [Vermeidungshierarchie, Renaturierung, Ausgleichsflächen, Biodiversitätsmaßnahmen, Rekultivierung, Hektar]
      - code: "101-3"
        title: {en: "Access and benefit-sharing", de: "Zugang und Vorteilsausgleich"}
        description:
          en: "How the company follows the rules on access to genetic resources and traditional knowledge, and shares the benefits of their use fairly with the countries and communities of origin."
          de: "Wie das Unternehmen die Regeln für den Zugang zu genetischen Ressourcen und traditionellem Wissen einhält und die Vorteile aus ihrer Nutzung gerecht mit den Herkunftsländern teilt."
        keywords:
          en: [Nagoya Protocol, benefit-sharing, genetic resources, traditional knowledge, ABS, biopiracy]
          de: [Nagoya-Protokoll, Vorteilsausgleich, genetische Ressourcen, traditionelles Wissen, ABS, Biopiraterie]
      - code: "101-4"
        title: {en: "Identification of biodiversity impacts", de: "Ermittlung der Auswirkungen auf die Biodiversität"}
        description:
          en: "The methods, tools and data used to find out which sites, and which products and services in the supply chain, have the greatest actual or potential impact on biodiversity."
          de: "Die Methoden, Werkzeuge und Daten, mit denen ermittelt wird, welche Standorte und welche Produkte und Leistungen in der Lieferkette die größten Auswirkungen auf die Biodiversität haben."
        keywords:
          en: [biodiversity assessment, LEAP, TNFD, IBAT, ENCORE, biodiversity risk screening]
          de: [Biodiversitätsanalyse, LEAP, TNFD, IBAT, ENCORE, Biodiversitätsrisiken]
      - code: "101-5"
        title: {en: "Locations with biodiversity impacts", de: "Standorte mit Auswirkungen auf die Biodiversität"}
        description:
          en: "The location and size of the sites with the greatest impacts on biodiversity, whether they lie in or near ecologically sensitive areas, and the countries where high-impact goods originate."
          de: "Die Lage und Größe der Standorte mit den größten Auswirkungen auf die Biodiversität, ihre Nähe zu ökologisch sensiblen Gebieten und die Herkunftsländer der Waren mit hohen Auswirkungen."
        keywords:
          en: [ecologically sensitive areas, protected areas, Key Biodiversity Areas, priority sites, hectares, proximity]
          de: [ökologisch sensible Gebiete, Schutzgebiete, Natura 2000, Standorte, Hektar, in der Nähe]
      - code: "101-6"
        title: {en: "Direct drivers of biodiversity loss", de: "Direkte Treiber des Biodiversitätsverlusts"}
        description:
          en: "How sites and suppliers drive the loss of nature: ecosystems converted on land or at sea, wild species harvested, water used, pollutants released and invasive species introduced."
          de: "Wie Standorte und Lieferanten zum Verlust der Natur beitragen: durch umgewandelte Ökosysteme an Land und im Meer, entnommene Wildarten, genutztes Wasser, freigesetzte Schadstoffe und eingeschleppte Arten."
        keywords:
          en: [land use change, ecosystem conversion, invasive species, overexploitation, deforestation, drivers of biodiversity loss]
          de: [Landnutzungsänderung, Umwandlung, invasive Arten, Übernutzung, Entwaldung, Treiber des Artenverlusts]
      - code: "101-7"
        title: {en: "Changes to the state of biodiversity", de: "Veränderungen des Zustands der Biodiversität"}
        description:
          en: "The type, size and condition of the ecosystems affected at each major site, in the base year and today, and how that condition was surveyed or estimated."
          de: "Die Art, die Größe und der Zustand der betroffenen Ökosysteme an den wichtigsten Standorten, im Basisjahr und heute, und wie dieser Zustand erhoben oder geschätzt wurde."
        keywords:
          en: [ecosystem condition, ecosystem extent, species abundance, biodiversity monitoring, baseline survey, habitat quality]
          de: [Ökosystemzustand, Ökosystemfläche, Artenbestand, Biodiversitätsmonitoring, Kartierung, Habitatqualität]
      - code: "101-8"
        title: {en: "Ecosystem services", de: "Ökosystemleistungen"}
        description:
          en: "The ecosystem services, such as clean water, pollination, food and flood protection, that the company's sites affect, the people who benefit from them, and how they are affected."
          de: "Die Leistungen der Ökosysteme wie sauberes Wasser, Bestäubung, Nahrung und Schutz vor Hochwasser, auf die sich die Standorte auswirken, und die Menschen, die auf sie angewiesen sind."
        keywords:
          en: [ecosystem services, pollination, beneficiaries, dependencies on nature, natural capital, provisioning services]
          de: [Ökosystemleistungen, Ökosystemdienstleistungen, Bestäubung, Abhängigkeiten, Naturkapital, Lebensgrundlagen]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Climate change (2025)", de: "Klimawandel (2025)"}
    edition: "GRI 102 (2025)"
    requirements:
      - code: "102-1"
        title: {en: "Transition plan for climate change mitigation", de: "Übergangsplan für den Klimaschutz"}
        description:
          en: "The plan to decarbonize in line with 1.5°C: its policies, levers and spending, who oversees it, the phase-out of fossil fuels, and its effects on people and nature."
          de: "Der Plan zur Dekarbonisierung im Einklang mit 1,5 °C: seine Hebel, Maßnahmen und Ausgaben, die Aufsicht, der Ausstieg aus fossilen Energien und die Folgen für Mensch und Natur."
        keywords:
          en: [transition plan, decarbonization roadmap, net zero strategy, 1.5°C, phase-out, levers]
          de: [Übergangsplan, Transitionsplan, Dekarbonisierungspfad, Klimastrategie, Ausstieg, Hebel]
      - code: "102-2"
        title: {en: "Climate change adaptation plan", de: "Plan zur Anpassung an den Klimawandel"}
        description:
          en: "How the company adapts to floods, heat, drought and other climate risks: the scenarios, measures, spending and targets of its plan, and the effects on people and nature."
          de: "Wie sich das Unternehmen an Hochwasser, Hitze, Dürre und andere Klimarisiken anpasst: die Szenarien, Maßnahmen, Ausgaben und Ziele des Plans und die Folgen für Mensch und Natur."
        keywords:
          en: [climate adaptation, adaptation plan, climate resilience, flood protection, physical risks, heat stress]
          de: [Klimaanpassung, Anpassungsplan, Klimaresilienz, Hochwasserschutz, physische Risiken, Hitze]
      - code: "102-3"
        title: {en: "Just transition", de: "Gerechter Übergang"}
        description:
          en: "How the climate transition affects workers and communities: jobs created, lost and redeployed, employees reskilled, pay in the new jobs, and agreements with local and indigenous communities."
          de: "Wie der Umbau für das Klima Beschäftigte und Gemeinden trifft: geschaffene, entfallene und verlagerte Stellen, Umschulungen, die Löhne der neuen Stellen und Vereinbarungen mit den Menschen vor Ort."
        keywords:
          en: [just transition, reskilling, redeployed, green jobs, affected workers, plant closure]
          de: [gerechter Übergang, Umschulung, Strukturwandel, sozialverträglich, Just Transition, Stilllegung]
      - code: "102-4"
        title: {en: "GHG emissions reduction targets and progress", de: "THG-Reduktionsziele und Fortschritte"}
        description:
          en: "Short-, medium- and long-term targets to cut Scope 1, 2 and 3 emissions, with percentage, base year and target year, whether they are science-based, and the progress made."
          de: "Kurz-, mittel- und langfristige Ziele zur Senkung der Emissionen in Scope 1, 2 und 3, mit Prozentwert, Basisjahr und Zieljahr, ihrer wissenschaftlichen Grundlage und dem erreichten Fortschritt."
        keywords:
          en: [reduction target, science-based, SBTi, by 2030, base year, progress]
          de: [Reduktionsziel, wissenschaftsbasiert, SBTi, bis 2030, Basisjahr, Fortschritt]
      - code: "102-5"
        title: {en: "Scope 1 GHG emissions", de: "THG-Emissionen Scope 1"}
        description:
          en: "Gross Scope 1 emissions in tonnes of CO2 equivalent from sources that the company owns or controls, by gas, with biogenic CO2, base year, consolidation approach and emission factors."
          de: "Die Brutto-Emissionen in Scope 1 in Tonnen CO2-Äquivalent aus eigenen oder kontrollierten Quellen, nach Gasen, mit biogenem CO2, dem Basisjahr, dem Konsolidierungsansatz und den Emissionsfaktoren."
        keywords:
          en: [scope 1, direct emissions, tCO2e, biogenic, methane, combustion]
          de: [Scope 1, direkte Emissionen, CO2e, biogen, Methan, Verbrennung]
      - code: "102-6"
        title: {en: "Scope 2 GHG emissions", de: "THG-Emissionen Scope 2"}
        description:
          en: "Gross location-based and market-based Scope 2 emissions in tonnes of CO2 equivalent from purchased electricity, heating, cooling and steam, with base year, consolidation approach and emission factors."
          de: "Die standortbasierten und marktbasierten Brutto-Emissionen in Scope 2 in Tonnen CO2-Äquivalent aus bezogenem Strom, Wärme, Kälte und Dampf, mit dem Basisjahr und den verwendeten Emissionsfaktoren."
        keywords:
          en: [scope 2, location-based, market-based, purchased electricity, indirect emissions, tCO2e]
          de: [Scope 2, standortbasiert, marktbasiert, Strombezug, indirekte Emissionen, CO2e]
      - code: "102-7"
        title: {en: "Scope 3 GHG emissions", de: "THG-Emissionen Scope 3"}
        description:
          en: "Gross Scope 3 emissions in tonnes of CO2 equivalent for each of the fifteen upstream and downstream categories, from purchased goods to investments, with base year and methods."
          de: "Die Brutto-Emissionen in Scope 3 in Tonnen CO2-Äquivalent für jede der fünfzehn vor- und nachgelagerten Kategorien, von eingekauften Waren bis zu Investitionen, mit Basisjahr und Methoden."
        keywords:
          en: [scope 3, categories, upstream, downstream, purchased goods, use of sold products]
          de: [Scope 3, Kategorien, vorgelagert, nachgelagert, eingekaufte Waren, Nutzung verkaufter Produkte]
      - code: "102-8"
        title: {en: "GHG emissions intensity", de: "Intensität der THG-Emissionen"}
        description:
          en: "Gross greenhouse gas emissions in tonnes of CO2 equivalent per unit of revenue, production, floor area or another measure of activity, and the scopes that each ratio includes."
          de: "Die Brutto-Emissionen in Tonnen CO2-Äquivalent je Einheit von Umsatz, Produktion, Fläche oder einer anderen Bezugsgröße und die Scopes, die in die jeweilige Kennzahl eingehen, im Jahresvergleich."
        keywords:
          en: [emissions intensity, carbon intensity, GHG intensity, CO2e per, intensity ratio, per revenue]
          de: [Emissionsintensität, CO2-Intensität, THG-Intensität, spezifische Emissionen, CO2 pro, je Umsatz]
      - code: "102-9"
        title: {en: "GHG removals in the value chain", de: "THG-Entnahmen in der Wertschöpfungskette"}
        description:
          en: "Tonnes of CO2 removed from the atmosphere within the company's operations and value chain, where it is stored, such as forests, soil or rock, and how permanence is monitored."
          de: "Die Tonnen CO2, die im eigenen Betrieb und in der Wertschöpfungskette aus der Atmosphäre entnommen werden, ihre Speicherung in Wald, Boden oder Gestein und deren Überwachung."
        keywords:
          en: [carbon removals, sequestration, carbon sink, direct air capture, permanence, carbon storage]
          de: [CO2-Entnahme, Kohlenstoffsenke, Kohlenstoffbindung, Negativemissionen, Dauerhaftigkeit, CO2-Speicherung]
      - code: "102-10"
        title: {en: "Carbon credits", de: "CO2-Zertifikate"}
        description:
          en: "The amount of carbon credits retired, the reduction or removal projects behind them, their standard, registry and quality, the purpose of their use and effects on people and nature."
          de: "Die Menge der stillgelegten CO2-Zertifikate, die Projekte zur Minderung oder Entnahme dahinter, ihr Standard und ihre Qualität, der Zweck der Kompensation und die Folgen für Mensch und Natur."
        keywords:
          en: [carbon credits, offsets, retired, Gold Standard, Verra, voluntary carbon market]
          de: [CO2-Zertifikate, Kompensation, stillgelegt, Gold Standard, Klimaschutzprojekte, Verra]
  - category: {en: Environment, de: Umwelt}
    topic: {en: "Energy (2025)", de: "Energie (2025)"}
    edition: "GRI 103 (2025)"
    requirements:
      - code: "103-1"
        title: {en: "Energy policies and commitments", de: "Energierichtlinien und -verpflichtungen"}
        description:
          en: "The energy policy and commitments to use less energy, raise efficiency and move to renewable sources, and the effects of that use and shift on people and the environment."
          de: "Die Energiepolitik und die Zusagen, weniger Energie zu verbrauchen, effizienter zu werden und auf erneuerbare Quellen umzustellen, sowie die Folgen davon für Mensch, Wirtschaft und Umwelt."
        keywords:
          en: [energy policy, ISO 50001, RE100, renewable energy target, energy management, energy commitment]
          de: [Energiepolitik, ISO 50001, RE100, Ökostromziel, Energiemanagement, Energieziele]
      - code: "103-2"
        title: {en: "Energy consumption and self-generation within the organization", de: "Energieverbrauch und Eigenerzeugung in der Organisation"}
        description:
          en: "Fuel and purchased electricity, heating, cooling and steam consumed, in MWh or joules, by renewable and non-renewable source, with self-generated energy used or sold and certificates bought."
          de: "Der Verbrauch von Brennstoffen und bezogenem Strom, Wärme, Kälte und Dampf in MWh, nach erneuerbaren und anderen Quellen, mit der selbst erzeugten und verkauften Energie und Herkunftsnachweisen."
        keywords:
          en: [energy consumption, self-generated, purchased electricity, fuel consumption, MWh, renewable]
          de: [Energieverbrauch, Eigenerzeugung, Strombezug, Brennstoffverbrauch, MWh, erneuerbar]
      - code: "103-3"
        title: {en: "Upstream and downstream energy consumption", de: "Vor- und nachgelagerter Energieverbrauch"}
        description:
          en: "Significant energy consumption in the value chain, by upstream and downstream category, such as purchased goods, transport and the use of sold products, and how it was estimated."
          de: "Der erhebliche Verbrauch von Energie in der Wertschöpfungskette nach vor- und nachgelagerten Kategorien, etwa eingekaufte Waren, Transporte und die Nutzung verkaufter Produkte, und wie er geschätzt wurde."
        keywords:
          en: [upstream energy, downstream energy, value chain energy, use phase, supplier energy, outside the organization]
          de: [vorgelagerter Energieverbrauch, nachgelagert, Wertschöpfungskette, Nutzungsphase, Lieferanten, Energieverbrauch außerhalb]
      - code: "103-4"
        title: {en: "Energy intensity", de: "Energieintensität"}
        description:
          en: "Energy consumed per unit of production, floor area, revenue or another measure of activity, the types of energy included, and whether the ratio extends to the value chain."
          de: "Die verbrauchte Energie je Einheit von Produktion, Fläche, Umsatz oder einer anderen Bezugsgröße, die einbezogenen Arten von Energie und ob die Kennzahl auch die Wertschöpfungskette umfasst."
        keywords:
          en: [energy intensity, specific energy consumption, kWh per, MWh per, intensity ratio, per tonne]
          de: [Energieintensität, spezifischer Energieverbrauch, kWh pro, MWh je, Energiekennzahl, pro Tonne]
      - code: "103-5"
        title: {en: "Reduction in energy consumption", de: "Verringerung des Energieverbrauchs"}
        description:
          en: "The amount by which energy consumption fell against a base year, in own operations or the value chain, and how much of that came from efficiency and conservation measures."
          de: "Die Menge, um die der Energieverbrauch im eigenen Betrieb oder in der Wertschöpfungskette gegenüber einem Basisjahr gesunken ist, und der Anteil von Maßnahmen zur Effizienz daran."
        keywords:
          en: [energy savings, energy efficiency, energy reduction, conservation, retrofit, baseline]
          de: [Energieeinsparung, Energieeffizienz, eingespart, Verbrauchssenkung, Sanierung, Basisjahr]
