# The fictional companies. `facts` are for 2022 to 2024; `emissions` are in the company's `unit`.
# A report's `prose` adds to the company's, and its `restated` figures replace those printed before.
- name: Brindlewick Pumps plc (fictional)
  file: brindlewick-pumps
  sector: Industrials
  language: en
  colour: [0.05, 0.33, 0.53]
  unit: tCO2e
  base_year: 2019
  emissions:
    2019: {scope1: 48200, market: 61500, location: 58900, scope3: 1840000}
    2021: {scope1: 45100, market: 49800, location: 53200, scope3: 1795000}
    2022: {scope1: 43650, market: 41200, location: 51400, scope3: 1762000}
    2023: {scope1: 41020, market: 32750, location: 48100, scope3: 1698000}
    2024: {scope1: 38410, market: 24300, location: 45650, scope3: 1621000}
  facts:
    employees: [6120, 6240, 6385]
    turnover: [11, 10, 9]
    training: [21, 24, 26]
    injuries: [41, 36, 29]
    women: [22, 24, 27]
    energy: [384000, 369500, 351200]
    renewable: [38, 52, 66]
    water: [412000, 398500, 371000]
    waste: [18400, 17650, 16900]
    recycled: [78, 81, 85]
    trained: [91, 95, 98]
    screened: [74, 86, 93]
  prose:
    profile: Brindlewick designs and builds pumps for water utilities, mines and district heating. We are a listed company with headquarters in the north of England, seven factories and service centres in nineteen countries. Repairs and upgrades of installed pumps bring in two fifths of our revenue.
    governance: A sustainability committee of three non-executive directors prepares these reviews. One fifth of the executive directors' long-term incentive depends on emissions performance, and each factory manager answers for a site carbon budget.
    climate: Two of our factories stand on flood plains, and a month's stoppage at either would cost about 14 million pounds. Carbon pricing will make cast iron dearer. On the other side, utilities are replacing old pumps to save power, and demand for flood drainage is growing.
    method: Almost nine tenths of Scope 3 is the electricity that our pumps use over their service life. We estimate it from sales, typical running hours and each country's grid factor.
    energy: Test beds are our largest consumer, because every pump runs at full load before it ships. Drives that feed braking power back into the factory now serve half of them. Roof panels cover a tenth of demand at the main works.
    water: Test water circulates in closed tanks and is filtered instead of replaced. Our factory in southern Spain lies in a stressed basin and now tops up its tanks with collected rainwater.
    waste: Metal swarf returns to the foundries that supply us. Paint sludge and cutting fluids are our main hazardous wastes, and licensed contractors treat them.
    workforce: Skilled machinists are scarce, so we train our own. Each autumn about ninety apprentices join us, and most stay on after qualifying. Field engineers can take a paid course in digital monitoring.
    safety: Hand injuries during assembly remain the most common kind. New lifting aids and a rule that anyone may stop a job have brought them down. All factories are certified to ISO 45001.
    diversity: Engineering still attracts too few women. We visit schools, require mixed shortlists for senior roles and offer a returners' programme after career breaks.
    corruption: Public tenders won through sales agents are our greatest exposure. Every agent is vetted before appointment and again every two years. No case of corruption was confirmed during the year.
    suppliers: Castings and motors make up most of our spending. We audit foundries on site for working hours, dust and wages, and agree on corrective plans with deadlines where they fall short.
  reports:
    2023:
      prose:
        targets: We will reduce absolute Scope 1 and 2 emissions by 42% by 2030 from a 2019 base year. We also commit to reduce absolute Scope 3 emissions by 25% by 2030 from a 2019 base year. We aim to reach net zero across our value chain by 2045.
        emissions: Our Scope 1 and 2 emissions fell by 13% compared with 2022. A wind power contract for the English factories accounts for most of the reduction, and heat recovery in the paint shops for the rest.
    2024:
      prose:
        targets: Having met our earlier goal ahead of time, we have raised our ambition. We will reduce absolute Scope 1 and 2 emissions by 55% by 2030 from a 2019 base year. We also commit to reduce absolute Scope 3 emissions by 25% by 2030 from a 2019 base year. We aim to reach net zero across our value chain by 2045.
        emissions: Our Scope 1 and 2 emissions fell by 15% compared with 2023. Heat pumps replaced gas boilers at two factories, and our Spanish site switched to solar power.

