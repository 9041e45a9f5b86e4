"""Emission tables as fictional companies print them under each reporting regime, with their 2023 figures.

Each case is a caption, the rows, and the tonnes by scope.
"""

# ruff: noqa: E501

MARKET, LOCATION, BARE = "2-market", "2-location", "2-unstated"

ENGLISH = {
    "ESRS E1-6": (
        "Gross Scopes 1, 2, 3 and total GHG emissions",
        """| Retrospective | Retrospective | Retrospective | Retrospective | Milestones and target years
        | Base year (2019) | 2022 | 2023 | % 2023/2022 | 2030
        Scope 1 GHG emissions
        Gross Scope 1 GHG emissions (tCO2eq) | 9,100 | 8,200 | 7,900 | 96% | 5,000
        Percentage of Scope 1 from regulated trading schemes (%) | 12 | 11 | 10
        Scope 2 GHG emissions
        Gross location-based Scope 2 GHG emissions (tCO2eq) | 6,000 | 5,500 | 5,300 | 96%
        Gross market-based Scope 2 GHG emissions (tCO2eq) | 4,000 | 1,500 | 1,210 | 81% | 0
        Significant Scope 3 GHG emissions
        Total gross indirect (Scope 3) GHG emissions (tCO2eq) | 90,000 | 88,000 | 81,500 | 93%
        1 Purchased goods and services | 70,000 | 69,000 | 64,000 | 93%
        Cloud computing and data centre services | 700 | 690 | 640 | 93%
        6 Business traveling | 20,000 | 19,000 | 17,500 | 92%
        Total GHG emissions (market-based) (tCO2eq) | 103,100 | 97,700 | 90,610 | 93%""",
        {"1": 7900, LOCATION: 5300, MARKET: 1210, "3": 81500, "3.1": 64000, "3.6": 17500},
    ),
    "ESRS with N for the year": (
        "GHG emissions (tCO2eq)",
        """| Base year | Comparative | N | % N / N-1 | 2030
        Gross Scope 1 GHG emissions | 9,100 | 8,200 | 7,900 | 96 | 5,000
        Gross market-based Scope 2 GHG emissions | 4,000 | 1,500 | 1,210 | 81 | 0""",
        {"1": 7900, MARKET: 1210},
    ),
    "ESRS with a base year column": (
        "GHG emissions (tCO2eq)",
        """| Base year | Base year value | 2022 (N-1) | 2023 (N) | Annual % target / base year
        Gross Scope 1 GHG emissions | 2019 | 9,100 | 8,200 | 7,900 | 4.2
        Gross market-based Scope 2 GHG emissions | 2019 | 4,000 | 1,500 | 1,210 | 4.2""",
        {"1": 7900, MARKET: 1210},
    ),
    "SECR with UK and offshore": (
        "Streamlined Energy and Carbon Reporting",
        """| 2023 | 2023 | 2023 | 2022 | 2022 | 2022
        tCO2e | UK and offshore | Global (excluding UK) | Total | UK and offshore | Global (excluding UK) | Total
        Combustion of fuel and operation of facilities (Scope 1) | 410 | 1,300 | 1,710 | 450 | 1,350 | 1,800
        Electricity, heat, steam and cooling purchased (Scope 2) | 220 | 900 | 1,120 | 240 | 950 | 1,190
        Total gross Scope 1 and Scope 2 | 630 | 2,200 | 2,830 | 690 | 2,300 | 2,990""",
        {"1": 1710, BARE: 1120, "1+2": 2830},
    ),
    "SECR without a total": (
        "",
        """| 2023 | 2023 | 2022 | 2022
        tCO2e | UK | Global (excl. UK) | UK | Global (excl. UK)
        Scope 1 | 410 | 1,300 | 450 | 1,350
        Scope 2 | 220 | 900 | 240 | 950""",
        {},
    ),
    "SECR with UK beside global": (
        "",
        """tCO2e | FY23 Global | FY23 UK only | FY22 Global | FY22 UK only
        Scope 1 | 1,710 | 410 | 1,800 | 450
        Scope 2 (location-based) | 1,120 | 220 | 1,190 | 240""",
        {"1": 1710, LOCATION: 1120},
    ),
    "SECR by fuel": (
        "",
        """| Year ended 31 March 2023 | Year ended 31 March 2022
        Emissions from combustion of gas (Scope 1) tCO2e | 310 | 330
        Emissions from fuel for transport (Scope 1) tCO2e | 120 | 110
        Emissions from purchased electricity (Scope 2, location-based) tCO2e | 540 | 600
        Emissions from business travel in rental cars (Scope 3) tCO2e | 14 | 9""",
        {LOCATION: 540, "3": 14},
    ),
    "SECR by weeks": (
        "Greenhouse gas emissions (tonnes CO2e)",
        """| 52 weeks to 1 April 2023 | 53 weeks to 2 April 2022
        Scope 1 | 5,310 | 5,330
        Scope 2 - location based | 7,540 | 7,600""",
        {"1": 5310, LOCATION: 7540},
    ),
    "US appendix": (
        "",
        """Metric | Unit | FY21 | FY22 | FY23
        Scope 1 emissions | MT CO2e | 41,200 | 43,900 | 44,150
        Scope 2 emissions (location-based) | MT CO2e | 310,000 | 322,500 | 330,400
        Scope 2 emissions (market-based) | MT CO2e | 90,100 | 61,000 | 20,750
        Scope 3 emissions | MT CO2e | 2,100,000 | 2,300,000 | 2,250,000
        Carbon offsets retired | MT CO2e | 41,200 | 43,900 | 44,150""",
        {"1": 44150, LOCATION: 330400, MARKET: 20750, "3": 2250000},
    ),
    "US fiscal years in short": (
        "Emissions (mtCO2e)",
        """| F22 | F23
        Scope 1 | 43,900 | 44,150
        Scope 2 | 61,000 | 20,750""",
        {"1": 44150, BARE: 20750},
    ),
    "SASB row": (
        "",
        """Code | Accounting metric | 2023 response
        RT-CH-110a.1 | Gross global Scope 1 emissions, percentage covered under emissions-limiting regulations | 812,400 metric tons CO2e; 14%
        RT-CH-130a.1 | Total energy consumed | 9,100,000 GJ""",
        {"1": 812400},
    ),
    "GRI index with answers": (
        "",
        """Disclosure | Title | Response
        305-1 | Direct (Scope 1) GHG emissions | 12,480 tCO2e
        305-2 | Energy indirect (Scope 2) GHG emissions | Location-based: 30,150 tCO2e; market-based: 8,020 tCO2e
        305-3 | Other indirect (Scope 3) GHG emissions | See page 41""",
        {"1": 12480, LOCATION: 30150, MARKET: 8020},
    ),
    "Japanese data book": (
        "GHG emissions (thousand t-CO2)",
        """Category | Boundary | FY2022 | FY2023
        Scope 1 | Japan | 310 | 300
        | Overseas | 120 | 125
        | Total | 430 | 425
        Scope 2 | Japan | 500 | 480
        | Overseas | 260 | 250
        | Total | 760 | 730""",
        {"1": 425000, BARE: 730000},
    ),
    "Japanese years by month": (
        "",
        """(1,000 t-CO2e) | FY3/22 | FY3/23
        Scope1 | 430 | 425
        Scope2 | 760 | 730""",
        {"1": 425000, BARE: 730000},
    ),
    "Japanese years with a month": (
        "",
        """Unit: kt-CO2 | 2022/3 | 2023/3
        Scope 1 | 430 | 425
        Scope 2 | 760 | 730""",
        {"1": 425000, BARE: 730000},
    ),
    "BRSR": (
        "Provide details of greenhouse gas emissions (Scope 1 and Scope 2 emissions) & its intensity",
        """Parameter | Unit | FY 2022-23 (Current Financial Year) | FY 2021-22 (Previous Financial Year)
        Total Scope 1 emissions (Break-up of the GHG into CO2, CH4, N2O, HFCs, PFCs, SF6, NF3, if available) | Metric tonnes of CO2 equivalent | 1,24,560 | 1,18,900
        Total Scope 2 emissions (Break-up of the GHG into CO2, CH4, N2O, HFCs, PFCs, SF6, NF3, if available) | Metric tonnes of CO2 equivalent | 86,410 | 90,020
        Total Scope 1 and Scope 2 emissions per rupee of turnover | tCO2e/crore | 12.4 | 13.9""",
        {"1": 124560, BARE: 86410},
    ),
    "Indian lakh": (
        "",
        """| Unit | FY 2022-23 | FY 2021-22
        Scope 1 | lakh tCO2e | 1.25 | 1.19
        Scope 2 | lakh tCO2e | 0.86 | 0.90""",
        {"1": 125000, BARE: 86000},
    ),
    "NGER": (
        "Emissions reported under the NGER Act",
        """| 2021–22 | 2022–23
        Scope 1 (t CO2-e) | 210,400 | 198,750
        Scope 2 (t CO2-e) | 88,100 | 80,320
        Net energy consumed (GJ) | 3,100,000 | 2,950,000""",
        {"1": 198750, BARE: 80320},
    ),
    "scope in the corner": (
        "Emissions in t CO2e",
        """Scope 1 | 2023 | 2022
        Vehicles | 3,900 | 3,000
        Heating | 7,500 | 8,000
        Total | 11,400 | 11,000
        Scope 2 (market-based)
        Total Scope 2 | 18,600 | 18,800""",
        {"1": 11400, MARKET: 18600},
    ),
    "a column of scope numbers": (
        "",
        """Source | Scope | 2022 (tCO2e) | 2023 (tCO2e)
        Direct emissions | 1 | 1,300 | 1,250
        Purchased electricity | 2 | 2,100 | 1,900
        Value chain | 3 | 40,100 | 38,200""",
        {"1": 1250, BARE: 1900, "3": 38200},
    ),
    "a column of targets by unit": (
        "",
        """KPI | Target 2030 | Baseline 2015 | 2022 | 2023
        CO2e Scope 1&2 (ktons) | -50% against the baseline | 1,100 | 880 | 820
        Energy (GWh) | -20% | 3,100 | 2,660 | 2,720""",
        {"1+2": 820000},
    ),
    "methods in columns": (
        "Carbon footprint 2023 (tCO2e)",
        """| Location-based | Market-based
        Scope 1 | 1,250 | 1,250
        Scope 2 | 1,900 | 310
        Scope 3 | 38,200 | 38,200""",
        {"1": 1250, LOCATION: 1900, MARKET: 310, "3": 38200},
    ),
    "electricity as a part of Scope 2": (
        "tCO2e",
        """| 2023 | 2022
        Scope 1 | 4,100 | 4,400
        Scope 2 | 3,190 | 3,320
        Electricity (market-based) | 2,800 | 2,870
        Electricity (location-based) | 21,000 | 22,900
        District heat | 390 | 450""",
        {"1": 4100, MARKET: 3190},
    ),
    "upstream and downstream": (
        "ktCO2e",
        """| 2022 | 2023
        Scope 1 | 41 | 40
        Scope 3 upstream | 610 | 590
        Scope 3 downstream | 2,300 | 2,150""",
        {"1": 40000},
    ),
    "divisions above the group": (
        "GHG emissions by division (tCO2e)",
        """| 2022 | 2023
        Coatings
        Scope 1 | 700 | 650
        Scope 2 | 300 | 280
        Adhesives
        Scope 1 | 500 | 450
        Scope 2 | 200 | 190
        Group
        Scope 1 | 1,200 | 1,100
        Scope 2 | 500 | 470""",
        {"1": 1100, BARE: 470},
    ),
    "one plant": (
        "Emissions of the Northgate plant (tCO2e)",
        """| 2022 | 2023
        Scope 1 | 700 | 650
        Scope 2 | 300 | 280""",
        {},
    ),
    "ISO 14064 categories": (
        "GHG inventory (tCO2e)",
        """| 2022 | 2023
        Category 1: Direct GHG emissions | 700 | 650
        Category 2: Indirect GHG emissions from imported energy | 3,300 | 3,280
        Category 3: Indirect GHG emissions from transportation | 910 | 870""",
        {"1": 650, BARE: 3280},
    ),
    "EPRA codes": (
        "",
        """EPRA code | Indicator | Unit | Absolute 2022 | Absolute 2023 | Like-for-like 2022 | Like-for-like 2023
        GHG-Dir-Abs | Scope 1 | tCO2e | 1,400 | 1,350 | 1,200 | 1,150
        GHG-Indir-Abs | Scope 2 (location-based) | tCO2e | 2,400 | 2,300 | 2,000 | 1,950""",
        {"1": 1350, LOCATION: 2300},
    ),
    "shares beside tonnes": (
        "Our footprint in 2023",
        """| tCO2e | % of total
        Scope 1 | 1,250 | 3
        Scope 2 | 1,900 | 5
        Scope 3 | 38,200 | 92""",
        {"1": 1250, BARE: 1900, "3": 38200},
    ),
    "gases in columns": (
        "2023 emissions (metric tons)",
        """| CO2 | CH4 | N2O | Total CO2e
        Scope 1 | 12,100 | 4 | 1 | 12,480
        Scope 2 | 8,000 | 1 | 0 | 8,020""",
        {"1": 12480, BARE: 8020},
    ),
    "Scope 3 in part": (
        "tCO2e",
        """| 2023 | 2022
        Scope 1 | 10,200 | 11,200
        Partial Scope 3 (a) | 735,000 | 770,700""",
        {"1": 10200, "3": 735000},
    ),
    "a multiplier in words": (
        "",
        """Thousands of tonnes of CO2 equivalent | 2022 | 2023
        Direct (Scope 1) | 412 | 398
        Indirect (Scope 2) – market | 120 | 96
        Indirect (Scope 2) – location | 150 | 141""",
        {"1": 398000, MARKET: 96000, LOCATION: 141000},
    ),
    "a multiplier after the gas": (
        "",
        """| 2022 | 2023
        Scope 1 (CO2e, thousand metric tons) | 412 | 398
        Scope 2 (tCO2e '000) | 120 | 96
        Scope 3 (tCO2e, millions) | 4.1 | 3.9""",
        {"1": 398000, BARE: 96000, "3": 3900000},
    ),
    "French units": (
        "",
        """| 2022 | 2023
        Scope 1 (kteqCO2) | 412 | 398
        Scope 2 (tCO2eq) | 120 500 | 96 400""",
        {"1": 398000, BARE: 96400},
    ),
    "a unit on two lines": (
        "",
        """KPI | Unit | 2023 | 2022
        Scope 1 GHG emissions | in million metric | 3.64 | 4.11
        | tons of CO2""",
        {"1": 3640000},
    ),
}

