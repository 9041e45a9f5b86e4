"""English and German words that show who wrote a report, and for which year. All in lower case."""

from scopelens.indexer.identity.legal_forms import GROUP_WORDS, word_set

FUNCTION_WORDS = {
    "en": word_set("the and of to for with our we is are that by this from have has which their be at as it"),
    "de": word_set(
        "der die das und von zu für mit wir ist sind den im auf des eine ein werden bei nicht dem"
    ),
    # So that a report in a third language is not filed as English for the few words that it borrows.
    "fr": word_set("le les et du pour dans une est sur par au aux nous qui avec ses sont"),
    "es": word_set("el los las y para por una que como más sus se al"),
    "it": word_set("il di che della delle dei degli nel sono alla gli è dell"),
    "nl": word_set("het een van voor met zijn wij op dat onze aan ook"),
}

REPORT_WORDS = word_set("""
    report reports review statement update supplement index disclosures summary record document book databook
    bericht geschäftsbericht jahresbericht nachhaltigkeitsbericht lagebericht umweltbericht erklärung
    umwelterklärung nachhaltigkeitserklärung entsprechenserklärung dnk-erklärung konzernbericht
""")
TITLE_WORDS = word_set("""
    annual integrated sustainability sustainable esg csr tcfd sasb gri cr corporate responsibility social
    environmental environment governance impact climate non-financial nonfinancial citizenship progress global
    nichtfinanzieller nichtfinanzielle integrierter fiscal financial year fy universal registration
    management combined consolidated
""")
PERIOD_WORDS = word_set("""
    berichtsjahr berichtsjahres berichtsjahrs geschäftsjahr geschäftsjahres geschäftsjahrs berichtszeitraum fy
""")
# These name the period when "year" or "period" follows or precedes them.
PERIOD_ADJECTIVES = word_set("reporting financial fiscal calendar business")
# A year after one of these is a deadline or a starting point.
OTHER_YEAR_WORDS = word_set("by until since from bis seit ab")
PERIOD_ENDINGS = word_set("ended ending")

# "Fictional has ...": the subject of such a verb is often the reporting company.
SUBJECT_VERBS = word_set("""
    is has was will aims believes continues does also supports recognises recognizes operates uses strives
    remains provides works seeks offers takes ist hat setzt verfolgt bietet unterstützt
""")
SELF_WORDS = word_set("we our wir")
PLACE_WORDS = word_set("at bei")
# Legal forms that are ordinary words too, unless they are printed with a capital.
EVERYDAY_SUFFIXES = GROUP_WORDS | word_set("ab as co company corporation eg incorporated limited se")
SUFFIXES_AFTER_COMMA = word_set("inc llc ltd sa")
# As printed. A word in lower case before one of these is a brand.
BRAND_SUFFIXES = word_set("AG SE plc PLC KGaA GmbH N.V S.A Inc")
NAME_CONNECTORS = word_set("& of de del do di für +")

# Capitalised words that are no part of a company name.
NEVER_IN_NAMES = (
    REPORT_WORDS
    | TITLE_WORDS - {"global", "universal", "financial", "management"}
    | FUNCTION_WORDS["en"]
    | FUNCTION_WORDS["de"]
    | word_set("""
        a about according additionally after all also although an another any appendix because both but
        chapter contents copyright during each every following further furthermore here how however if in
        introduction its let more moreover no not on one other overview page section since source such there
        therefore these they those through today under what when where while who why within you your i he
        she us als am an auch aus bei beim darüber diese dieser dieses durch er es nach seit sie so um unser
        unsere vom vor zudem zum zur über vorstand aufsichtsrat january february march april june july
        august september october november december
    """)
)
# What reports speak of as they speak of their company: offices, bodies, standards, places and auditors.
NOT_COMPANIES = word_set("""
    board boardofdirectors executiveboard supervisoryboard managementboard boardofmanagement committee
    manager management managers director directors ceo cfo chairman chair president executive shareholders
    sponsor bank fund trust firm reit parent issuer foundation council government state union people
    employees women company companies business team code policy strategy program programme plan project
    portfolio property gesellschaft unternehmen mitarbeiter mitarbeitende mitarbeitenden ziel nachhaltigkeit
    risk energy water cdp ghg sdg sdgs sbti iso ifrs esrs csrd ipcc iea oecd ilo ungc un unitednations eu
    europeanunion msci dnk ftse sec epa djsi dowjones sp ecovadis sustainalytics scope co2 covid19 covid
    paris parisagreement world earth europe asia america africa australia canada china france germany india
    italy japan brazil spain data action change singapore switzerland uk unitedstates usa deutschland
    schweiz california kpmg pwc pricewaterhousecoopers deloitte deloittetouche ey ernstyoung bdo mazars
    microsoftword globalreportinginitiative accountingstandardsboard standardsboard stabilityboard
    sciencebasedtargets globalcompact ombudsman office authority commission korea southkorea taiwan
    unitedkingdom auditcommittee executivecommittee
""")