- name: Falkenried Antriebstechnik AG (fictional)
  file: falkenried-antriebstechnik
  sector: Industrials
  language: de
  colour: [0.55, 0.16, 0.13]
  unit: t CO2e
  thousands: "."
  point: ","
  base_year: 2020
  emissions:
    2020: {scope1: 72400, market: 96800, location: 104300, scope3: 2310000}
    2021: {scope1: 73900, market: 92100, location: 106800, scope3: 2385000}
    2022: {scope1: 71250, market: 84600, location: 105100, scope3: 2402000}
    2023: {scope1: 70180, market: 79350, location: 99700, scope3: 2356000}
    2024: {scope1: 69540, market: 77900, location: 96250, scope3: 2331000}
  facts:
    employees: [9480, 9610, 9350]
    turnover: [6, 7, 8]
    training: [18, 19, 17]
    injuries: [88, 79, 74]
    women: [14, 15, 17]
    energy: [642000, 628400, 619800]
    renewable: [21, 26, 28]
    water: [865000, 842300, 830100]
    waste: [41200, 40350, 38900]
    recycled: [86, 87, 88]
    trained: [88, 93, 94]
    screened: [61, 82, 90]
  prose:
    profile: Falkenried fertigt Getriebe und Elektromotoren für Krane, Förderanlagen und Windräder. Die Aktiengesellschaft hat ihren Sitz in Süddeutschland und betreibt neun Werke in Europa und Asien. Gut die Hälfte des Umsatzes erzielen wir im Ausland.
    governance: Im Vorstand verantwortet das Technikressort den Klimaschutz. Ein Zehntel der variablen Vergütung hängt von Energieeffizienz und Arbeitssicherheit ab. Der Betriebsrat ist im Nachhaltigkeitsrat vertreten.
    climate: Steigende CO2-Preise verteuern Stahl und das Erdgas unserer Härtereien; wir rechnen mit Mehrkosten von bis zu 22 Millionen Euro im Jahr. Niedrigwasser kann Lieferungen über den Rhein verzögern. Chancen bietet der Ausbau der Windkraft.
    method: Scope 3 umfasst eingekaufte Güter, Transporte und die Nutzung unserer Produkte. Für Stahl verwenden wir Angaben der Hersteller, sonst Durchschnittswerte.
    energy: Das Härten von Zahnrädern braucht mehr Energie als jeder andere Arbeitsschritt. Die Abwärme der Öfen heizt inzwischen drei Hallen. Lecks im Druckluftnetz suchen wir jedes Quartal mit Ultraschall.
    water: Wasser dient vor allem zum Kühlen und zum Waschen von Teilen. Unser indisches Werk liegt in einer trockenen Region und bereitet sein Abwasser vollständig wieder auf.
    waste: Späne pressen wir zu Briketts und gewinnen dabei Kühlschmierstoff zurück. Schleifschlamm gilt als gefährlicher Abfall und geht an zugelassene Entsorger.
    workforce: Für die meisten Beschäftigten gilt ein Tarifvertrag. Wer bisher mechanische Getriebe montiert hat, kann sich bei vollem Lohn zur Elektrofachkraft umschulen lassen.
    safety: Die meisten Unfälle sind Schnitte und Quetschungen beim Rüsten der Maschinen. Jede Schicht beginnt deshalb mit einem kurzen Sicherheitsgespräch, und Beinaheunfälle lassen sich per App melden.
    diversity: In unseren Werken arbeiten Menschen aus über fünfzig Nationen. Führung in Teilzeit und ein Mentoringprogramm sollen mehr Frauen in leitende Aufgaben bringen.
    corruption: Hinweise nimmt eine externe Ombudsstelle auch anonym entgegen. Geschenke über fünfzig Euro müssen genehmigt werden. Bestätigte Korruptionsfälle gab es im Berichtsjahr nicht.
    suppliers: Bei Kupfer und Magneten sehen wir die größten Risiken für Menschenrechte. Wir verlangen Herkunftsnachweise und lassen Hütten von unabhängiger Seite auditieren.
  reports:
    2023:
      prose:
        targets: Wir wollen unsere absoluten Scope-1- und Scope-2-Emissionen bis 2030 um 46 % gegenüber dem Basisjahr 2020 senken. Die Scope-3-Emissionen wollen wir bis 2032 um 20 % gegenüber 2020 reduzieren. Bis 2040 wollen wir Netto-Null-Emissionen erreichen.
        emissions: Die Scope-1- und Scope-2-Emissionen sanken gegenüber 2022 um 4 %. Dazu trugen Grünstrom für zwei Werke und besser gedämmte Härteöfen bei.
    2024:
      prose:
        targets: Wir wollen unsere absoluten Scope-1- und Scope-2-Emissionen bis 2030 um 46 % gegenüber dem Basisjahr 2020 senken. Die Scope-3-Emissionen wollen wir bis 2032 um 20 % gegenüber 2020 reduzieren. Weil Wasserstoff für die Härtereien später verfügbar wird, verschieben wir unser langfristiges Ziel um fünf Jahre. Bis 2045 wollen wir Netto-Null-Emissionen erreichen.
        emissions: Die Scope-1- und Scope-2-Emissionen sanken gegenüber 2023 nur um 1 %. Der erste elektrische Härteofen ging verspätet in Betrieb, weil der Netzanschluss fehlte.