GERMAN = {
    "ESRS E1-6": (
        "THG-Bruttoemissionen der Kategorien Scope 1, 2 und 3",
        """| Rückblickend | Rückblickend | Rückblickend | Rückblickend | Etappenziele und Zieljahre
        | Basisjahr 2019 | Vergleich 2022 | 2023 | % 2023/2022 | 2030
        Scope-1-Treibhausgasemissionen
        Scope-1-THG-Bruttoemissionen (t CO2e) | 9.100 | 8.200 | 7.900 | 96 | 5.000
        Scope-2-Treibhausgasemissionen
        Standortbezogene Scope-2-THG-Bruttoemissionen (t CO2e) | 6.000 | 5.500 | 5.300 | 96
        Marktbezogene Scope-2-THG-Bruttoemissionen (t CO2e) | 4.000 | 1.500 | 910 | 61 | 0
        Signifikante Scope-3-Treibhausgasemissionen
        Gesamte indirekte (Scope-3-) THG-Bruttoemissionen (t CO2e) | 90.000 | 88.000 | 81.500 | 93
        1 Erworbene Waren und Dienstleistungen | 70.000 | 69.000 | 64.000 | 93
        3 Tätigkeiten im Zusammenhang mit Brennstoffen und Energie | 2.000 | 1.900 | 1.750 | 92""",
        {"1": 7900, LOCATION: 5300, MARKET: 910, "3": 81500, "3.1": 64000, "3.3": 1750},
    ),
    "Swiss": (
        "Treibhausgasemissionen in Tonnen CO2-Äquivalenten",
        """| 2022 | 2023 | Δ
        Direkte Emissionen (Scope 1) | 12’410 | 11’980 | –3%
        Indirekte Emissionen aus Energiebezug (Scope 2) | 4’105 | 3’870 | –6%
        Übrige indirekte Emissionen (Scope 3) | 210’300 | 198’450 | –6%""",
        {"1": 11980, BARE: 3870, "3": 198450},
    ),
    "subtotals": (
        "CO2-Bilanz 2023",
        """Emissionsquelle | t CO2e | %
        Scope 1 | 412,5 | 31,2
        Wärme | 300,1 | 22,7
        Fuhrpark | 112,4 | 8,5
        Scope 2 | 88,0 | 6,7
        Strom | 88,0 | 6,7
        Scope 3 | 820,3 | 62,1""",
        {"1": 412.5, BARE: 88, "3": 820.3},
    ),
    "dates for years": (
        "in Tt CO2e",
        """| 31.12.2023 | 31.12.2022
        Scope 1 | 412 | 430
        Scope 2 (marktbasiert) | 88 | 95""",
        {"1": 412000, MARKET: 88000},
    ),
}
