from scopelens.training.text_indexes import read_text_claims

TOPICS = {
    "302-1": "Energy consumption",
    "303-3": "Water withdrawal",
    "305-1": "Direct emissions",
    "306-3": "Waste generated",
    "403-9": "Workplace injuries",
    "404-1": "Training hours",
}
FIRST, STEP, OFFSET = 5, 4, 2


def report(misprint=0):
    bodies = dict(zip(range(FIRST, 40, STEP), TOPICS.values(), strict=False))
    pages = [f"{bodies.get(number, 'Plain prose')} here.\n{number - OFFSET}" for number in range(1, 40)]
    rows = [
        f"{code} {title} {FIRST + STEP * row - OFFSET + misprint}"
        for row, (code, title) in enumerate(TOPICS.items())
    ]
    return [*pages, "GRI content index. " + " ".join(rows)]


def test_follows_printed_numbers_to_physical_pages():
    index = read_text_claims(report())
    assert index.pages == (40,)
    assert {claim.requirement: claim.pages for claim in index.claims} == {
        f"gri:{code}": (FIRST + STEP * row,) for row, code in enumerate(TOPICS)
    }


def test_drops_claims_whose_pages_are_about_something_else():
    index = read_text_claims(report(misprint=1))
    assert (index.claims, index.pages) == ((), (40,))


def test_a_report_without_an_index():
    assert read_text_claims(["Emissions fell (GRI 305-1).", ""]).pages == ()
    assert read_text_claims([]).claims == ()
