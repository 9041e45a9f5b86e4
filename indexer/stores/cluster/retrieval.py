"""Searches and lookups in the segments index, for the reports of one view."""

from collections.abc import Callable, Collection, Iterable, Sequence

import msgspec
import numpy as np

from scopelens.indexer.stores.cluster import queries
from scopelens.indexer.stores.cluster.dialects import MAX_CANDIDATES, Json
from scopelens.indexer.stores.cluster.documents import FINDINGS, Peaks, document_id, strength_of
from scopelens.indexer.stores.cluster.records import View
from scopelens.indexer.stores.cluster.server import PAGE, Server, batches
from scopelens.indexer.stores.shared import read_profile, term_weight
from scopelens.indexer.stores.store import Key, Selection, Wording
from scopelens.records.arrays import Floats

# Up to this many segments, which covers a company, vector search is exact.
EXACT_UP_TO = 20_000
MAX_APPROXIMATE_HITS = MAX_CANDIDATES // 4
GROUPING_ROUND = 200
REPORTS_PER_GROUPING = 200

Query = Callable[[Json], Json]
Shortcut = Callable[[Json, int], Json]
_PEAKS = msgspec.json.Decoder(Peaks)


class OutdatedViewError(Exception):
    """The index has documents with these tokens that the view does not know, or lacks some that it does."""

    def __init__(self, tokens: Collection[str] = ()) -> None:
        self.tokens = tokens


