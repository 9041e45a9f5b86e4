import os
import shutil
import subprocess
import sys
import time
from contextlib import closing

import pytest
from small_reports import SAFETY, TARGET, WATER, write_pdf
from store_samples import make_entry

from scopelens import Library
from scopelens.errors import LibraryError, ModelError, UnreadableReportError, UsageError
from scopelens.indexer.model.model import SHIPPED, Model, save_heads
from scopelens.indexer.stores.local import LocalStore
from scopelens.indexer.workers import Workers


@pytest.fixture
def empty(tmp_path):
    with Library.open(tmp_path / "new") as library:
        yield library


@pytest.fixture
def other_model(tmp_path):
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    model = Model(folder)
    model.heads["requirements"].output_bias[0] += 1
    save_heads(folder, model.manifest.base, model.heads, model.manifest.ranking)
    return folder


def test_a_report_is_its_content(empty, tmp_path):
    first = write_pdf(tmp_path / "a.pdf", WATER, SAFETY)
    [added] = empty.add(first, company="Acme (fictional)", year=2023)
    [again] = empty.add(shutil.copy(first, tmp_path / "b.pdf"), company="Other")
    assert (added.status, again.status) == ("added", "present")
    [report] = empty.reports()
    assert (report.file, report.company, report.year, report.pages) == ("a.pdf", "Acme (fictional)", 2023, 2)


def test_one_bad_file_does_not_stop_a_folder(empty, tmp_path):
    (folder := tmp_path / "in").mkdir()
    write_pdf(folder / 'Prüfbericht "=1" 2023.PDF', WATER)
    (folder / "empty.pdf").touch()
    (folder / "notes.docx").write_text("not a report")
    outcomes = {outcome.file: outcome for outcome in empty.add(folder)}
    assert outcomes.keys() == {'Prüfbericht "=1" 2023.PDF', "empty.pdf"}
    assert "empty" in outcomes["empty.pdf"].error
    assert [hit.file for hit in empty.search("water withdrawal")] == ['Prüfbericht "=1" 2023.PDF']


def test_a_single_bad_file_raises(empty, tmp_path):
    with pytest.raises(UnreadableReportError, match="no such file"):
        empty.add(tmp_path / "missing.pdf")
    with pytest.raises(UsageError, match="reporting year"):
        empty.add(write_pdf(tmp_path / "a.pdf", WATER), year=23)
    assert empty.reports() == []


def test_spellings_of_a_company_are_one_company(empty, tmp_path):
    empty.add(write_pdf(tmp_path / "a.pdf", WATER), "Acme AG", 2022, sector="Industrials")
    empty.add(write_pdf(tmp_path / "b.pdf", SAFETY), "ACME", 2023)
    empty.add(write_pdf(tmp_path / "c.pdf", TARGET), "Acme Energy", 2023)
    assert [(r.company, r.sector) for r in empty.reports(company="acme")] == [("Acme AG", "Industrials")] * 2
    assert [report.file for report in empty.reports(newest=True)] == ["b.pdf", "c.pdf"]


def test_the_library_keeps_its_own_copy(empty, tmp_path):
    empty.add(path := write_pdf(tmp_path / "a.pdf", WATER), "Acme", 2023)
    path.unlink()
    assert [outcome.error for outcome in empty.reindex()] == [None]
    assert empty.page_image("a.pdf", 1).startswith(b"\x89PNG")


def test_remove_forgets_the_report_and_its_file(library, library_folder):
    report = library.reports()[0]
    library.remove(report.file)
    assert report.file not in {hit.file for hit in library.search("emissions", top=200)}
    assert not list(library_folder.glob(f"originals/{report.id}*"))
    with pytest.raises(UsageError, match="no report"):
        library.remove(report.file)


def test_namesakes_are_removed_by_id_only(empty, tmp_path):
    for text in (WATER, SAFETY):
        empty.add(write_pdf(tmp_path / "report.pdf", text), "Acme", 2023)
    with pytest.raises(UsageError, match="give an id"):
        empty.remove("report.pdf")
    empty.remove(empty.reports()[0].id)
    assert len(empty.reports()) == 1


def test_two_models_never_mix(tmp_path, other_model):
    with Library.open(tmp_path / "library") as library:
        library.add(write_pdf(tmp_path / "a.pdf", TARGET), "Acme", 2023)
        library.update("a.pdf", company="Acme Pumps", sector="Industrials")
        library.correct(library.targets()[0], percent=30)
    with Library.open(tmp_path / "library", model=other_model) as library:
        for refused in (lambda: library.search("targets"), lambda: library.add(tmp_path / "a.pdf")):
            with pytest.raises(ModelError, match="reindex"):
                refused()
        library.reindex()
    with Library.open(tmp_path / "library") as library:
        assert library.model.folder == other_model
        [hit] = library.search("scope 3 target", sector="industrials")
        assert (hit.company, [target.percent for target in hit.targets]) == ("Acme Pumps", [30])


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(LibraryError, match="neither a library nor empty"):
        Library.open(tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["thesis.txt"]


def test_a_script_needs_no_main_guard(tmp_path):
    write_pdf(tmp_path / "a.pdf", WATER)
    script = "import scopelens\nprint(scopelens.Library.open('library').add('a.pdf')[0].status)\n"
    (tmp_path / "script.py").write_text(script)
    assert subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path, text=True) == "added\n"


def test_a_crash_or_hang_costs_one_job():
    def hold_the_interpreter():
        import ctypes

        ctypes.PyDLL(None).sleep(600)

    workers = Workers(stall_seconds=3)
    for job in ((os._exit, 9), (hold_the_interpreter,)):
        with pytest.raises(UnreadableReportError, match="crashed or hung"):
            workers.run(*job)
    assert workers.run(time.sleep, 4) is None
    workers.close()


def test_offline_without_the_base_model_says_what_to_do(tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path), "SCOPELENS_CACHE": str(tmp_path / "cache")}
    command = [sys.executable, "-m", "scopelens", "add", write_pdf(tmp_path / "a.pdf", WATER)]
    done = subprocess.run(command, env=os.environ | offline, capture_output=True, text=True)
    assert (done.returncode, "SCOPELENS_BASE_MODEL" in done.stderr, "Traceback" in done.stderr) == (
        1,
        True,
        False,
    )


def test_adding_one_of_the_library_s_own_copies_keeps_it(tmp_path):
    """As after `library.sqlite` was restored from a backup that lacks the report."""
    with closing(LocalStore(tmp_path)) as store:
        entry = make_entry("a")
        (copy := tmp_path / "originals" / f"{entry.report.id}.pdf").parent.mkdir()
        copy.write_bytes(b"%PDF")
        assert store.put(entry, copy)
    assert copy.read_bytes() == b"%PDF"
