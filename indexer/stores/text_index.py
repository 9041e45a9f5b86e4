"""The local BM25 index. It mirrors the database's live entries and can always be built again."""

import shutil
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import tantivy
from tantivy import Occur, Query

from scopelens.indexer.stores.shared import term_weight
from scopelens.indexer.stores.store import Entry, Wording

WRITER_BYTES = 96_000_000


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_text_field("terms", tokenizer_name="whitespace", index_option="freq")
    builder.add_text_field("words", tokenizer_name="whitespace")
    builder.add_text_field("tags", tokenizer_name="raw", index_option="basic")
    builder.add_integer_field("id", indexed=True, fast=True)
    builder.add_integer_field("entry", indexed=True)
    return builder.build()


SCHEMA = _schema()
# Each entry also has a document with this tag alone. Committed together, they list what the index holds.
_ENTRY_MARK = "entry"


class DamagedIndexError(Exception):
    """The index's files cannot be read or written."""


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        # tantivy raises ValueError, or panics; the panic's class cannot be imported.
        if isinstance(error, ValueError | OSError) or type(error).__name__ == "PanicException":
            raise DamagedIndexError(str(error)) from error
        raise


class TextIndex:
    """The index as it stood when opened. Segments and entries go by their database ids."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with _damage_reported():
            self._index = tantivy.Index.open(str(folder))
            self._index.config_reader("manual")
            self._searcher = self._index.searcher()

    @cached_property
    def entries(self) -> set[int]:
        """The entries that it holds."""
        with _damage_reported():
            count = self._searcher.doc_freq("tags", _ENTRY_MARK)
        return set(self._run(Query.term_query(SCHEMA, "tags", _ENTRY_MARK, "basic"), count + 1))

    @classmethod
    def empty(cls, folder: Path) -> TextIndex:
        """A new index in place of whatever was there. The caller holds the library's lock."""
        shutil.rmtree(folder, ignore_errors=True)
        with _damage_reported():
            folder.mkdir()
            tantivy.Index(SCHEMA, str(folder))
        return cls(folder)

    def mirror(self, live: Collection[int], load: Callable[[int], Entry]) -> TextIndex:
        """The index with exactly the `live` entries. The caller holds the library's lock."""
        if self.entries == set(live):
            return self
        with self._writing(without=self.entries.difference(live)) as writer:
            for first in sorted(set(live) - self.entries):
                entry = load(first)
                for position, tags in enumerate(entry.tags):
                    terms, words = entry.text_fields(position)
                    writer.add_document(_document(first + position, first, terms, words, list(tags)))
                writer.add_document(_document(first, first, "", "", [_ENTRY_MARK]))
        return TextIndex(self._folder)

    def drop(self, entries: Iterable[int]) -> None:
        """Forget these entries, without a look at the others. The caller holds the library's lock."""
        with self._writing(without=entries):
            pass

    def search(
        self, wording: Wording, entries: Sequence[int] | None, tags: Sequence[Sequence[str]], limit: int
    ) -> dict[int, float]:
        """The best matches, best first."""
        filters = [Query.term_set_query(SCHEMA, "tags", list(group)) for group in tags]
        if entries is not None:
            filters.append(Query.term_set_query(SCHEMA, "entry", entries))
        return self._run(_query(wording, filters), limit)

    def scores(self, wording: Wording, ids: Sequence[int]) -> dict[int, float]:
        """The scores of those of these segments that match."""
        return self._run(_query(wording, [Query.term_set_query(SCHEMA, "id", ids)]), 2 * len(ids) + 1)

    def term_weights(self, terms: Sequence[str]) -> dict[str, float]:
        """The inverse document frequency of each term that occurs."""
        with _damage_reported():
            counts = {term: self._searcher.doc_freq("terms", term) for term in terms}
        total = max([self._searcher.num_docs, *counts.values()])
        return {term: term_weight(n, total) for term, n in counts.items() if n}

    @contextmanager
    def _writing(self, without: Iterable[int]) -> Iterator[tantivy.IndexWriter]:
        with _damage_reported(), self._index.writer(WRITER_BYTES, num_threads=1) as writer:
            for first in without:
                writer.delete_documents_by_term("entry", first)
            yield writer

    def _run(self, query: Query, limit: int) -> dict[int, float]:
        with _damage_reported():
            hits = self._searcher.search(query, limit, count=False).hits
            ids = self._searcher.fast_field_values("id", [address for _, address in hits])
        return {int(id_): score for id_, (score, _) in zip(ids, hits, strict=True) if id_ is not None}


def _document(id_: int, entry: int, terms: str, words: str, tags: list[str]) -> tantivy.Document:
    document = tantivy.Document(terms=terms, words=words, tags=tags)
    document.add_integer("id", id_)
    document.add_integer("entry", entry)
    return document


def _query(wording: Wording, filters: list[Query]) -> Query:
    scored = Query.boolean_query(
        [
            (Occur.Should, Query.boost_query(Query.term_query(SCHEMA, "terms", term, "freq"), weight))
            for term, weight in wording.weights.items()
        ]
    )
    required = filters + [_phrase(phrase) for phrase in wording.phrases]
    if not required:
        return scored
    clauses = [(Occur.Must, Query.const_score_query(query, 0.0)) for query in required]
    return Query.boolean_query([*clauses, (Occur.Should if wording.phrases else Occur.Must, scored)])


def _phrase(words: Sequence[str]) -> Query:
    if len(words) == 1:  # tantivy refuses a phrase of one word.
        return Query.term_query(SCHEMA, "words", words[0])
    return Query.phrase_query(SCHEMA, "words", [*words])
