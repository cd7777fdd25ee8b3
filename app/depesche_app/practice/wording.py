from depesche.base.i18n import Text
from depesche.tactics.player import Level

LEVELS = {Level.EASY: Text("easy opponents"), Level.STRONG: Text("strong opponents")}
