"""Two long-winded mails of France, for the position in `helpers`."""
# ruff: noqa: E501 (the long lines are there to be wrapped)

GERMAN_MAIL = """Hallo Peter,

entschuldige die späte Mail, die Woche war lang, und wenn ich ehrlich bin, weiß ich immer noch nicht, wo mir der Kopf steht.

Kennwort: Marianne
Remis: nein

Befehle:
Die Flotte im Ärmelkanal geleitet die französische Armee aus der Picardie nach London.
A Pic-Lon; A Par-Gas; F Mao-Por; Armee Marseille unterstützt Armee Burgund; F Spanien (Südküste) - Golf von Lyon
Armee Burgund unterstützt Armee Marseille; Rückzug: Belgien, Paris, Gascogne, Picardie, auflösen

Rückzüge (bitte von oben nach unten, und gemeint ist immer der Ort, an dem die Einheit vor dem Zug stand):
Gilt nur, falls die Einheit vertrieben wird und sich deshalb zurückziehen muss
Falls Großbritannien in ENG steht und Brest nicht besetzt ist oder Italien Marseille einnimmt:
F ENG – BRE
sonst falls A PIC – LON gelingt: F ENG – WAL; R: Irische See, Mittlerer Atlantik, Picardie
sonst:
D F ENG // schade

A MAR – GAS
Wenn das alles nicht geht, bitte zuerst in fremde und dann in eigene VZ zurückziehen; ansonsten Rückzug in andere freie Felder (jeweils alphabetisch).

Auf- und Abbauten (bitte von oben nach unten, und gemeint ist immer der Ort, an dem die Einheit vor dem Zug stand):
Falls ich London bekomme und Marseille nicht fällt: B F BRE, B A PAR, sonst B A PAR, keine Aufbauten

Abbau: Flotte Mittlerer Atlantik, Flotte Ärmelkanal

Pressemitteilung:
Paris meldet Ruhe an allen Fronten.
"""

ENGLISH_MAIL = """Dear Peter,

Orders
1. The fleet in the English Channel convoys the French army from Picardy to London.
2. A Pic -> Lon, A Par -> Gas, F Mao -> Por, Army Marseilles supports Army Burgundy, F Spain (south coast) -> Gulf of Lyon
3. A Bur holds; R: Bel, Par

Retreats (top to bottom please, and each unit goes by the place where it stood before the moves)
If Great Britain is in the English Channel and Brest is not occupied or Italy takes Marseilles:
F Eng - Bre
else:
disband F Eng

A Mar R Gas
Otherwise please retreat to foreign centres first, then to my own centres, and then to any other free province, in alphabetical order.

Adjustments
With 2 builds: +F Bre, +A Par

-F Mao
waive

Press
All quiet in Paris.
"""
