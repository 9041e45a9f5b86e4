"""Weighs the names in a report to find the company that published it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from heapq import nlargest

from scopelens.indexer.identity.mentions import SUFFIXES, Cue, Mention, MentionFinder
from scopelens.indexer.identity.names import company_key, name_words
from scopelens.indexer.identity.sample import Sample
from scopelens.indexer.identity.usage import Usage
from scopelens.indexer.identity.vocabulary import NAME_CONNECTORS, NOT_COMPANIES

CUE_WEIGHTS = {
    Cue.SELF: 4.0,
    Cue.LEGAL_FORM: 2.0,
    Cue.POSSESSIVE: 2.0,
    Cue.OWNER: 2.0,
    Cue.GROUP: 1.5,
    Cue.SUBJECT: 1.0,
    Cue.TITLE: 1.0,
    Cue.DEFINED: 0.0,
}
# A page about a subsidiary or a partner must not outvote the rest of the report.
MAX_PAGE_WEIGHT = 6.0
# A navigation bar repeats one accidental cue on every page; a company's name has several kinds.
CUES_FOR_FULL_WEIGHT = 3
PLAIN_USE_WEIGHT = 0.1
MAX_PLAIN_USES = 50
PROMINENCE_FACTOR = 1.5
# The best score must beat the second by this factor, and by this margin.
MIN_LEAD = 1.7
MIN_MARGIN = 1.2
# Among one company's names, a legal form says more about the full name than everyday use does.
FORMAL_WEIGHT = 8.0
# A longer name is the company's own if it is on this share of the pages that have the short one.
LONG_NAME_SHARE = 0.6
PASSING_SHARE = 0.1
ABBREVIATION_LENGTHS = range(3, 6)
MAX_SPELLED_OUT = 2
MAX_FAMILIES = 12
MAX_CANDIDATES = 5
EXCLUDED_KEYS = frozenset(map(company_key, NOT_COMPANIES | SUFFIXES))


@dataclass(slots=True)
class Name:
    """The evidence for one name, in all its spellings. `formal` counts pages that give it a legal form."""

    words: tuple[str, ...]
    weight: float = 0.0
    formal: float = 0.0
    cues: set[Cue] = field(default_factory=set)
    spellings: Counter[str] = field(default_factory=Counter)
    abbreviations: set[str] = field(default_factory=set)

    @property
    def text(self) -> str:
        """The commonest spelling, in mixed case if the report has one."""
        return max(self.spellings, key=lambda text: (not text.isupper(), self.spellings[text]))

    @property
    def bare(self) -> str:
        """That spelling without a legal form, as running text has it."""
        *start, last = self.text.split()
        return " ".join(start) if start and last.lower() in SUFFIXES else self.text

    def add_page(self, mentions: list[Mention]) -> None:
        """Count one page's mentions of this name."""
        cues = [mention.cue for mention in mentions]
        self.weight += min(MAX_PAGE_WEIGHT, sum(CUE_WEIGHTS[cue] for cue in cues))
        self.formal += Cue.LEGAL_FORM in cues
        self.cues.update(cues)
        self.spellings.update(mention.name for mention in mentions)
        self.abbreviations.update(company_key(m.abbreviation) for m in mentions if m.abbreviation)


# Names that start with the same word: a company's short and long names, and those of its subsidiaries.
Family = list[Name]


def detect_company(sample: Sample) -> tuple[str | None, tuple[str, ...]]:
    """The company, if one name clearly leads, and the likeliest names, best first."""
    usage = Usage(sample)
    families = nlargest(MAX_FAMILIES, _families(_collect_names(sample, usage), usage), key=_weight)
    scores = sorted(((_score(family, usage), place) for place, family in enumerate(families)), reverse=True)
    candidates = tuple(
        _full_name(families[place], usage) for score, place in scores[:MAX_CANDIDATES] if score
    )
    best, runner_up = [*(score for score, _ in scores), 0.0, 0.0][:2]
    return candidates[0] if best >= MIN_LEAD * runner_up + MIN_MARGIN else None, candidates


def _collect_names(sample: Sample, usage: Usage) -> list[Name]:
    pages = [list(MentionFinder(page, usage.brands).mentions()) for page in (sample.title, *sample.pages)]
    # The author of a file is often a person or an agency, whom the text would not name.
    author = MentionFinder(sample.author, usage.brands).name_from(0)
    if author and usage.count(author):
        pages.append([Mention(author, Cue.OWNER)])
    names: dict[str, Name] = {}
    for page in pages:
        by_key: defaultdict[str, list[Mention]] = defaultdict(list)
        for mention in page:
            by_key[company_key(mention.name)].append(mention)
        for key, mentions in by_key.items():
            if len(key) > 1 and key not in EXCLUDED_KEYS and (parts := name_words(mentions[0].name)):
                names.setdefault(key, Name(parts)).add_page(mentions)
    for name in sorted(names.values(), key=lambda name: -name.weight)[:MAX_SPELLED_OUT]:
        if _is_shorthand(name, usage) and (full := usage.spelled_out(name.text)):
            mention = Mention(full, Cue.DEFINED, name.text)
            names.setdefault(company_key(full), Name(name_words(full))).add_page([mention])
    return list(names.values())


