"""The words of orders, in both languages. The letters are the kinds of symbol that the grammar is written in."""

from depesche.notation.tokens import word_set

UNIT, PLACE, NATION, UNKNOWN = "K", "P", "N", "?"

ARMY = word_set("a armee army heer")
FLEET = word_set("f flotte fleet")

# Phrases are separated by commas.
ORDER_WORDS = {
    "T": "nach, zur, zum, to, into, geht, gehe, gehen, zieht, ziehe, ziehen, bewegt, bewege, bewegen, fährt, fahren,"
    " segelt, marschiert, rückt, greift, attackiert, m, move, moves, goes, go, sails, marches, advances, attacks",
    "H": "h, xxx, xx, xxxx, hält, halt, halte, halten, steht, stehen, bleibt, bleiben, hold, holds, holding, stands,"
    " stand, stays, remains, to hold, zu halten, beim halten, im halten, zum halten",
    "S": "s, u, unterstützt, unterstütze, unterstützen, unterstützung, unterst, supports, support, supportet,"
    " sup, supp",
    "C": "c, k, g, geleitet, geleite, geleiten, geleit, konvoi, konvoit, convoys, convoy, transportiert, transports",
    "V": "via, über, durch, via convoy, via konvoi, via geleit, via c, per konvoi, per geleit, per convoy, mit geleit,"
    " mit konvoi, im geleit, by convoy",
    "B": "b, baue, baut, bau, bauen, gebaut, aufgebaut, aufbau, aufbauen, aufbauten, build, builds",
    "R": "r",
    "E": "rückzug, rückzüge, rückz, rz, zurück, zurückziehen, weicht, retreat, retreats",
    "M": "ab, abbau, abbauen, abbauten, abgebaut, entferne, entfernen, remove, removes, removal, removals",
    "D": "d, auflösen, auflösung, aufgelöst, löse, löst, ex, otb, disband, disbands, disbanded, off the board",
    "W": "keine, keine aufbauten, kein aufbau, keinen aufbau, keine weiteren, keine weiteren aufbauten,"
    " kein weiterer aufbau, keine auf und abbauten, baue nichts, baue nicht auf, rest verfällt, verzicht, verzichte,"
    " aufbau verzicht, aufbauverzicht, verzichte auf aufbauten, verzichte auf weitere aufbauten,"
    " verzichte auf alle aufbauten, verzichte auf den aufbau, verzichte auf die aufbauten, verzichte auf den rest,"
    " none, no builds, no build, no more builds, no further builds, waive, waived, waive builds, waive build,"
    " waive all, waive all builds, waive rest, waive the rest, waive remaining builds, waive the remaining builds",
    "X": "alle halten, alles hält, alle einheiten halten, alle stehen, alles steht, rest hält, rest steht,"
    " alle anderen halten, alle anderen einheiten halten, alles andere hält, all hold, all units hold, rest hold,"
    " rest holds, all others hold, all other units hold, everything holds, everything else holds",
    ",": "und, and, dann, danach, then",
    "O": "oder, or, sonst, ansonsten, andernfalls, else, otherwise",
}

FILLERS = word_set(
    "der die das dem des ein eine einen einer meine meiner mein in im ins am auf von vom aus bei vor für sich ihre"
    " ihrer ihrem seine seiner stellung position bewegung angriff zug einheit ich bitte wird soll möchte will neue"
    " doch lieber my the an at from of for its ground unit i please new"
)
# Only right before a unit, since most also have other meanings.
SHORT_POWERS = {
    "AUSTRIA": word_set("aus öst öu ö a"),
    "ENGLAND": word_set("eng gb e"),
    "FRANCE": word_set("fra fr f"),
    "GERMANY": word_set("ger deu dr d g"),
    "ITALY": word_set("ita it i"),
    "RUSSIA": word_set("rus ru r"),
    "TURKEY": word_set("tur tür t"),
}
# Abbreviations of provinces that are also plain words: "Wie geht es dir?" orders no army in Vienna.
EVERYDAY = word_set("wie war mit nie den bar rum eng ost hol arm gas pet mid mat west east black port both mars")
# Between two places these say "to".
TOWARDS = word_set("in ins an auf")

COASTS = {
    "NC": "nc, nk, nordküste, nord küste, north coast, northcoast, n c, n k",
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
NOTHING = word_set("nichts nothing")
NUMBERS = {
    word: number
    for number, words in enumerate(
        ("null zero", "ein einem einen eins one", "zwei two", "drei three", "vier four", "fünf five", "sechs six")
    )
    for word in word_set(words)
}


def number_in(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) < 3 else NUMBERS.get(word)
