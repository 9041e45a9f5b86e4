from itertools import islice

import pytest

from scopelens.training.corpus import WRITTEN, Corpus, read_rows
from scopelens.training.dataset import Dataset
from scopelens.training.examples import Example, Role, labelled
from scopelens.training.material import given_examples
from scopelens.training.sources import masked, pointed_segments
from scopelens.training.splits import Companies, Splits, company_in

FRESH = "Our foundry reclaimed most of its spent sand and sent the rest to a road builder nearby."


@pytest.fixture(scope="module")
def corpus(shared_data):
    return Corpus(shared_data)


@pytest.fixture(scope="module")
def splits(corpus):
    return Splits(corpus)


def test_a_company_is_known_under_longer_names():
    barred = Companies(["Acme AG"])
    assert company_in("Acme_Energy_plc-2021_Report-EN") in barred
    assert company_in("Acmeville_2020_TCFD") not in barred
    assert barred.named_in("In 2020, ACME cut its emissions.")


def test_codes_and_names_are_masked():
    assert masked("Acme Pumps reports GRI 305-1 here. ACME grew.", "Acme Pumps").split() == [
        *("Company", "reports", "here.", "Company", "grew.")
    ]


def test_dev_text_and_its_near_duplicates_are_dropped(corpus, splits):
    snippet = corpus.snippets("dev")[0][0]
    page = max(next(iter(corpus.texts("dev").values())), key=len)
    texts = [
        snippet,
        f"{snippet.upper()} Und mehr.",
        page[:600],
        corpus.rows("keys/queries.csv")[0]["query"],
        FRESH,
    ]
    assert [example.text for example in splits.allowed(Example(text, "test") for text in texts)] == [FRESH]


def test_each_keys_companies_are_barred_from_its_task(corpus, splits):
    gri = {corpus.reports[row["file"]]["company"] for row in corpus.rows("keys/gri-pages.csv")}
    carbon = {row["company"] for row in corpus.rows("keys/carbon-reports.csv")}
    examples = [Example(FRESH, "test", company=name, requirements={"gri:306-3": 1}) for name in gri]
    examples += [Example(FRESH, "test", Role.SENTENCE, name, carbon={"relevant": 0}) for name in carbon]
    assert list(splits.allowed(examples)) == []
    bank = company_in(corpus.json("tcfd/tcfd-bench.json")[0]["file"][:-4])
    [kept] = splits.allowed([Example(FRESH, "test", company=bank, requirements={"gri:305-1": 1})])
    targets = Dataset([kept]).targets["requirements"]
    weights = dict(zip(targets.labels, targets.weights[0].tolist(), strict=True))
    assert (weights["gri:305-1"], weights["tcfd:metrics-b"]) == (1, 0)


def test_the_real_labels_pass_the_rules(corpus, splits):
    examples = given_examples(corpus, splits, None)
    dev = {text for text, _ in corpus.snippets("dev")}
    dev |= {row["text"] for row in corpus.rows("targets/climatebert-netzero-dev.csv")}
    dev |= {row["text"] for row in corpus.rows("targets/net-zero-tracker.csv")}
    assert not dev & {example.text for example in examples}
    assert sum(example.source == "labelled sentences" for example in examples) >= 3000


def test_links_teach_other_frameworks_and_omitted_codes_are_no_negatives():
    from_index = Example(FRESH, "test", requirements={"gri:305-1": 1, "gri:401-1": 0})
    targets = Dataset([from_index, labelled(FRESH, "test", "none")]).targets["requirements"]
    column = targets.labels.index
    assert targets.values[0, column("esrs:E1-6")] > 0.5
    assert targets.weights[0, column("gri:303-3")] < targets.weights[0, column("gri:401-1")] == 1
    assert targets.weights[1].min() == 1


def test_labelled_segments_are_of_train_reports_that_no_key_uses(corpus, splits):
    reports = [corpus.reports[row["file"]] for row in read_rows(WRITTEN / "requirement-segments.tsv")]
    assert {report["split"] for report in reports} == {"train"}
    assert not any(company in splits.no_requirements for company in {report["company"] for report in reports})


def test_pointers_find_their_segments(corpus, tmp_path):
    first = list(islice(pointed_segments(corpus, tmp_path), 20))
    assert len(first) == 20
    assert any(example.requirements for example in first)
