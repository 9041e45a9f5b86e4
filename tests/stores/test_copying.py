"""Copying between stores, and the whole product on a cluster with the fictional reports."""

import subprocess
import sys

import pytest
from click.testing import CliRunner
from store_samples import assert_same_entry, documents_in, id_of, indexes_of, make_entry

from scopelens import Library
from scopelens.cli.main import cli
from scopelens.errors import ModelError
from scopelens.indexer.stores.copying import copy_library
from scopelens.indexer.stores.store import Note
from scopelens.records.report import Details

SEARCHES = [
    {"query": "scope 3 targets", "per_company": 1},
    {"query": "Wasserverbrauch", "top": 3},
    {"query": '"net zero"', "top": 3},
    {"requirement": "GRI 305-1", "per_company": 1},
    {"query": "emissions", "kind": "target", "top": 3},
]


def copy(source, target):
    return CliRunner().invoke(cli, ["copy", str(source), str(target)])


def test_copying_again_adds_what_is_new_and_deletes_nothing(store, opened, tmp_path):
    source = opened(tmp_path / "source")
    source.put(make_entry("a"), None)
    store.put(make_entry("own"), None)
    copy_library(source, store)
    source.describe(id_of("a"), Details(file="a.pdf", year=2001))
    source.refresh(make_entry("a", ["read again"]))
    source.put(make_entry("b"), None)
    source.put_note(note := Note("mark", "1", "{}", id_of("b")))
    outcomes = copy_library(source, store)
    assert {outcome.file: outcome.status for outcome in outcomes} == {"a.pdf": "present", "b.pdf": "added"}
    assert_same_entry(store.entry(id_of("a")), source.entry(id_of("a")))
    assert (len(store.reports()), store.notes()) == (3, [note])


def test_an_empty_source_or_another_model_is_refused(opened, tmp_path):
    result = copy(tmp_path / "misspelt", tmp_path / "target")
    assert (result.exit_code, "is empty" in result.output) == (2, True)
    (source := opened(tmp_path / "source")).put(make_entry("a"), None)
    (target := opened(tmp_path / "target")).put(make_entry("b", model="second"), None)
    with pytest.raises(ModelError, match="different models"):
        copy_library(source, target)


def test_a_library_answers_alike_on_a_cluster_and_comes_back_whole(
    library, library_folder, cluster_url, tmp_path
):
    library.correct(library.targets()[0], percent=12.5)
    reports = library.reports()
    assert copy(library_folder, cluster_url).output == f"{len(reports)} copied, 0 already there.\n"
    with Library.open(cluster_url) as remote:
        assert (remote.targets(), remote.emissions()) == (library.targets(), library.emissions())
        assert remote.page_image(reports[0].id, 1) == library.page_image(reports[0].id, 1)
        for search in SEARCHES:
            expected = sorted(hit.score for hit in library.search(**search))
            assert expected
            assert sorted(hit.score for hit in remote.search(**search)) == pytest.approx(expected, abs=0.02)
        remote.copy_to(tmp_path / "restored")
    with Library.open(tmp_path / "restored") as restored:
        assert restored.store.notes() == library.store.notes()
        for report in reports:
            assert_same_entry(restored.store.entry(report.id), library.store.entry(report.id))
            with restored.store.original(report.id) as back, library.store.original(report.id) as first:
                assert back.read_bytes() == first.read_bytes()


def test_two_add_processes_leave_each_report_once_and_reindex_keeps_them(cluster_url, samples, tmp_path):
    files = [sample.path for sample in samples[:3]]
    command = [sys.executable, "-m", "scopelens", "add", "--library", cluster_url]
    workers = [subprocess.Popen([*command, *part]) for part in (files, files[1:])]
    assert [worker.wait() for worker in workers] == [0, 0]
    with Library.open(cluster_url) as library:
        reports, before = library.reports(), indexes_of(cluster_url)
        assert sorted(report.file for report in reports) == sorted(file.name for file in files)
        assert documents_in(cluster_url) == sum(report.segments + 1 for report in reports)
        assert len(list((tmp_path / "files").rglob("*.pdf"))) == len(files)
        library.reindex()
        assert library.reports() == reports
        assert library.search("scope 1 emissions")
    after = indexes_of(cluster_url)
    assert after.keys() != before.keys()
    assert list(after.values()) == list(before.values())
