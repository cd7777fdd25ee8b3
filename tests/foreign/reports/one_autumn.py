"""One autumn, written by hand in each layout, and the positions that it leads through."""

from dataclasses import replace

from tests.helpers import BOARD, P, position

_OLD = {"AUSTRIA": "VIE BUD", "ENGLAND": "LON EDI", "FRANCE": "PAR BRE", "GERMANY": "MUN", "ITALY": "TRI NAP"}
_NEW = _OLD | {"AUSTRIA": "VIE BUD TRI", "ENGLAND": "LON EDI NWY", "FRANCE": "PAR BRE SPA", "ITALY": "NAP"}
_START = {"AUSTRIA": "A VIE, A BUD", "ENGLAND": "F NTH, A YOR", "FRANCE": "F MAO, A PAR", "GERMANY": "A MUN"}
_MOVED = _START | {"AUSTRIA": "A TRI, A BUD", "ENGLAND": "F NTH, A NWY", "FRANCE": "F SPA/NC, A PAR"}
_BUILT = _MOVED | {"AUSTRIA": "A TRI, A BUD, A VIE", "ENGLAND": "F NTH, A NWY, F LON"}


def _with(centres, code, **units):
    owners = {P[place]: BOARD.powers[power] for power, places in centres.items() for place in places.split()}
    return replace(position(code, **units), owners=owners)


AUTUMN = _with(_OLD, "F1903M", **_START, ITALY="A TRI, F NAP")
RETREATS = replace(
    _with(_OLD, "F1903R", **_MOVED, ITALY="F ION"),
    dislodged={P["TRI"]: AUTUMN.units[P["TRI"]]},
    attacked_from={P["TRI"]: P["VIE"]},
)
WINTER = _with(_NEW, "W1903A", **_MOVED, ITALY="F ION, A ALB")
WINTER_AFTER_DISBAND = _with(_NEW, "W1903A", **_MOVED, ITALY="F ION")
SPRING = _with(_NEW, "S1904M", **_BUILT | {"FRANCE": "F SPA/NC, A PAR, F BRE"}, ITALY="F ION")