def _is_shorthand(name: Name, usage: Usage) -> bool:
    """An abbreviation that the report uses for brevity, unlike one that the company trades under."""
    is_abbreviation = name.text.isalpha() and name.text.isupper() and len(name.text) in ABBREVIATION_LENGTHS
    is_trade_name = name.cues & {Cue.LEGAL_FORM, Cue.GROUP, Cue.OWNER} or name.words[0] in usage.domains
    return is_abbreviation and not is_trade_name


def _families(names: list[Name], usage: Usage) -> list[Family]:
    """Group names by their first word. A short form joins the family of the name that it stands for."""
    long_forms: dict[str, Name] = {}
    for name in sorted(names, key=lambda name: name.weight + FORMAL_WEIGHT * name.formal):
        long_forms.update(dict.fromkeys(_short_forms(name, usage), name))
    families: defaultdict[str, Family] = defaultdict(list)
    for name in names:
        long_form = long_forms.get("".join(name.words))
        if long_form and (name.formal <= long_form.formal or len(name.words) > 1):
            long_form.weight += name.weight
            long_form.formal += name.weight / FORMAL_WEIGHT
            long_form.cues |= name.cues
            long_form.abbreviations.add(name.text)
        else:
            families[name.words[0]].append(name)
    return list(families.values())


def _short_forms(name: Name, usage: Usage) -> set[str]:
    """The keys "ffl" for Fictional Freight Lines, and "smith" for Miller & Smith."""
    forms = set(name.abbreviations)
    if len(name.words) > 1 and name.weight:
        forms.add("".join(word[0] for word in name.words if word not in NAME_CONNECTORS))
    if len(name.words) == 2 and name.weight > MAX_PAGE_WEIGHT / 2:
        last = name.text.split()[-1]
        if usage.page_share(name.text) >= LONG_NAME_SHARE / 2 * usage.page_share(last):
            forms.add(name.words[1])
    return forms - {name.words[0]}


def _weight(family: Family) -> float:
    cues = {cue for name in family for cue in name.cues} - {Cue.DEFINED}
    return sum(name.weight for name in family) * min(1, len(cues) / CUES_FOR_FULL_WEIGHT) ** 2


def _score(family: Family, usage: Usage) -> float:
    """How strongly the evidence says that this family of names is the publisher's."""
    best = max(family, key=lambda name: name.weight)
    tokens = [token for token in best.text.split() if token.lower() not in SUFFIXES | NAME_CONNECTORS]
    forms = {best.text, *best.abbreviations}
    has_domain = not usage.domains.isdisjoint({best.words[0], "".join(best.words), *map(company_key, forms)})
    prominence = max(map(usage.fronts, forms)) + has_domain
    likeness = max(map(usage.name_likeness, tokens), default=0.0)
    spread = 0.5 + max(map(usage.page_share, forms))
    # Plain use counts too, if the word is no noun that German would write with a capital anyway.
    plain_use = min(usage.count(best.text), MAX_PLAIN_USES) * PLAIN_USE_WEIGHT * (not usage.is_german)
    return (_weight(family) + plain_use) * spread * likeness**2 * PROMINENCE_FACTOR**prominence


def _full_name(family: Family, usage: Usage) -> str:
    """The family's name for the company itself: "Fictional Energy" if that is what "Fictional" stands for."""

    def strength(name: Name) -> float:
        # A name that is seldom used, and once with a legal form, is a subsidiary's.
        is_passing = name.formal <= 1 and usage.page_share(name.bare) < PASSING_SHARE * widest
        formal = 0 if is_passing and not usage.fronts(name.bare) else name.formal
        return (name.weight + FORMAL_WEIGHT * formal) * PROMINENCE_FACTOR ** usage.fronts(name.text)

    contenders = sorted(family, key=lambda name: -name.weight - name.formal)[:MAX_FAMILIES]
    widest = max(usage.page_share(name.bare) for name in contenders)
    best = max(contenders, key=strength)
    longer = [name for name in contenders if _is_long_form(name, best, usage)]
    text = max(longer, key=strength, default=best).text
    # A name such as "Miller's" is never seen without its ending.
    is_possessive = usage.count(f"{text}'s") >= max(3, 0.9 * usage.count(text))
    return f"{text}'s" if is_possessive and not text.endswith("s") else text


def _is_long_form(name: Name, short: Name, usage: Usage) -> bool:
    if name is short or name.words[: len(short.words)] != short.words:
        return False
    share = usage.page_share(name.bare) / max(usage.page_share(short.bare), 0.01)
    if name.weight >= short.weight:
        return True
    if usage.fronts(name.text) and name.formal >= short.formal and name.cues != {Cue.TITLE}:
        return True
    if name.formal >= short.formal + 1:
        return share >= LONG_NAME_SHARE / 2
    return share >= LONG_NAME_SHARE and usage.count(name.text) * 2 >= usage.count(short.text)
