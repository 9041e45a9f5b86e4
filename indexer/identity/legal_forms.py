"""The words of a company's name that do not tell it from another company."""

# In lower case, without full stops.
LEGAL_FORMS = frozenset(
    """
    ab ag as asa a/s berhad bhd bv co company corp corporation eg gmbh inc incorporated kg kgaa kk limited llc llp
    lp ltd mbh nv oy oyj pcl plc pte pty sa sab sarl sas sca se spa srl tbk vvag aktiengesellschaft
    """.split()  # noqa: SIM905
)
GROUP_WORDS = frozenset({"group", "groupe", "gruppe", "gruppo", "grupo", "konzern", "holding", "holdings"})
ARTICLES = frozenset({"the", "die", "der", "das"})
CONJUNCTIONS = frozenset({"and", "und"})
