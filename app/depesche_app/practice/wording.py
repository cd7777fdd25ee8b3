from depesche.base.i18n import Text
from depesche.tactics.player import Skill

LEVELS = {Skill.EASY: Text("easy opponents"), Skill.STRONG: Text("strong opponents")}
