"""The English and German words and signs that layout decisions rest on."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


BULLETS = frozenset("•●○◦▪▫■□◼◾‣⁃∙·►▶▸▹➢➤➔→⇒›»❯✓✔◆◇♦❖⁄")
DASHES = frozenset("-–—−>+")
CURRENCIES = _words("$ € £ ¥ US$ S$")
EMPTY_VALUES = _words("- – — − -- n/a n.a. n.a na n/r nr n.d. nd n/d k.a. k.a n/c n.v. nil x ✓ ✔ /")
SENTENCE_ENDS = tuple(".!?")
QUOTATION_MARKS = frozenset('"“”„')
CLOSERS = "\"'”’“»«)]"

# After a hyphen, these show that it stands for a word left out: "Umwelt- und Klimaschutz".
CONJUNCTIONS = _words("and or to und oder sowie bzw bzw. bis als noch & and/or und/oder")
# A line that ends in one of these goes on in the next.
OPEN_ENDINGS = CONJUNCTIONS | _words(
    "of the for from in by per with on at a an as der die das des den dem von für aus im mit pro je zur zum"
)
LENGTH_UNITS = _words("m km cm mm dm ft nm sm hm dam")

ABBREVIATIONS = _words(
    "approx ca cf co corp dept dr etc fig figs inc incl excl jr ltd mr mrs ms no nos p pp para prof ref "
    "sec sq st vol vs art abs abb bspw bzw bzgl evtl gem ggf ggü inkl exkl kap mio mrd nr rd s sog tab "
    "tsd usw vgl ziff zzgl jan feb aug sept oct okt nov dec dez"
)
# A number and a full stop before one of these, or after an article, is a German ordinal.
ORDINAL_NOUNS = _words(
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember "
    "Quartal Halbjahr Jahrhundert Platz"
)
ORDINAL_ARTICLES = _words("am im zum zur vom beim der die das dem den des")

CONTENTS_HEADINGS = frozenset(
    {"contents", "content", "table of contents", "index", "inhalt", "inhaltsverzeichnis", "inhaltsübersicht"}
)
NOTE_OPENERS = ("Note:", "Notes:", "Source:", "Sources:", "Quelle:", "Anmerkung:", "Hinweis:")
REFERENCE_OPENERS = ("See ", "For more ", "For further ", "Siehe ", "Weitere Informationen ")
NUMBERED_THINGS = _words("SDG GRI GOAL ZIEL SCOPE")
ENGLISH_SUFFIXES = ("ing", "ment", "tion", "sion", "able", "ability", "ness", "ship", "ity", "ance", "ence")
# After an abbreviation, only one of these shows that a new sentence has begun.
SENTENCE_OPENERS = _words("We Our The This These In It By Wir Unser Unsere Die Der Das Diese Im Bis")
SUB_ROW_OPENERS = ("of which", "thereof", "davon", "darunter")
