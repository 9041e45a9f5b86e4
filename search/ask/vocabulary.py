"""The English and German words that `ask` relies on."""

# All that a question for an emission figure or a carbon target needs to say, besides stop words, numbers
# and Scope 3 categories. With any other word it asks for more, as "Are offsets used?" does.
FACT_WORDS = """
    company companies group firm business report reported disclose state give list show tell me say there
    total gross annual yearly latest last current year fiscal high large big amount level figure number
    tonnes metric own operations operational value chain supply category market location based direct indirect
    emit emitted emission ghg greenhouse gas carbon co2 co2e dioxide footprint scope climate
    target goal ambition commitment committed commit pledge aim want plan set reach achieve become date
    reduce reduction cut absolute intensity net zero neutral neutrality near short medium long term interim
    unternehmen konzern firma berichtet gesamt gesamten jahr letzten aktuell hoch groß viel viele tonnen höhe
    emissionen treibhausgase treibhausgasemissionen thg ausstoß fußabdruck bilanz direkt indirekt kategorie
    marktbasiert standortbasiert wertschöpfungskette lieferkette klima ziel klimaziel reduktionsziel
    emissionsziel gesetzt will soll erreichen senken reduzieren reduktion absolut intensität netto null
    klimaneutral klimaneutralität kurzfristig mittelfristig langfristig
"""
# "How" asks for a way, and not for a fact, unless one of these follows. They are case-folded.
AMOUNT_WORDS = ("much", "many", "high", "large", "big", "hoch", "gross", "viel", "viele")
HOW_WORDS = ("how", "wie")
WHY_WORDS = ("why", "warum", "weshalb", "wieso")

# The words that scale a number before them, each with the scale's one name.
SCALES = {
    **dict.fromkeys(("%", "percent", "per cent", "prozent"), "%"),
    **dict.fromkeys(("thousand", "tausend"), "thousand"),
    **dict.fromkeys(("million", "mio"), "million"),
    **dict.fromkeys(("billion", "milliarde", "mrd"), "billion"),
}
NUMBER_WORDS = """
    two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty seventy
    eighty ninety hundred half halve halved double doubled third quarter
    zwei drei vier fünf sechs sieben acht neun zehn zwanzig hundert hälfte halbiert verdoppelt drittel viertel
"""
