"""Small generated PDFs about a fictional company, and their parsed form."""

import pymupdf

from scopelens.indexer.parsing.layout.assemble import assemble
from scopelens.indexer.parsing.pdf import read_sheet

FONTS = {False: pymupdf.Font("helv"), True: pymupdf.Font("hebo")}
PROSE = (
    "Our plants used less natural gas this year than they",
    "did in the year before, because two old boilers were",
    "replaced with heat pumps that run on wind power.",
)
EMISSIONS = (
    ("Emissions", "Unit", "2022", "2023"),
    ("Scope 1", "t CO2e", "28 313", "26 100"),
    ("Scope 2 (market-based)", "t CO2e", "1,200", "950"),
    ("Scope 3", "t CO2e", "410,000", "398,500"),
)


class Report:
    """Writes text at exact places; `y` is the baseline."""

    def __init__(self, width=595, height=842):
        self.pdf = pymupdf.open()
        self.size = (width, height)
        self.new_page()

    def new_page(self):
        self.page = self.pdf.new_page(width=self.size[0], height=self.size[1])
        return self

    def text(self, x, y, text, size=10, bold=False, **options):
        """Returns where the text ends."""
        writer = pymupdf.TextWriter(self.page.rect)
        writer.append((x, y), text, font=FONTS[bold], fontsize=size)
        writer.write_text(self.page, **options)
        return x + width(text, size, bold)

    def lines(self, x, y, lines=PROSE, size=10, **options):
        for number, line in enumerate(lines):
            self.text(x, y + 1.25 * size * number, line, size, **options)

    def raised(self, x, y, mark):
        return self.text(x, y - 3.5, mark, size=6)

    def rule(self, y, left=55, right=480):
        self.page.draw_line((left, y), (right, y), width=0.5)

    def row(self, y, cells, edges=(60, 310, 390, 470), bold=False):
        """The first cell starts at its edge; the others end at theirs."""
        for index, (cell, edge) in enumerate(zip(cells, edges, strict=False)):
            if cell:
                self.text(edge - width(cell, 10, bold) if index else edge, y, cell, bold=bold)

    def table(self, y, rows=EMISSIONS, ruled=False, header=True):
        for number, cells in enumerate(rows):
            self.row(y + 18 * number, cells, bold=header and not number)
            if ruled:
                self.rule(y + 18 * number + 5)

    def parse(self, **save_options):
        with pymupdf.open(stream=self.pdf.tobytes(**save_options)) as pdf:
            return assemble(read_sheet(page) for page in pdf)

    def texts(self):
        return [segment.text for segment in self.parse().segments]

    def tables(self):
        return [segment.table for segment in self.parse().segments if segment.table]


def width(text, size=10, bold=False):
    return FONTS[bold].text_length(text, size)


def grid(table):
    return tuple(tuple(cell.text for cell in row) for row in table.rows)
