"""What every store promises about writes. Each test runs on the local store and on the test cluster."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from store_samples import MODEL, assert_same_entry, id_of, make_entry, unit_vectors

from scopelens.errors import LibraryError, ModelError
from scopelens.indexer.stores.store import Key, Note, Selection, Wording
from scopelens.records.report import Details

A, B = id_of("a"), id_of("b")
ALL = Selection(100)


def found(store, term):
    return set(store.matching(Wording({term: 1.0}), ALL))


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "a.pdf").write_bytes(b"%PDF \x00\xff")
    return path


def test_an_empty_library_answers_everything_with_nothing(store):
    keys = [Key(A, 0)]
    assert (store.model(), store.reports(), store.notes(), store.staged(MODEL)) == (None, [], [], set())
    assert store.nearest(unit_vectors(0, 1)[0], ALL) == []
    assert found(store, "water") == set()
    assert store.match_scores(Wording({"water": 1.0}), keys) == store.term_weights(["water"]) == {}
    assert store.tagged("t", ALL) == {}
    assert store.segments(keys) == store.profiles(keys)[0] == store.findings([A]) == {}
    assert store.switch(MODEL)
    store.delete(A)
    with pytest.raises(LibraryError, match="no longer"):
        store.entry(A)


def test_a_report_comes_back_as_it_was_put(store, location, opened, file):
    texts = ['CO₂ "quoted" \\ \n{{x}} 𝔘', "long " * 20_000, ""]
    entry = make_entry("a", texts, tags={0: {"figure/3.11": 0.85}})
    entry.vectors[2] = 0
    assert store.put(entry, file)
    file.unlink()
    other = opened(location)
    assert_same_entry(other.entry(A), entry)
    assert (other.reports(), other.model()) == ([entry.report], MODEL)
    assert other.findings([A, B]) == {A: entry.findings}
    with other.original(A) as copy:
        assert (copy.read_bytes(), copy.suffix) == (b"%PDF \x00\xff", ".pdf")


def test_putting_twice_keeps_the_first(store):
    assert store.put(make_entry("a"), None)
    assert not store.put(make_entry("a", ["other"]), None)
    assert found(store, "water") == {Key(A, 0)}
    with store.original(A) as copy:
        assert copy is None


def test_two_models_never_mix_but_an_emptied_library_takes_another(store):
    store.put(make_entry("a"), None)
    second = make_entry("b", model="second", vectors=unit_vectors(1, 2, dimensions=64))
    with pytest.raises(ModelError):
        store.put(second, None)
    with pytest.raises(ModelError):
        store.refresh(make_entry("a", model="second"))
    store.delete(A)
    assert store.put(second, None)
    assert store.model() == "second"
    assert store.nearest(second.vectors[1], Selection(1)) == [Key(B, 1)]


def test_the_revision_changes_with_every_write_by_anyone(store, location, opened):
    watcher = opened(location)
    seen = [watcher.revision()]
    for write in (
        lambda: store.put(make_entry("a"), None),
        lambda: store.describe(A, Details(file="a.pdf", year=2020)),
        lambda: store.refresh(make_entry("a", ["new"])),
        lambda: store.put_note(Note("mark", "1", "{}")),
        lambda: store.delete_note("mark", "1"),
        lambda: store.delete(A),
    ):
        write()
        assert watcher.revision() not in seen
        seen.append(watcher.revision())
    assert watcher.revision() == seen[-1]


def test_refreshing_keeps_details_file_and_notes(store, file):
    store.put(make_entry("a"), file)
    store.describe(A, details := Details(file="a.pdf", company="Renamed", year=2019, sector="Steel"))
    store.put_note(note := Note("mark", "1", "{}", A))
    store.refresh(make_entry("a", ["solar", "wind", "hydro"]))
    [report] = store.reports()
    assert (report.details, report.segments, store.notes()) == (details, 3, [note])
    assert store.entry(A).report == report
    assert (found(store, "water"), found(store, "hydro")) == (set(), {Key(A, 2)})
    with store.original(A) as copy:
        assert copy.exists()


def test_deleting_takes_the_file_and_notes_for_good(store, file):
    store.put(make_entry("a", tags={0: {"t": 1.0}}), file)
    store.put(make_entry("b"), None)
    for note in (Note("mark", "1", "{}", A), kept := Note("mark", "2", "{}", B)):
        store.put_note(note)
    with store.original(A) as copy:
        store.delete(A)
    assert not copy.exists()
    assert (found(store, "water"), store.tagged("t", ALL)) == ({Key(B, 0)}, {})
    store.refresh(make_entry("a"))
    store.stage(make_entry("a"))
    store.describe(A, Details(file="a.pdf"))
    with pytest.raises(LibraryError):
        store.put_note(Note("mark", "3", "{}", A))
    assert [report.id for report in store.reports()] == [B]
    assert store.put(make_entry("a"), file)
    assert store.notes() == [kept]


def test_notes_keep_their_order_and_any_key(store):
    notes = [Note(kind, key, '{"a": "ü"}') for kind in "yx" for key in ("z/../?#%", "k" * 2000, "a")]
    for note in notes:
        store.put_note(note)
    store.put_note(changed := notes[0]._replace(body="2"))
    store.delete_note("x", "a")
    store.delete_note("x", "absent")
    assert store.notes() == [*notes[1:5], changed]
    assert store.notes("x") == notes[3:5]


def test_staged_entries_stay_unseen_until_all_switch(store, location, opened, file):
    store.put(make_entry("a"), file)
    reader = opened(location)
    store.stage(make_entry("a", ["solar"], model="second"))
    store.put(make_entry("b"), None)
    assert (store.staged("second"), store.staged(MODEL)) == ({A}, set())
    assert not store.switch("second")
    assert (reader.model(), len(found(reader, "water")), found(reader, "solar")) == (MODEL, 2, set())
    store.stage(make_entry("b", ["solar"], model="second"))
    assert store.switch("second")
    assert (found(reader, "water"), len(found(reader, "solar")), reader.model()) == (set(), 2, "second")
    assert store.staged("second") == set()
    with store.original(A) as copy:
        assert copy.exists()


def test_a_refresh_makes_the_staged_entry_out_of_date(store):
    store.put(make_entry("a"), None)
    store.stage(make_entry("a", ["solar"]))
    store.refresh(make_entry("a", ["wind"]))
    assert store.staged(MODEL) == set()
    assert not store.switch(MODEL)
    store.stage(make_entry("a", ["hydro"]))
    assert store.switch(MODEL)
    assert found(store, "hydro") == {Key(A, 0)}


def test_a_reader_follows_what_another_writes(store, location, opened):
    store.put(make_entry("a"), None)
    reader = opened(location)
    assert found(reader, "water") == {Key(A, 0)}
    store.put(make_entry("b"), None)
    assert found(reader, "water") == {Key(A, 0), Key(B, 0)}
    store.refresh(make_entry("a", ["solar"]))
    assert reader.segments([Key(A, 0), Key(A, 1)])[Key(A, 0)].text == "solar"
    store.delete(B)
    assert list(reader.profiles([Key(B, 0), Key(A, 0)])[0]) == [Key(A, 0)]
    assert list(reader.findings([A, B])) == [A]


def test_writers_on_overlapping_reports_add_each_once(location, opened, file):
    entries = [make_entry(name) for name in "abc"]
    stores = [opened(location) for _ in range(3)]

    def add_all(store):
        return [entry.report.id for entry in entries if store.put(entry, file)]

    with ThreadPoolExecutor(3) as threads:
        added = [report for reports in threads.map(add_all, stores) for report in reports]
    assert sorted(added) == sorted(entry.report.id for entry in entries)
    assert found(stores[0], "water") == {Key(report, 0) for report in added}


def test_adding_during_repeated_switches_loses_nothing(store, location, opened):
    store.put(make_entry("first"), None)
    reindexer = opened(location)
    with ThreadPoolExecutor(1) as thread:
        adding = thread.submit(lambda: [store.put(make_entry(name), None) for name in "abcd"])
        for _ in range(3):
            for report in {report.id for report in reindexer.reports()} - reindexer.staged(MODEL):
                reindexer.stage(reindexer.entry(report))
            reindexer.switch(MODEL)
    assert adding.result() == [True] * 4
    assert len(store.reports()) == len(found(store, "water")) == 5