- name: Quarrowdale Castings Inc. (fictional)
  file: quarrowdale-castings
  sector: Industrials
  language: en
  colour: [0.25, 0.28, 0.34]
  unit: thousand metric tons CO2e
  decimals: 1
  # The index sends readers to this chapter for a disclosure that is not there.
  unbacked: {304-3: resources}
  emissions:
    2022: {scope1: 312.4, market: 188.0, location: 179.6, scope3: 905.2}
    2023: {scope1: 318.9, market: 184.3, location: 176.1, scope3: 931.7}
    2024: {scope1: 321.5, market: 181.7, location: 171.8, scope3: 958.3}
  facts:
    employees: [3150, 3270, 3340]
    turnover: [17, 16, 18]
    training: [12, 14, 14]
    injuries: [67, 71, 63]
    women: [11, 12, 12]
    energy: [1610000, 1642000, 1655000]
    renewable: [6, 8, 11]
    water: [1240000, 1275000, 1262000]
    waste: [148000, 152500, 150800]
    recycled: [58, 61, 64]
    trained: [72, 80, 83]
    screened: [35, 42, 55]
  prose:
    profile: Quarrowdale pours iron and steel castings for trucks, railroads and farm machinery. We are a family-owned corporation with headquarters in Ohio and five foundries in the United States and Mexico. Scrap makes up most of the metal that we melt.
    governance: The chief operating officer leads our environmental program and reports to the owners each quarter. Executive pay is not linked to climate performance.
    climate: Summer heat already forces extra breaks on our pouring floors, and storms interrupt the power supply. Replacing our two coke-fired cupolas would cost about 120 million dollars. Truck makers have begun to ask for the footprint of each part.
    method: Value chain emissions are estimated from spending on alloys, coke and freight, and are far less certain than our own.
    energy: Melting takes two thirds of our energy. We now keep lids on the ladles, preheat scrap with furnace exhaust and schedule heats so that less metal waits while hot.
    water: Cooling towers and dust scrubbers use most of it. Our Mexican foundry draws on a stressed aquifer and is being connected to the city's treated wastewater.
    waste: Spent molding sand is by far our largest waste stream. What we cannot reclaim goes to road builders where possible, and otherwise to landfill.
    workforce: Many new hires leave within their first year. We have raised starting wages and paired each newcomer with an experienced molder for three months.
    safety: Molten metal and silica dust are our gravest hazards. Robots have taken over the heaviest grinding, and exposed workers get a lung check every year.
    diversity: We are adding changing rooms and protective clothing made for women at every foundry, and recruit through veterans' organizations.
    corruption: Scrap buying carries a risk of kickbacks, so two people approve every contract. One case was confirmed this year; we dismissed the buyer and dropped the dealer.
    suppliers: Scrap dealers must show permits and accept unannounced visits. We do not yet assess the mines behind our alloys.
  reports:
    2024:
      prose:
        targets: We aim to reduce Scope 1 and 2 emissions per ton of castings by 30% by 2035 from a 2021 baseline. Electric induction furnaces are the main step toward it.
        emissions: Total emissions from our operations were flat, as higher output cancelled out the savings. Preheating scrap avoided about 4,000 metric tons of CO2e.

