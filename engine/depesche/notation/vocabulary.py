"""The words of orders, in both languages. The letters are the kinds of symbol that the grammar is written in."""

from depesche.notation.tokens import word_set

UNIT, PLACE, NATION, UNKNOWN = "K", "P", "N", "?"

ARMY = word_set("a armee army heer")
FLEET = word_set("f flotte fleet")

# Phrases are separated by commas.
ORDER_WORDS = {
    "T": "nach, to, into, geht, gehe, gehen, zieht, ziehe, ziehen, bewegt, bewege, bewegen, fährt, segelt, marschiert,"
    " greift, attackiert, m, move, moves, goes, go, sails, marches, attacks",
    "H": "h, xxx, xx, xxxx, hält, halt, halte, halten, steht, stehen, bleibt, hold, holds, holding, stands,"
    " stand, stays,"
    " to hold, zu halten, beim halten, im halten",
    "S": "s, u, unterstützt, unterstütze, unterstützen, unterstützung, unterst, supports, support, supportet,"
    " sup, supp",
    "C": "c, k, g, geleitet, geleite, geleiten, geleit, konvoi, konvoit, convoys, convoy, transportiert, transports",
    "V": "via, über, via convoy, via konvoi, via geleit, via c, per konvoi, per geleit, per convoy, mit geleit,"
    " mit konvoi, im geleit, by convoy",
    "B": "b, baue, baut, bau, bauen, aufbau, aufbauen, aufbauten, build, builds",
    "R": "r",
    "E": "rückzug, rückzüge, rz, zurück, zurückziehen, retreat, retreats",
    "M": "ab, abbau, abbauen, abbauten, entferne, entfernen, remove, removes, removal, removals",
    "D": "d, auflösen, auflösung, aufgelöst, löse, löst, ex, otb, disband, disbands, disbanded, off the board",
    "W": "keine aufbauten, kein aufbau, keinen aufbau, keine weiteren aufbauten, keine, waive, waived, waive builds,"
    " waive build, no builds, no build, no more builds, none, verzicht, verzichte, aufbau verzicht,"
    " verzichte auf aufbauten,"
    " keine auf und abbauten",
    "X": "alle halten, alles hält, alle einheiten halten, rest hält, all hold, all units hold, alle stehen,"
    " alles steht",
    ",": "und, and, dann, danach, then",
    "O": "oder, or, sonst, ansonsten, andernfalls, else, otherwise",
}

FILLERS = word_set(
    "der die das dem des ein eine einen einer meine meiner mein my the an in im ins am auf von vom aus bei at"
    " from of for"
    " für sich ihre ihrer seine its stellung position bewegung angriff zug ich i bitte please wird soll möchte will"
    " einheit unit"
)
# Abbreviations of provinces that are also plain words: "Wie geht es dir?" orders no army in Vienna.
EVERYDAY = word_set("wie war mit nie den bar rum eng ost hol arm gas pet mid mat west east black port both")
# Between two places these say "to".
TOWARDS = word_set("in ins an auf")

COASTS = {
    "NC": "nc, nk, nordküste, nord küste, north coast, northcoast, n c",
    "SC": "sc, sk, südküste, süd küste, south coast, southcoast",
    "EC": "ec, ok, oc, ostküste, ost küste, east coast, eastcoast",
    "WC": "wc, wk, westküste, west coast",
}
# Only in brackets or behind a slash, since they also have other meanings.
SHORT_COASTS = {"n": "NC", "nord": "NC", "north": "NC", "s": "SC", "sued": "SC", "south": "SC"} | dict.fromkeys(
    ("e", "o", "ost", "east"), "EC"
)

IF = word_set("falls wenn if sofern sollte unless")
IF_BEFORE_NUMBER = word_set("bei with")
ELSE = word_set("sonst ansonsten andernfalls anderenfalls else otherwise")
THEN = word_set("dann then")
AND = word_set("und and &")
OR = word_set("oder or")
NOT = word_set("nicht not don't doesn't isn't")
NUMBERS = {
    word: number
    for number, words in enumerate(
        ("null zero", "ein einem einen eins one", "zwei two", "drei three", "vier four", "fünf five", "sechs six")
    )
    for word in word_set(words)
}


def number_in(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) < 3 else NUMBERS.get(word)
