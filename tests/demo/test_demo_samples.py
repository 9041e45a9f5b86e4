from collections import Counter

import pymupdf
import pytest

from scopelens.demo.samples import write_samples
from scopelens.errors import ScopelensError
from scopelens.indexer.claims.content_index import mark_index_segments, read_content_index
from scopelens.indexer.parsing.reader import read_report


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    return write_samples(tmp_path_factory.mktemp("demo") / "samples")


def test_peers_and_years_to_compare(samples):
    reports = Counter((sample.company, sample.sector) for sample in samples)
    assert sorted(reports.values()) == [1, 1, 1, 2, 2, 2]
    assert list(Counter(sector for _, sector in reports).values()) == [3, 3]


def test_every_page_says_that_the_company_is_fictional(samples):
    for sample in samples:
        assert sample.company.endswith("(fictional)")
        with pymupdf.open(sample.path) as pdf:
            assert all(sample.company in page.get_text() for page in pdf)


def test_no_text_runs_off_the_page_or_into_the_footer(samples):
    for sample in samples:
        with pymupdf.open(sample.path) as pdf:
            boxes = [pymupdf.Rect(word[:4]) for page in pdf for word in page.get_text("words")]
        assert all(box.x1 < 541 and (box.y1 < 785 or box.height < 12) for box in boxes), sample.path.name


def test_the_bytes_are_the_same_each_time(samples, tmp_path):
    again = write_samples(tmp_path)
    assert [sample.path.read_bytes() for sample in again] == [sample.path.read_bytes() for sample in samples]


def test_each_index_leads_to_the_emission_table(samples):
    for sample in samples:
        document = read_report(sample.path)
        index = read_content_index(document)
        claims = {claim.requirement: claim for claim in index.claims}
        assert (claims["gri:305-1"].pages, claims["gri:2-7"].pages) == ((4,), (6,))
        assert claims["gri:305-6"].status == "omitted"
        marked = mark_index_segments(document, index)
        assert {segment.page for segment in marked if segment.type == "index"} == {8}


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(ScopelensError, match="Cannot write the sample"):
        write_samples(tmp_path / "taken")
