import pytest
from page_builder import Report

from scopelens.indexer.claims.content_index import mark_index_segments, read_content_index


@pytest.mark.parametrize(("title", "kind"), [("GRI content index", "index"), ("Key figures", "table")])
def test_a_table_of_g3_codes_is_set_apart_if_it_is_called_an_index(title, kind):
    report = Report()
    report.text(60, 170, title, 14, bold=True)
    codes = ("1.1", "2.10", "4.1", "EN8", "EN16", "LA1", "SO2")
    rows = [("GRI", "Indicator", "Page"), *((code, "Water drawn", str(n)) for n, code in enumerate(codes, 5))]
    report.table(200, rows, ruled=True)
    document = report.parse()
    index = read_content_index(document)
    assert [segment.type for segment in mark_index_segments(document, index)] == ["title", kind]
    assert not index.claims
