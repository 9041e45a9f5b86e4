"""The words of a company's name that do not tell it from another company, in lower case, without stops."""


def word_set(words: str) -> frozenset[str]:
    """The words of a table written as running text."""
    return frozenset(words.split())


LEGAL_FORMS = word_set("""
    ab ag aktiengesellschaft as asa berhad bhd bv co company corp corporation eg gmbh inc incorporated kg kgaa
    kk limited llc llp lp ltd mbh nv oy oyj pcl pjsc plc pte pty sa sab sarl sas sca se spa srl tbk vvag
""")
GROUP_WORDS = word_set("group groupe gruppe gruppo grupo konzern holding holdings")
ARTICLES = word_set("the die der das")
CONJUNCTIONS = word_set("and und")