JUDGE = """:: Judge: ABCD  Game: Egret  Variant: Standard

Movement results for Fall of 1903.  (egret.011)

Austria: Army Vienna -> Trieste.
Austria: Army Budapest SUPPORT Army Vienna -> Trieste.

England: Fleet North Sea CONVOY Army Yorkshire -> Norway.
England: Army Yorkshire -> North Sea -> Norway.

France: Fleet Mid-Atlantic Ocean -> Spain (north coast).
France: Army Paris -> Burgundy. (*bounce*)

Germany: Army Munich -> Burgundy. (*bounce*)

Italy: Army Trieste HOLD. (*dislodged*)
Italy: Fleet Naples -> Ionian Sea.

The following units were dislodged:

The Italian Army in Trieste can retreat to Albania or Serbia or Tyrolia or
Venice.

The next phase of 'egret' will be Retreats for Fall of 1903.
The deadline for orders will be Tue Mar 02 2027 23:30:00 +0100.
"""
JUDGE_RETREATS = """Retreat orders for Fall of 1903.  (egret.012)

Italy:   Army Trieste -> Albania.

The next phase of 'egret' will be Adjustments for Winter of 1903.
"""
JUDGE_WINTER = """Adjustment orders for Winter of 1903.  (egret.013)

Austria:   Builds an army in Vienna.
England:   Builds a fleet in London.
France:    Builds a fleet in Brest.
Italy:     Removes the army in Albania.

The next phase of 'egret' will be Movement for Spring of 1904.
"""
REALPOLITIK = """Austria:
A Budapest Supports A Vienna - Trieste
A Vienna - Trieste

England:
F North Sea Convoys A Yorkshire - Norway
A Yorkshire - Norway

France:
F Mid-Atlantic Ocean - Spain(nc)
A Paris - Burgundy (*Bounce*)

Germany:
A Munich - Burgundy (*Bounce*)

Italy:
F Naples - Ionian Sea
A Trieste Hold (*Dislodged*)

Italian A Trieste can retreat to Albania or Serbia or Tyrolia or Venice or OTB.
"""
JDIP = """Results for Fall, 1903 (Movement)
General Notices:
Order resolution completed on 02-Mar-2027 at 20:01:12 CET
Order Results:
Austria:
A vie - tri
A bud Supports A vie - tri
England:
F nth Convoys A yor - nwy
A yor - nwy Convoy path taken: yor-nth-nwy.
France:
F mao - spa/nc
A par - bur Bounced with mun (1 against 1).
Germany:
A mun - bur
    Bounced with par (1 against 1).
Italy:
A tri Holds Dislodged from vie (2 against 1).
F nap - ion
"""
LUDOMANIAC = """Stand: Herbst 1903
Österreich-Ungarn
Züge (Rückzüge) A Vienna - Trieste
A Budapest S A Vienna - Trieste
Auf- / Abbauten +A Vienna
Versorgungszentren Budapest, Trieste, Vienna
Grossbritannien
Züge (Rückzüge) F North Sea C A Yorkshire - Norway
A Yorkshire - Norway
Auf- / Abbauten +F London
Versorgungszentren Edinburgh, London, Norway
Frankreich
Züge (Rückzüge) F Mid-Atlantic Ocean - Spain (nc)
A Paris - Burgundy
        Zurückgeschlagen von mun (1 gegen 1).
Auf- / Abbauten +F Brest
Versorgungszentren Brest, Paris, Spain
Deutsches Reich
Züge (Rückzüge) A Munich - Burgundy
        Zurückgeschlagen von par (1 gegen 1).
Auf- / Abbauten
Versorgungszentren Munich
Italien
Züge (Rückzüge) F Naples - Ionian Sea
A Trieste H
        Vertrieben von vie (2 gegen 1).
(A Trieste - Albania)
Auf- / Abbauten -A Albania
Versorgungszentren Naples
"""
BACKSTABBR = """1903 Fall
Austria
A Vie - Tri  SUCCEEDS
A Bud S Vie - Tri  SUCCEEDS

England
F NTH C Yor - Nwy  SUCCEEDS
A Yor - Nwy  SUCCEEDS

France
F MAO - Spa/nc  SUCCEEDS
A Par - Bur  FAILS (Attack strength is not greater than the prevent strength)

Germany
A Mun - Bur  FAILS (Attack strength is not greater than the prevent strength)

Italy
F Nap - ION  SUCCEEDS
A Tri H  FAILS (Insufficient hold strength)
   Retreat to Alb  SUCCEEDS
"""
WEBDIPLOMACY = """Autumn, 1903:
England:
Diplomacy
The army at Yorkshire move to Norway via convoy.
The fleet at North Sea convoy to Norway from Yorkshire.
Unit-placement
Build fleet at London.
France:
Diplomacy
The fleet at Mid-Atlantic Ocean move to Spain (North Coast).
The army at Paris move to Burgundy. (fail)
Unit-placement
Build fleet at Brest.
Italy:
Diplomacy
The army at Trieste hold. (dislodged)
The fleet at Naples move to Ionian Sea.
Retreats
The army at Trieste retreat to Albania.
Unit-placement
Destroy the unit at Albania.
Germany:
Diplomacy
The army at Munich move to Burgundy. (fail)
Austria:
Diplomacy
The army at Vienna move to Trieste.
The army at Budapest support move to Trieste from Vienna.
Unit-placement
Build army at Vienna.
"""
ZINE = """Fall '03 of the game EGRET

AUSTRIA: A VIE-TRI, A BUD SA VIE-TRI
ENGLAND: F NTH CA YOR-NWY, A YOR-NWY
FRANCE: F MAO-SPA(nc), (A PAR-BUR)
GERMANY: (A MUN-BUR)
ITALY: (A TRI-H), F NAP-ION
"""
ANGLED_ZINE = """Fall 1903 Results for EGRET

AUSTRIA: A vie-TRI, A BUD S A vie-tri
ENGLAND: F NTH C A yor-nwy, A yor-NWY
FRANCE: F mao-SPA(nc), <A PAR-bur>
GERMANY: <A MUN-bur>
ITALY: <A <tri>-holds>, F nap-ION
"""
BRITISH_ZINE = """Autumn 1903

AUSTRIA (Ann): A(Vie)—Tri, A(Bud) S A(Vie)—Tri
ENGLAND (Bob): F(NTH) C A(Yor)—Nwy, A(Yor)—Nwy
FRANCE (Cy): F(MAO)—Spa(nc), A(Par)—Bur
GERMANY (Di): A(Mun)—Bur
ITALY (Ed): F(Nap)—ION, A(Tri) stands (retreat: Alb, Ser, Tyr, Ven)
"""
POSTAL = """Auswertung Herbst 1903

Österreich: A Vie-Tri, A Bud S A Vie-Tri, +A Vie
England: F NTH C A Yor-Nor, A Yor-Nor, +F Lon
Frankreich: F MID-SpN, A Par-Bur (scheitert), +F Bre
Deutschland: A Mun-Bur (scheitert)
Italien: F Nap-ION, A Tri xxx ret Alb, -A Alb
"""
BARE_ORDERS = """Austria: A Vie - Tri, A Bud S A Vie - Tri
England: F NTH C A Yor - Nwy, A Yor - Nwy
France: F MAO - Spa (north coast), A Par - Bur
Germany: A Mun - Bur
Italy: F Nap - ION, A Tri H
"""
ZINE_WINTER = """Winter 1903
Austria: A Vie
England: F Lon
France: F Bre
Italy: disband A Alb
"""
LIST = """Stellung Frühjahr 1904
Österreich: Armeen in Triest, Budapest, Wien
England: Flotten in Nordsee, London; Armee in Norwegen
Frankreich: Flotten in Spanien (Nordküste), Brest; Armee in Paris
Deutschland: Armee in München
Italien: Flotte im Ionischen Meer
"""
