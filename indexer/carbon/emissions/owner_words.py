"""The words that tell whose emissions a figure gives, in English and German. All are lower-case patterns."""

import re

from scopelens.indexer.carbon.emissions.vocabulary import any_of

# In a table's title, these say that it covers one part of the company.
ONE_PART = re.compile(
    r"(?<!by )(?<!per )(?<!and )(?<!nach )(?<!und )(?<!je )(?<!pro )(?<![\w-])"
    r"(?:plant|factory|mill|refinery|site|division|segment|subsidiary|business (?:line|unit|area)|head office"
    r"|hauptsitz(?:es)?|werks?|standorts?|(?:geschäfts|unternehmens)bereichs?)"
    r"(?![\w-]| and | level| based)"
)
_REGIONS = (
    "germany|austria|switzerland|france|italy|spain|europe|emea|asia|china|india|(?:north )?americas?"
    "|deutschland|österreich|schweiz|europa|asien|nordamerika"
)
# Neither a site nor a region, but still not all emissions.
SUBSET = re.compile(
    r"^like[ -]for[ -]like(?!.*absolute)|\(like[ -]for[ -]like\)|\blocked-in\b"
    r"|\bcovered by .{0,40}(?:target|pricing|scheme)"
)
IN_ONE_REGION = any_of((rf"emission(?:s|en) in (?:the |der )?(?:{_REGIONS})(?!,| and| und| &)",))
# The emissions of others, which banks, insurers and funds report by scope too.
OF_OTHERS = any_of(
    (
        *("financed", r"finanzierte\w*", "investees?", "borrowers?", "issuers?", "sovereigns?", "benchmark"),
        *(r"(?:investment|loan|lending|credit|equity|bond|mortgage|underwriting|proprietary) portfolios?",),
        *(r"\w+portfolios?", "asset class(?:es)?", "bonds", "equities", "loans", r"kapitalanlage\w*"),
        *("listed equity", "(?:corporate|government) debt", "fixed[ -]income", "aktien", r"\w*anleihen"),
        *("insurance-associated", "insured emissions", "facilitated", "pcaf", "portfolio compan(?:y|ies)"),
        *("depot[ -]a", r"eigenanlage\w*", r"\w*kreditgeschäft\w*", "our parent"),
        "(?:clients|customers|suppliers)['’]",
    )
)
ON_INVESTMENTS = re.compile(r"\b(?:of|for|from) (?:our |the )?(?:investments|funds?)$")
INVESTMENTS = any_of(("investments", "funds?", "assets under management", "aum", "fonds"))
# In a table's title, these say that its figures may be differences.
DIFFERENCES = re.compile(
    r"\b(?:impact|effect)s? of (?:acqui|divest|dispos|restat|recalc)|^\D*305-5\b(?!.*305-)"
    r"|\b(?:achieved|erzielte|erreichte) \w*redu[ck]tion"
)
PORTFOLIO = any_of(("portfolios?",))
FINANCED_EMISSIONS = re.compile(r"financed emissions|finanzierten? (?:thg-)?emissionen|pcaf")
# Only investors measure these, so the scopes beside them are their investees'.
PORTFOLIO_METRICS = any_of(("(?:m|mn|million) invested", "weighted average carbon intensity", "waci", "evic"))
OWN_OPERATIONS = any_of(
    ("own", r"operation\w*", "employees?", "ftes?", "travel", r"\w*betrieb\w*", r"mitarbeite\w+")
)
DISCONTINUED = any_of(("discontinued", r"nicht[ -]fortgeführte\w*", r"aufgegebene\w*"))
OUTSIDE_THE_GROUP = any_of(
    ("joint ventures", "gemeinschaftsunternehmen", "supplier emissions", "product carbon footprint")
)