class Retrieval:
    """Answers for one view. `strays` are the tokens of documents that no record names."""

    def __init__(self, server: Server, view: View, strays: Collection[str] = ()) -> None:
        self.view = view
        self._server, self._hidden = server, view.unfinished.union(strays)
        self._weights: dict[str, float] = {}
        self._peaks: dict[str, Peaks | None] = {}

    def following(self, view: View, unknown: Collection[str]) -> Retrieval:
        """A retrieval for a newer view, which also skips those of these tokens that are still not live."""
        live = {edition.upload.token for edition in view.live.values()}
        return Retrieval(self._server, view, self._hidden.union(unknown) - live)

    def nearest(self, vector: Floats, selection: Selection) -> list[Key]:
        """See `Store.nearest`."""
        dialect, unit = self._server.dialect, vector / (np.linalg.norm(vector) or np.float32(1))

        def exact(among: Json) -> Json:
            return dialect.exact(unit, queries.searchable(among))

        def approximate(among: Json, count: int) -> Json:
            return dialect.approximate(unit, queries.searchable(among), count)

        size = self.view.size(self.view.live if selection.reports is None else selection.reports)
        return list(self._select(exact, selection, approximate if size > EXACT_UP_TO else None))

    def matching(self, wording: Wording, selection: Selection) -> dict[Key, float]:
        """See `Store.matching`."""
        if not (wording.weights or wording.phrases):
            return {}
        factor = self._server.dialect.bm25_factor
        return self._select(lambda among: queries.matching(wording, factor, among), selection)

    def match_scores(self, wording: Wording, keys: Sequence[Key]) -> dict[Key, float]:
        """See `Store.match_scores`."""
        scores: dict[Key, float] = {}
        ids = list(self._ids(keys).values()) if wording.weights or wording.phrases else []
        for batch in batches(ids, PAGE):
            query = queries.matching(wording, self._server.dialect.bm25_factor, {"ids": {"values": batch}})
            scores |= self._best({"query": query}, len(batch))
        return scores

    def term_weights(self, terms: Sequence[str]) -> dict[str, float]:
        """See `Store.term_weights`. Like BM25's own statistics, they include uploads under way."""
        unknown = [term for term in dict.fromkeys(terms) if term not in self._weights and self.view.live]
        total = self.view.size(self.view.live) if unknown else 0
        replies = self._server.searches(self.view.index, [queries.count(term) for term in unknown])
        for term, reply in zip(unknown, replies, strict=True):
            n = min(reply["hits"]["total"]["value"], total)
            self._weights[term] = term_weight(n, total) if n else 0.0
        return {term: weight for term in terms if (weight := self._weights.get(term))}

    def tagged(self, tag: str, selection: Selection) -> dict[Key, float]:
        """See `Store.tagged`."""
        found = self._select(lambda among: queries.tagged(tag, among), selection)
        return {key: strength_of(value) for key, value in found.items()}

    def strongest(self, tag: str, reports: Sequence[str]) -> dict[Key, tuple[float, int]]:
        """See `Store.strongest`. One look-up of the reports' peaks serves every tag."""
        unread = [report for report in reports if report not in self._peaks]
        for report, summary in self.summaries(unread, "profile").items():
            self._peaks[report] = _PEAKS.decode(summary["profile"]) if "profile" in summary else None
        known = {report: self._peaks.get(report, {}) for report in reports}
        peaks = {report: own[tag] for report, own in known.items() if own and tag in own}
        found = {Key(report, position): (most, page) for report, (most, position, page) in peaks.items()}
        # Peaks are optional in the stored format.
        if older := [report for report, own in known.items() if own is None]:
            strengths = self.tagged(tag, Selection(len(older), older, per_report=1))
            for key, document in self.segments(strengths, "profile").items():
                found[key] = strengths[key], read_profile(document["profile"]).page
        return found

    def segments(self, keys: Iterable[Key], *fields: str) -> dict[Key, Json]:
        """These fields of those of these segments that exist."""
        ids = self._ids(keys)
        return dict(zip(ids, self._documents(list(ids.values()), fields), strict=True))

    def summaries(self, reports: Iterable[str], field: str) -> dict[str, Json]:
        """One field of the document that each of these reports has besides its segments."""
        tokens = {report: token for report in reports if (token := self.view.token(report))}
        ids = [document_id(token, FINDINGS) for token in tokens.values()]
        return dict(zip(tokens, self._documents(ids, ["token", field]), strict=True))

    def _ids(self, keys: Iterable[Key]) -> dict[Key, str]:
        uploads = ((key, self.view.live[key.report].upload) for key in keys if key.report in self.view.live)
        return {
            key: document_id(one.token, key.position) for key, one in uploads if 0 <= key.position < one.size
        }

    def _documents(self, ids: Sequence[str], fields: Sequence[str]) -> list[Json]:
        found = [one for one in self._server.documents(self.view.index, ids, fields) if one is not None]
        if len(found) < len(ids):
            raise OutdatedViewError
        return found

    def _select(
        self, query: Query, selection: Selection, shortcut: Shortcut | None = None
    ) -> dict[Key, float]:
        """Apply a selection's filters and limits to a query. Best first."""

        def best(count: int, other_than: Collection[str] = ()) -> dict[Key, float]:
            among = queries.where(selection.reports, selection.tags, self._hidden, other_than)
            if shortcut and count <= MAX_APPROXIMATE_HITS:
                return self._best(shortcut(among, count), count)
            return self._best({"query": query(among)}, count)

        reports = list(self.view.live if selection.reports is None else selection.reports)
        if not (self.view.live and reports):
            return {}
        if selection.per_report is None:
            return best(selection.limit)
        if len(reports) > selection.limit:
            reports = _leading_reports(best, selection.limit)
        found: dict[Key, float] = {}
        for batch in batches(reports, REPORTS_PER_GROUPING):
            among = queries.where(batch, selection.tags, self._hidden)
            body = queries.best_of_each(query(among), len(batch), selection.per_report)
            groups = self._server.search(self.view.index, body)["aggregations"]["reports"]["buckets"]
            found |= self._scores([hit for group in groups for hit in group["best"]["hits"]["hits"]])
        return dict(sorted(found.items(), key=lambda pair: -pair[1]))

    def _best(self, body: Json, count: int) -> dict[Key, float]:
        body = body | queries.KEYS_ONLY
        if count > PAGE:
            return self._scores(list(self._server.hits(self.view.index, body, queries.BEST_FIRST, count)))
        # With no order but the score, the server skips segments that cannot reach the top.
        reply = self._server.search(self.view.index, body | {"size": count, "track_total_hits": False})
        return self._scores(reply["hits"]["hits"])

    def _scores(self, hits: Sequence[Json]) -> dict[Key, float]:
        fields = [hit["fields"] for hit in hits]
        if unknown := {f["token"][0] for f in fields if f["token"][0] != self.view.token(f["report"][0])}:
            raise OutdatedViewError(unknown)
        keys = (Key(found["report"][0], found["position"][0]) for found in fields)
        return {key: hit["_score"] for key, hit in zip(keys, hits, strict=True)}


def _leading_reports(best: Callable[[int, Collection[str]], dict[Key, float]], limit: int) -> list[str]:
    """The reports with the best hits. Each round skips those seen, so wordy ones cannot hide the rest."""
    seen: dict[str, None] = {}
    while len(seen) < limit:
        wanted = min(MAX_APPROXIMATE_HITS, max(GROUPING_ROUND, 8 * (limit - len(seen))))
        hits = best(wanted, seen)
        seen |= dict.fromkeys(key.report for key in hits)
        if len(hits) < wanted:
            break
    return list(seen)[:limit]