- name: Marrowfield Foods Ltd (fictional)
  file: marrowfield-foods
  sector: Consumer
  language: en
  colour: [0.16, 0.42, 0.22]
  unit: ktCO2e
  decimals: 1
  base_year: 2018
  emissions:
    2018: {scope1: 164.0, market: 92.5, location: 97.3, scope3: 3120.0}
    2021: {scope1: 151.2, market: 58.4, location: 80.6, scope3: 3044.6}
    2022: {scope1: 146.8, market: 44.9, location: 77.2, scope3: 2987.3}
    2023: {scope1: 139.5, market: 31.6, location: 74.8, scope3: 2915.8}
    2024: {scope1: 131.7, market: 22.1, location: 70.4, scope3: 2968.4}
  facts:
    employees: [11200, 11450, 11620]
    turnover: [19, 17, 15]
    training: [15, 16, 19]
    injuries: [132, 118, 104]
    women: [38, 40, 43]
    energy: [1085000, 1052000, 1011000]
    renewable: [54, 68, 79]
    water: [5840000, 5610000, 5390000]
    waste: [72300, 68100, 63400]
    recycled: [88, 90, 93]
    trained: [94, 97, 97]
    screened: [89, 94, 100]
  prose:
    profile: Marrowfield makes frozen vegetables, soups and ready meals for supermarkets and school kitchens. We are a private company based in Ireland, with twelve plants in five European countries, and buy from some 1,900 farms.
    governance: A panel of growers, customers and nutrition scientists advises the directors. Food waste and emissions together decide 15% of the annual bonus of every senior manager.
    climate: Drought and wet harvests threaten peas and potatoes, and one poor season can add 30 million euros to our costs. We spread contracts over more regions and test hardier varieties. Demand for plant-based meals works in our favour.
    method: Farming causes three quarters of our Scope 3 emissions. Growers report fertiliser and diesel use field by field, and we use averages for meat and dairy.
    energy: Freezing and cooking dominate our demand. Heat from the refrigeration plant now warms the blanching water at eight sites, and biogas from peelings fires two boilers.
    water: Washing vegetables takes the most. Counterflow washers use the same water three times, and treated effluent irrigates nearby fields in summer.
    waste: Misshapen vegetables go into soups, surplus meals to food banks and trimmings to animal feed. We are replacing black plastic trays with ones that sorting plants can recognise.
    workforce: At harvest about 1,400 seasonal workers join us on the same hourly terms as permanent staff. We pay at least a living wage in every country and offer language classes in working time.
    safety: Slips on wet floors and strains from lifting cause most injuries. We have resurfaced the packing halls and rotate tasks every two hours. Ammonia drills are held twice a year.
    diversity: More than sixty nationalities work in our plants. A development programme helps line workers, many of them migrants, to become supervisors.
    corruption: Anyone, including growers and agency staff, can call an independent hotline in their own language. None of this year's reports led to a confirmed case of corruption.
    suppliers: Forced labour among harvest crews is our most serious supply chain risk. We interview workers away from their supervisors and require that recruitment fees are repaid.
  reports:
    2023:
      prose:
        targets: We commit to reduce absolute Scope 1 and 2 emissions by 60% by 2030 from a 2018 base year. We will cut absolute Scope 3 emissions by 30% by 2030 from a 2018 base year. Our goal is to reach net zero greenhouse gas emissions by 2050.
        emissions: Our Scope 1 and 2 emissions fell by 11% compared with 2022, after we bought renewable power for the Polish plants and repaired refrigerant leaks.
    2024:
      restated: {2023: {scope3: 3021.5}}
      footnote: Scope 3 for 2023 has been restated to include refrigerated transport that was left out in error.
      prose:
        targets: We commit to reduce absolute Scope 1 and 2 emissions by 60% by 2030 from a 2018 base year. We will cut absolute Scope 3 emissions by 30% by 2030 from a 2018 base year. Our goal is to reach net zero greenhouse gas emissions by 2050.
        emissions: Our Scope 1 and 2 emissions fell by 10% compared with 2023, mainly through a second biogas boiler. Progress on farms is slower than we planned.

