from dataclasses import replace

from small_reports import SAFETY, WATER, paragraphs

from scopelens import Library
from scopelens.indexer.encoding import encode_reading


def test_marks_take_effect_at_once_and_can_be_taken_back(library):
    before = library.search("water", top=5)
    library.mark(before[0], False, "water")
    library.mark(before[3], True, "Water ")
    after = library.search("water", top=5)
    assert (after[0].id, after[0].marked) == (before[3].id, True)
    assert before[0].id not in {hit.id for hit in after}
    for hit in (before[0], before[3]):
        library.mark(hit, None, "water")
    assert library.search("water", top=5) == before


def test_a_mark_follows_its_passage_when_segments_change(tmp_path):
    with Library.open(tmp_path / "library") as library:
        report = library.add_segments("a", paragraphs(WATER, SAFETY), "Acme").report
        library.mark(library.search("injuries")[0], True, "water")
        entry = library.store.entry(report.id)
        first, second = entry.segments
        moved = [first, replace(first, text="A new passage."), replace(second, text=f"{SAFETY} More.")]
        library.store.refresh(encode_reading(replace(entry, segments=moved, tags=[{}] * 3), library.model))
        library.reindex()
        assert [(hit.segment, hit.marked) for hit in library.search("water", top=1)] == [(2, True)]


def test_consistent_marks_teach_the_head(library):
    def scores():
        return {
            hit.id: hit.why["classifier logit"] for hit in library.search(requirement="gri:305-1", top=30)
        }

    before = scores()
    *marked, unmarked = [hit.id for hit in library.search(requirement="gri:305-1", per_company=1)]
    for hit in marked:
        library.mark(hit, False, requirement="gri:305-1")
    learning = library.learn()
    assert learning.replaced
    assert learning.loss_after < learning.loss_before
    assert scores()[unmarked] < before[unmarked]


def test_a_head_that_is_worse_on_held_back_marks_is_dropped(tmp_path):
    with Library.open(tmp_path / "library") as library:
        library.add_segments("a", paragraphs(*(f"{WATER} Site {n}." for n in range(3))), "Acme")
        hits = library.search(requirement="gri:303-3")
        outcomes = []
        for dissenter in hits:
            for hit in hits:
                library.mark(hit, hit is dissenter, requirement="gri:303-3")
            outcomes.append(library.learn())
        assert [o.replaced for o in outcomes] == [o.loss_after <= o.loss_before for o in outcomes]
        assert not all(outcome.replaced for outcome in outcomes)
