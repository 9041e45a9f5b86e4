from dataclasses import replace

import pytest

import scopelens
from scopelens.errors import UsageError
from scopelens.eval.coverage import Label, fit, read_labels, status_metrics
from scopelens.records.coverage import Evidence
from scopelens.search.coverage import benchmark

QUARROWDALE = "Quarrowdale Castings Inc. (fictional)"


def cell(library, requirement, company=QUARROWDALE):
    cells = library.coverage(requirement.partition(":")[0], company).cells
    return next(cell for cell in cells if cell.requirement == requirement)


def test_every_company_has_every_requirement_and_evidence_has_a_page(demo_library):
    found = demo_library.coverage("GRI")
    assert len(found.cells) == 6 * len(demo_library.requirements("gri"))
    assert {row.year for row in found.companies} == {2024}
    assert all((cell.page is None) == (cell.status is Evidence.NONE) for cell in found.cells)
    for row, cells in zip(found.companies, found.rows().values(), strict=True):
        assert {cell.company for cell in cells} == {row.company}
        assert row.found == sum(cell.status is Evidence.FOUND for cell in cells)


def test_a_cell_opens_the_passage_that_it_cites(demo_library):
    cited = [cell for cell in demo_library.coverage("gri", QUARROWDALE).cells if cell.page]
    assert cited
    for found in cited:
        first = demo_library.evidence(found, top=2)[0]
        assert (first.file, first.page, first.segment) == (found.file, found.page, found.segment)


def test_an_unbacked_claim_stands_out(demo_library):
    backed, unbacked = cell(demo_library, "gri:305-1"), cell(demo_library, "gri:304-3")
    assert (backed.status, backed.claim, backed.claimed_not_found) == ("found", "reported", False)
    assert (unbacked.status, unbacked.claimed_not_found, unbacked.claimed_pages) == ("none found", True, (5,))
    assert cell(demo_library, "gri:415-1").claim is None


def test_evidence_for_its_successor_backs_a_claim(library, monkeypatch):
    monkeypatch.setattr(benchmark, "MERGED_INTO", {"gri:304-3": "gri:305-1"})
    found = cell(library, "gri:304-3")
    assert (found.status, found.claim, found.claimed_not_found) == ("none found", "reported", False)


def test_unread_pages_are_flagged_and_excuse_a_claim(library):
    entry = library.store.entry(library.reports(QUARROWDALE)[0].id)
    library.store.refresh(replace(entry, report=replace(entry.report, unread_pages={5: "damaged"})))
    found = cell(library, "gri:304-3")
    assert (found.unread_pages, found.claimed_not_found) == (1, False)
    assert "p. 5: damaged" in library.coverage("tcfd", QUARROWDALE).companies[0].unread


def test_marks_change_their_own_cell_only(library):
    other = "Saltmere Beverages N.V. (fictional)"
    before, untouched = cell(library, "gri:305-1"), cell(library, "gri:305-1", other)
    library.mark(library.evidence(before)[0], False, requirement="gri:305-1")
    assert cell(library, "gri:305-1").segment != before.segment
    assert cell(library, "gri:305-1", other) == untouched
    [hit] = library.search("water", company=QUARROWDALE, top=1)
    library.mark(hit, True, requirement="gri:304-3")
    found = cell(library, "gri:304-3")
    assert (found.status, found.segment, found.claimed_not_found) == ("found", hit.segment, False)


def test_a_checklist_is_a_framework(library, tmp_path):
    (path := tmp_path / "own.csv").write_text(
        "id,title\nwater,Water withdrawal and consumption\nspace,Launches of satellites into orbit\n"
    )
    library.add_checklist(path)
    water, space = library.coverage("own", QUARROWDALE).cells
    assert (water.page, space.status) == (5, "none found")


def test_an_empty_library_and_an_unknown_framework(tmp_path):
    with scopelens.Library.open(tmp_path / "empty") as empty:
        assert (empty.coverage("tcfd").cells, empty.compare().companies, empty.ask("Why?")) == ((), (), [])
        with pytest.raises(UsageError, match="choose from"):
            empty.coverage("gry")


def test_thresholds_are_fitted_between_the_verdicts():
    verdicts = {0.0: "absent", 0.2: "absent", 0.4: "touched", 0.8: "disclosed", 0.9: "disclosed"}
    scores = {Label("a.pdf", str(score), verdict): score for score, verdict in verdicts.items()}
    assert fit(scores) == pytest.approx((0.3, 0.6))
    metrics = status_metrics(dict.fromkeys(scores, Evidence.FOUND))
    assert (metrics["found, precision"], metrics["found, recall"]) == (40, 100)


def test_the_labels_name_known_requirements_and_hold_true_absences(demo_library):
    labels = read_labels()
    assert len({label[:2] for label in labels}) == len(labels) >= 200
    assert {label.requirement for label in labels} <= {entry.id for entry in demo_library.requirements()}
    assert {label.verdict for label in labels} == {"disclosed", "touched", "absent"}
