import io
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image
from reading_samples import FLOWING_HTML, read_pdf, text_pdf

from scopelens.errors import UsageError
from scopelens.indexer.parsing.render import render_page
from scopelens.records.document import Box


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png))).astype(int)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_the_highlight_covers_the_passage_and_lets_it_show(tmp_path, rotation):
    pdf = text_pdf()
    pdf[0].set_rotation(rotation)
    [segment] = read_pdf(tmp_path, pdf).segments
    picture = pixels(render_page(tmp_path / "report.pdf", 1, segment.boxes))
    is_tinted, is_ink = picture[..., 0] - picture[..., 2] > 40, picture[..., 0] < 128
    assert is_ink.any() and is_tinted[is_ink].all()
    assert is_tinted.mean() < 0.3


def test_threads_get_the_same_picture(tmp_path):
    text_pdf().save(tmp_path / "report.pdf")
    with ThreadPoolExecutor(4) as pool:
        pictures = set(
            pool.map(lambda _: render_page(tmp_path / "report.pdf", 1, [Box(-9, 0, 999, 80)]), range(8))
        )
    assert len(pictures) == 1


def test_html_has_no_picture(tmp_path):
    (tmp_path / "report.html").write_text(FLOWING_HTML, encoding="utf-8")
    assert render_page(tmp_path / "report.html", 1, []) is None


@pytest.mark.parametrize("page", [0, 2])
def test_a_page_outside_the_report_is_refused(tmp_path, page):
    text_pdf().save(tmp_path / "report.pdf")
    with pytest.raises(UsageError, match=f"no page {page}"):
        render_page(tmp_path / "report.pdf", page, [])
