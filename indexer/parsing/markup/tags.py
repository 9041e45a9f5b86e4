"""What HTML's and inline XBRL's names mean to a reader."""

HEADINGS = {f"h{level}": level for level in range(1, 7)}
LISTS = frozenset({"ul", "ol"})
CELLS = frozenset({"td", "th"})
BLOCKS = frozenset(
    """
    address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure
    footer form header hr html li main nav p pre section summary table tbody tfoot thead tr
    """.split()  # noqa: SIM905
).union(HEADINGS, LISTS, CELLS)
NEVER_SHOWN = frozenset(
    {"title", "script", "style", "template", "noscript", "iframe", "object", "svg", "select", "textarea"}
)
# With a prefix, such as ix:header: facts and contexts that are meant for machines alone.
HIDDEN_XBRL = frozenset({"header", "hidden", "references", "resources"})
NAVIGATION = frozenset({"nav", "navigation", "banner", "contentinfo", "search"})
ARTICLES = frozenset({"article", "main", "section", "blockquote", "figure"})
FOOTNOTES = frozenset({"footnote", "doc-footnote", "doc-endnote"})

BOLD = frozenset({"b", "strong", "th"})
BOLD_WEIGHTS = frozenset({"bold", "bolder", "600", "700", "800", "900"})
PAGE_BREAKS = frozenset({"always", "page", "left", "right"})
ATTRIBUTES = ("colspan", "rowspan", "role", "aria-level", "href", "start")

# Names of <meta> elements and of ESEF's mandatory facts, and their keys in a document's metadata.
METADATA_NAMES = {"author": "author", "NameOfReportingEntityOrOtherMeansOfIdentification": "entity"}
