"""Weighs the names in a report to find the company that published it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from scopelens.indexer.identity.legal_forms import CONJUNCTIONS
from scopelens.indexer.identity.mentions import SUFFIXES, Cue, Mention, find_mentions
from scopelens.indexer.identity.names import company_key, name_words
from scopelens.indexer.identity.sample import Passage, Sample
from scopelens.indexer.identity.vocabulary import NAME_CONNECTORS, NOT_COMPANIES

CUE_WEIGHTS = {
    Cue.SELF: 4.0,
    Cue.LEGAL_FORM: 2.0,
    Cue.POSSESSIVE: 2.0,
    Cue.GROUP: 1.5,
    Cue.SUBJECT: 1.0,
    Cue.TITLE: 1.0,
    Cue.DEFINED: 0.0,
}
# A page about a subsidiary or a partner must not outvote the rest of the report.
MAX_PAGE_WEIGHT = 6.0
PROMINENCE_FACTOR = 1.5
MIN_SCORE = 5.0
MIN_LEAD = 1.5
# Within one family of names, a legal form says more about the full name than everyday use does.
FORMAL_FACTOR = 8.0
MAX_CANDIDATES = 5
EXCLUDED_KEYS = frozenset(map(company_key, NOT_COMPANIES | SUFFIXES))


@dataclass(slots=True)
class Name:
    """The evidence for one name, in all its spellings."""

    words: tuple[str, ...]
    weight: float = 0.0
    formal: float = 0.0
    cues: set[Cue] = field(default_factory=set)
    spellings: Counter[str] = field(default_factory=Counter)
    abbreviations: set[str] = field(default_factory=set)

    def spelling(self) -> str:
        """The commonest spelling, in mixed case and without a legal form if the report has one such."""
        return max(self.spellings, key=lambda text: (not text.isupper(), self.spellings[text]))


def detect_company(sample: Sample) -> tuple[str | None, tuple[str, ...]]:
    """The company, if one name clearly leads, and the likeliest names, best first."""
    families = _families(_collect_names(sample))
    usage = _Usage(sample)
    scores = {stem: usage.score(stem, names) for stem, names in families.items()}
    ranked = sorted((stem for stem in scores if scores[stem] > 0), key=lambda stem: -scores[stem])
    if not ranked:
        return None, ()
    candidates = [_full_name(families[stem], sample).spelling() for stem in ranked[:MAX_CANDIDATES]]
    runner_up = scores[ranked[1]] if len(ranked) > 1 else 0.0
    is_clear = scores[ranked[0]] >= max(MIN_SCORE, MIN_LEAD * runner_up)
    return candidates[0] if is_clear else None, tuple(candidates)


def _collect_names(sample: Sample) -> dict[str, Name]:
    names: dict[str, Name] = {}
    for passage in (sample.title, sample.author, *sample.pages):
        by_key: defaultdict[str, list[Mention]] = defaultdict(list)
        for mention in find_mentions(passage):
            by_key[company_key(mention.name)].append(mention)
        for key, mentions in by_key.items():
            if len(key) > 1 and key not in EXCLUDED_KEYS:
                _add_page(names.setdefault(key, Name(name_words(mentions[0].name))), mentions)
    return names


def _add_page(name: Name, mentions: list[Mention]) -> None:
    cues = [mention.cue for mention in mentions]
    name.weight += min(MAX_PAGE_WEIGHT, sum(CUE_WEIGHTS[cue] for cue in cues))
    name.formal += Cue.LEGAL_FORM in cues
    name.cues.update(cues)
    name.spellings.update(mention.name for mention in mentions)
    name.abbreviations.update(company_key(m.follower) for m in mentions if m.cue is Cue.DEFINED)


def _families(names: dict[str, Name]) -> dict[str, list[Name]]:
    """Names by their first word. An abbreviation's evidence goes to the name that it stands for."""
    long_forms: dict[str, Name] = {}
    for name in sorted(names.values(), key=lambda name: name.weight):
        long_forms.update(dict.fromkeys(_abbreviations(name), name))
    families: defaultdict[str, list[Name]] = defaultdict(list)
    for key, name in names.items():
        long_form = long_forms.get(key)
        if long_form and name.spelling().isupper() and name.formal <= long_form.formal:
            long_form.weight += name.weight
            long_form.formal += name.weight / FORMAL_FACTOR
            long_form.cues |= name.cues
            long_form.abbreviations.add(key)
        else:
            families[name.words[0]].append(name)
    return families


def _abbreviations(name: Name) -> set[str]:
    initials = "".join(word[0] for word in name.words if word not in NAME_CONNECTORS | CONJUNCTIONS)
    is_company = name.weight > 0 and len(initials) > 1
    return (name.abbreviations | ({initials} if is_company else set())) - {name.words[0]}


class _Usage:
    """How a word is used across the sample: on how many pages, in lower case, in prominent places."""

    def __init__(self, sample: Sample) -> None:
        self.page_count = max(1, len(sample.pages))
        self.tokens: Counter[str] = Counter()
        self.pages: Counter[str] = Counter()
        for page in sample.pages:
            self.tokens.update(page.tokens)
            self.pages.update(set(page.folded))
        self.prominent = [set(part.folded) for part in (sample.cover, sample.title, sample.author)]
        addresses = [token.lower() for token in self.tokens if "." in token and len(token) > 6]
        self.prominent.append({part for address in addresses for part in address.split("/")[0].split(".")})

    def score(self, stem: str, names: list[Name]) -> float:
        """How strongly the evidence says that this family of names is the publisher's."""
        best = max(names, key=lambda name: name.weight)
        printed = Passage.of(best.spelling())
        forms = {stem, printed.folded[0], "".join(best.words), *best.abbreviations}
        cues = {cue for name in names for cue in name.cues} - {Cue.DEFINED}
        score = sum(name.weight for name in names) * min(len(cues), 3) / 3
        score *= 0.5 + max(self.pages[form] for form in forms) / self.page_count
        score *= PROMINENCE_FACTOR ** sum(not forms.isdisjoint(place) for place in self.prominent)
        return score * max(self._name_likeness(token, best) for token in printed.tokens)

    def _name_likeness(self, token: str, name: Name) -> float:
        """1 for a word that is never in lower case, down to 0 for an everyday word."""
        if not token[0].isalnum() or token.lower() in SUFFIXES | NAME_CONNECTORS:
            return 0.0
        if token.islower():
            return float(name.formal > 0)
        return (self.tokens[token] + 1) / (self.tokens[token] + 1 + 2 * self.tokens[token.lower()])


def _full_name(family: list[Name], sample: Sample) -> Name:
    fronts = [
        " ".join(name_words(" ".join(part.tokens), whole=True)) for part in (sample.cover, sample.title)
    ]

    def strength(name: Name) -> float:
        is_in_front = any(f" {' '.join(name.words)} " in f" {front} " for front in fronts)
        return (name.weight + FORMAL_FACTOR * name.formal) * (PROMINENCE_FACTOR if is_in_front else 1)

    return max(family, key=strength)
