"""What keeps a large library quick, counted in rows read rather than timed."""

from contextlib import closing

import pytest
from store_samples import id_of, make_entry, unit_vectors

from scopelens.indexer.stores import snapshot
from scopelens.indexer.stores.database import Database
from scopelens.indexer.stores.local import LocalStore
from scopelens.indexer.stores.store import Key, Selection

QUERY, TAG = unit_vectors(0, 1)[0], "kind/target"


def entry(number, strength=1.0):
    return make_entry(f"r{number}", tags={1: {TAG: strength}})


@pytest.fixture
def store(tmp_path, monkeypatch):
    """Six reports of two segments, two reports to a block."""
    monkeypatch.setattr(snapshot, "BLOCK_IDS", 4)
    with closing(LocalStore(tmp_path)) as store:
        for number in range(6):
            store.put(entry(number), None)
        yield store


@pytest.fixture
def loaded(monkeypatch):
    """The entries whose sign bits have been read."""
    entries, rows = [], Database.rows

    def recorded(self, table, columns, ids):
        entries.extend(ids if table == "signs" else ())
        return rows(self, table, columns, ids)

    monkeypatch.setattr(Database, "rows", recorded)
    return entries


def test_a_filter_loads_only_its_block(store, loaded):
    assert len(store.nearest(QUERY, Selection(20, [id_of("r2")]))) == 2
    assert loaded == [4, 6]


def test_a_write_reloads_only_its_block(store, loaded):
    assert len(store.nearest(QUERY, Selection(20))) == 12
    loaded.clear()
    store.delete(id_of("r2"))
    store.put(entry(6), None)
    kept = {id_of(f"r{number}") for number in (0, 1, 3, 4, 5, 6)}
    assert {key.report for key in store.nearest(QUERY, Selection(20))} == kept
    assert {key.report for key in store.tagged(TAG, Selection(20))} == kept
    assert loaded == [6, 12]


def test_a_staged_entry_between_live_ones_lends_them_no_tags(tmp_path):
    with closing(LocalStore(tmp_path)) as store:
        store.put(entry(0), None)
        store.stage(entry(0, strength=0.5))
        store.put(entry(1), None)
        assert store.tagged(TAG, Selection(20)) == {Key(id_of("r0"), 1): 1.0, Key(id_of("r1"), 1): 1.0}
