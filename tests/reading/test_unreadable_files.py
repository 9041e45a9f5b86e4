import os
import random

import pymupdf
import pytest
from reading_samples import (
    ENGLISH,
    FLOWING_HTML,
    positioned_xhtml,
    read_pdf,
    read_saved,
    text_of,
    text_pdf,
    zipped,
)

from scopelens.errors import UnreadableReportError
from scopelens.indexer.parsing import archive, limits, reader, sniffing

PDF = text_pdf(pages=3).tobytes(no_new_id=True)
LOCKED = text_pdf().tobytes(encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="sesame", owner_pw="sesame")
PACKAGE = zipped({"reports/f.xhtml": positioned_xhtml()})
HUGE_SPANS = "<table>" + "<tr><td colspan=200 rowspan=0>x" * 300
MUTATIONS = int(os.environ.get("SCOPELENS_MUTATIONS", "50"))

BAD_FILES = {
    "empty.pdf": (b"", "is empty"),
    "cut.pdf": (PDF[: len(PDF) * 2 // 3], "truncated"),
    "header.pdf": (b"%PDF-1.7\n", "damaged or truncated"),
    "locked.pdf": (LOCKED, "password-protected"),
    "error.pdf": ("<html><title>404 Not Found</title><p>Sorry.</p></html>", "error or sign-in page"),
    "error.html": ("<h1>Zugriff verweigert</h1>", "error or sign-in page"),
    "landing.pdf": ("<html><p>Your download starts shortly.</p></html>", "web page, not a PDF"),
    "bucket.pdf": ('<?xml version="1.0"?><Error><Code>Expired</Code></Error>', "web page, not a PDF"),
    "scripted.html": ("<html><script>load()</script></html>", "no text"),
    "cut.xhtml": (positioned_xhtml()[:-200], "truncated"),
    "comment.html": ("<!-- never closed", "damaged"),
    "styles.html": (f"<p style='width: {'(' * 3000}'>Text", "nest too deeply"),
    "spans.html": (HUGE_SPANS, "span far more"),
    "notes.pdf": ("Only plain text.", "not a PDF, HTML"),
    "cut.zip": (PACKAGE[:-40], "damaged or truncated"),
    "other.zip": (zipped({"a.pdf": PDF}), "holds no HTML"),
    "two.zip": (zipped({"reports/de.xhtml": "<p>a", "reports/en.xhtml": "<p>b"}), "holds 2 reports"),
    "word.pdf": (zipped({"[Content_Types].xml": ""}), "office document"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_no_noise(tmp_path, capfd, name):
    content, cause = BAD_FILES[name]
    with pytest.raises(UnreadableReportError, match=cause):
        read_saved(tmp_path, content, name)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(("name", "cause"), [("absent.pdf", "cannot be opened"), ("", "not a regular file")])
def test_a_missing_file_or_a_folder_is_refused(tmp_path, name, cause):
    with pytest.raises(UnreadableReportError, match=cause):
        reader.read_report(tmp_path / name)


@pytest.mark.parametrize(
    ("module", "limit", "content"),
    [
        (sniffing, "MAX_FILE_BYTES", PDF),
        (limits, "MAX_PAGES", PDF),
        (limits, "MAX_PAGES", positioned_xhtml()),
        (reader, "MAX_UNPACKED_BYTES", FLOWING_HTML),
        (archive, "MAX_UNPACKED_BYTES", PACKAGE),
    ],
    ids=["size", "PDF pages", "XHTML pages", "HTML size", "unpacked size"],
)
def test_a_file_over_a_limit_is_refused(tmp_path, monkeypatch, module, limit, content):
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(UnreadableReportError, match="the limit is"):
        read_saved(tmp_path, content)


def test_the_content_decides_the_format(tmp_path):
    assert ENGLISH[0] in text_of(read_saved(tmp_path, text_pdf().tobytes(), "report.html"))
    assert ENGLISH[0] in text_of(read_saved(tmp_path, f"<p>{ENGLISH[0]}</p>" * 60, "report.pdf"))


def test_an_encrypted_pdf_that_needs_no_password_is_read(tmp_path):
    content = text_pdf().tobytes(encryption=pymupdf.PDF_ENCRYPT_AES_256, owner_pw="sesame", permissions=0)
    assert ENGLISH[0] in text_of(read_saved(tmp_path, content, "report.pdf"))


def test_a_damaged_page_is_named_and_the_others_are_read(tmp_path):
    pdf = text_pdf(pages=2)
    stream = pdf[1].get_contents()[0]
    pdf.update_stream(stream, b"not deflated", compress=False)
    pdf.xref_set_key(stream, "Filter", "/FlateDecode")
    document = read_pdf(tmp_path, pdf)
    assert document.unread_pages == {2: "the page is damaged"}
    assert ENGLISH[0] in text_of(document)


def mutated(content, chance):
    content = bytearray(content)
    for _ in range(chance.choice([1, 2, 5, 20])):
        place, length = chance.randrange(len(content)), chance.randint(1, 30)
        other = chance.randrange(len(content))
        pieces = [b"", chance.randbytes(length), content[other : other + 3 * length], b"9" * length, b"-0"]
        content[place : place + chance.choice([0, 1, length])] = chance.choice(pieces)
    return bytes(content[: chance.randrange(len(content))] if chance.random() < 0.1 else content)


SEEDS = [
    PDF,
    text_pdf(pages=3).tobytes(expand=255, no_new_id=True),
    FLOWING_HTML.encode(),
    positioned_xhtml().encode(),
    PACKAGE,
]


@pytest.mark.parametrize("seed", range(MUTATIONS))
def test_a_mutated_file_is_read_or_refused_with_a_cause(tmp_path, capfd, seed):
    try:
        document = read_saved(tmp_path, mutated(SEEDS[seed % len(SEEDS)], random.Random(seed)))
    except UnreadableReportError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert [page.number for page in document.pages] == list(range(1, len(document.pages) + 1))
        assert all(s.text.encode() and 1 <= s.page <= len(document.pages) for s in document.segments)
    assert capfd.readouterr() == ("", "")
