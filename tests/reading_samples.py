"""Small reports of fictional companies, in each format."""

import io
import zipfile

import pymupdf

from scopelens.indexer.parsing.reader import read_report

ENGLISH = [
    "Our Scope 1 emissions fell to 12,345 tonnes in the reporting year.",
    "We will cut them by 42% by 2030, from a base year of 2019.",
    "Electricity from wind and sun now covers most of our demand.",
]
GERMAN = [
    "Die größten Maßnahmen für Wärme und Kühlung wirken bereits.",
    "Über die Hälfte der Öfen stößt 1.234 Tonnen weniger aus.",
]
TABLE = [
    ["Tonnes", "2022", "2023"],
    ["Scope 1", "1,300", "1,234"],
    ["Scope 2", "870", "560"],
    ["Scope 3", "9,100", "8,750"],
]

FLOWING_HTML = """<!DOCTYPE html>
<html lang="de"><head><meta charset="utf-8"><title>Beispielwerke (fiktiv)</title>
<style>.off { display: none }</style><script>var unseen = 1;</script></head>
<body><nav><a href="#13">Startseite</a></nav>
<h1>Umwelt</h1><h2>13. Klimarelevante Emissionen</h2>
<p>Der CO<sub>2</sub>-Aus&shy;stoß sank auf 1.234<sup>5</sup> t je 100 m<sup>2</sup>.
<span class="off">Versteckt</span></p>
<p>Unsere Maßnahmen:</p><ul><li>Wärmepumpen</li><li><p>Ökostrom</p></li></ul>
<table><caption>Emissionen</caption>
<tr><th rowspan="2">Quelle</th><th colspan="2">t CO2e</th></tr><tr><th>2022</th><th>2023</th></tr>
<tr><td>Scope 1</td><td>1.300</td><td>1.234<sup>1)</sup></td></tr>
<tr><td style="padding-left: 12px">davon Fuhrpark</td><td colspan="2">400</td></tr></table>
<p><sup>1)</sup> Vorläufiger Wert.</p>
<h2>14. Arbeitnehmerrechte</h2><p>Alle Verträge folgen dem Tarif.</p></body></html>
"""


def text_pdf(lines=ENGLISH, pages=1, width=400, height=200):
    pdf = pymupdf.open()
    for _ in range(pages):
        page = pdf.new_page(width=width, height=height)
        for place, line in enumerate(lines):
            page.insert_text((30, 70 + 15 * place), line, fontsize=11)
    return pdf


def scanned(pdf, degrees=0.0):
    scan = pymupdf.open()
    for page in pdf:
        picture = page.get_pixmap(matrix=pymupdf.Matrix(200 / 72, 200 / 72).prerotate(degrees))
        target = scan.new_page(width=picture.width * 72 / 200, height=picture.height * 72 / 200)
        target.insert_image(target.rect, pixmap=picture)
    return scan


def positioned_xhtml():
    """Two pages as pdf2htmlEX writes them: classes for places, type four times too large and scaled down."""
    lines = [f'<div class="t m0 x0 y{place} fs0">{line}</div>' for place, line in enumerate(ENGLISH)]
    lines[0] = lines[0].replace(
        "12,345", '<ix:nonFraction name="fake:Scope1">12,3<span class="_ _0"></span>45</ix:nonFraction>'
    )
    gap = '<span class="_ _1"> </span>'
    rows = [f'<div class="t m0 x0 y{place} fs0">{gap.join(row)}</div>' for place, row in enumerate(TABLE)]
    places = "".join(f".y{place}{{bottom:{600 - 18 * place}px}}" for place in range(4))
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:ix="http://www.xbrl.org/2013/inlineXBRL">
<head><title/>
<style type="text/css">.pf{{position:relative}}
.pc{{position:absolute;top:0;left:0;width:100%;height:100%}}
.t{{position:absolute;white-space:pre;font-size:1px}} ._{{display:inline-block}}
.w0{{width:600px}} .h0{{height:800px}}
.m0{{transform:matrix(0.25,0,0,0.25,0,0)}} .fs0{{font-size:56px}} .x0{{left:60px}}
._0{{margin-left:-1px}} ._1{{width:400px}}
{places} @media screen {{ .pc{{display:none}} }}
@media print {{ .x0{{left:900pt}} }}</style></head><body>
<div><ix:header><ix:hidden>
<ix:nonNumeric name="ifrs-full:NameOfReportingEntityOrOtherMeansOfIdentification"
>Fictional Foundry SE</ix:nonNumeric></ix:hidden></ix:header></div>
<div class="pf w0 h0"><div class="pc">{"".join(reversed(lines))}</div></div>
<div class="pf w0 h0"><div class="pc"/></div>
<div class="pf w0 h0"><div class="pc">
<ix:nonNumeric name="fake:Table">{"".join(rows)}</ix:nonNumeric></div></div>
</body></html>"""


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def text_of(document):
    return " ".join(segment.text for segment in document.segments)


def cells_of(document):
    table = next(segment.table for segment in document.segments if segment.table)
    return [[cell.text for cell in row] for row in table.rows]


def read_saved(folder, content, name="report.html"):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_report(path)


def read_pdf(folder, pdf):
    return read_saved(folder, pdf.tobytes(), "report.pdf")