- name: Tannwiesen Molkerei eG (fictional)
  file: tannwiesen-molkerei
  sector: Consumer
  language: de
  colour: [0.0, 0.42, 0.45]
  unit: Tsd. t CO2e
  thousands: "."
  point: ","
  decimals: 1
  emissions:
    2022: {scope1: 58.3, market: 19.4, location: 33.8, scope3: 1412.6}
    2023: {scope1: 55.9, market: 14.2, location: 31.5, scope3: 1388.1}
    2024: {scope1: 51.6, market: 9.8, location: 29.9, scope3: 1359.4}
  facts:
    employees: [1820, 1865, 1910]
    turnover: [8, 8, 7]
    training: [14, 17, 20]
    injuries: [34, 31, 26]
    women: [26, 29, 31]
    energy: [362000, 351500, 338200]
    renewable: [48, 61, 73]
    water: [2150000, 2080000, 1960000]
    waste: [6900, 6550, 6300]
    recycled: [82, 84, 87]
    trained: [85, 90, 96]
    screened: [70, 78, 88]
  prose:
    profile: Tannwiesen ist eine Genossenschaft von rund 2.300 Milchhöfen mit Sitz im Allgäu. In vier Molkereien stellen wir Käse, Joghurt und Milchpulver her und verkaufen sie überwiegend in Deutschland, Österreich und Italien.
    governance: Die Vertreterversammlung der Höfe entscheidet über die Zuschläge für Klimaschutz und Tierwohl. Die Geschäftsführung berichtet ihr jährlich, was damit erreicht wurde.
    climate: Trockene Sommer verknappen das Futter, und bei Hitze geben Kühe weniger Milch. Ein Dürrejahr kann unser Ergebnis um neun Millionen Euro mindern. Zugleich zahlt der Handel mehr für Milch mit nachgewiesen kleinem Fußabdruck.
    method: Der größte Teil von Scope 3 ist Methan aus der Verdauung der Kühe und aus der Gülle. Vier von fünf Höfen liefern dafür eine eigene Klimabilanz.
    energy: Das Trocknen von Milchpulver ist besonders energieintensiv. Membranfilter entziehen der Milch vorab Wasser, und eine Großwärmepumpe versorgt die Pasteurisierung.
    water: Tanks und Leitungen müssen täglich gereinigt werden. Dafür nutzen wir zunehmend Wasser, das beim Eindampfen der Molke anfällt, und schonen so unsere Brunnen.
    waste: Molke verarbeiten wir vollständig weiter. Joghurtbecher bestehen nur noch aus einem Kunststoff, und Klärschlamm wird zu Biogas vergoren.
    workforce: Wir bilden in sechs Berufen aus und übernehmen alle, die ihre Prüfung bestehen. Schichtpläne stehen acht Wochen im Voraus fest, damit sich Familie und Beruf vereinbaren lassen.
    safety: Laugen, Dampf und der Verkehr auf dem Hof sind die größten Gefahren. Reinigungsmittel werden nun automatisch dosiert, und alle Sammelwagen haben Abbiegeassistenten.
    diversity: In den Gremien der Genossenschaft sind Frauen noch selten. Ein Netzwerk junger Landwirtinnen bereitet auf diese Ämter vor.
    corruption: Einkauf und Vertrieb werden zusätzlich im Kartellrecht unterwiesen. Die Revision prüft jedes Jahr eine Molkerei; Korruptionsfälle stellte sie nicht fest.
    suppliers: Unsere Höfe verfüttern kein Soja aus Übersee. Kakao und Früchte kaufen wir nur mit Nachweisen gegen Kinderarbeit und Entwaldung.
  reports:
    2024:
      prose:
        targets: Wir wollen die absoluten Scope-1- und Scope-2-Emissionen bis 2030 um 50 % gegenüber dem Basisjahr 2022 senken. Die Scope-3-Emissionen je Kilogramm Milch wollen wir bis 2030 um 25 % gegenüber 2022 reduzieren.
        emissions: Die Scope-1- und Scope-2-Emissionen sanken gegenüber 2023 um 12 %. Ein Hackschnitzelkessel ersetzt in der größten Molkerei einen Teil des Erdgases.

- name: Saltmere Beverages N.V. (fictional)
  file: saltmere-beverages
  sector: Consumer
  language: en
  colour: [0.42, 0.22, 0.5]
  unit: tonnes CO2e
  thousands: " "
  base_year: 2020
  emissions:
    2020: {scope1: 36800, market: 28400, location: 30100, scope3: 684000}
    2022: {scope1: 34250, market: 12900, location: 27600, scope3: 702500}
    2023: {scope1: 31900, market: 6150, location: 26300, scope3: 688200}
    2024: {scope1: 28740, market: 2480, location: 24950, scope3: 661900}
  facts:
    employees: [2740, 2810, 2905]
    turnover: [13, 12, 12]
    training: [22, 25, 27]
    injuries: [24, 19, 21]
    women: [35, 39, 41]
    energy: [268000, 259400, 247100]
    renewable: [66, 84, 94]
    water: [3920000, 3810000, 3640000]
    waste: [11800, 11250, 10400]
    recycled: [92, 94, 96]
    trained: [96, 98, 99]
    screened: [83, 91, 95]
  prose:
    profile: Saltmere bottles mineral water, juices and soft drinks. We are listed in the Netherlands, where we have our headquarters, and run six bottling plants close to our springs and customers in western Europe.
    governance: Investment proposals carry an internal carbon price of 100 euros a tonne. The finance director chairs the steering group that tracks packaging, water and climate.
    climate: Lower groundwater levels could limit what we may draw from two springs, putting 8% of revenue at risk. Orange harvests are becoming less reliable. Deposit schemes favour our refillable bottles.
    method: Packaging and ingredients make up most of Scope 3, followed by freight and the coolers in shops. Our can and bottle makers supply their own emission factors.
    energy: Blowing bottles and washing returned glass use the most energy. Lighter bottles need less heat, and electric trucks now make our deliveries in eleven cities.
    water: Water is our main ingredient. We take less from each spring than rain replaces, publish the level of every borehole and rinse new bottles with air.
    waste: Broken glass and rejected bottles go straight back to their makers. Fruit pulp becomes animal feed, and none of our plants sends waste to landfill.
    workforce: As our lines become automated, operators can qualify as technicians at our own academy. Every employee shares in the profit after a year's service.
    safety: Forklift traffic caused this year's rise in injuries. We are separating walkways from vehicle lanes in all warehouses and fitting speed limiters.
    diversity: Applications are assessed without names or photographs, and all parents get sixteen weeks of paid leave. Two plants have adapted lines for colleagues with disabilities.
    corruption: Permits to draw water bring us into contact with officials, and every such meeting is logged. We make no political donations, and had no confirmed case of corruption.
    suppliers: Sugar and fruit growers must be certified for labour rights and pesticide use. We help orange cooperatives to install drip irrigation.
  reports:
    2024:
      prose:
        targets: We will reduce absolute Scope 1 and 2 emissions by 70% by 2030 from a 2020 base year. We aim to reduce Scope 3 emissions per litre sold by 35% by 2030 from a 2020 base year. We are committed to reaching net zero emissions across Scopes 1, 2 and 3 by 2040.
        emissions: Our Scope 1 and 2 emissions fell by 18% compared with 2023, as electric trucks replaced diesel ones and a solar farm began to supply our Belgian plants.
