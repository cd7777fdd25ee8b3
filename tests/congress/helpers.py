from dataclasses import replace

from depesche.congress import battle, losses, rulings, setup
from depesche.congress.board import ROSTERS, Army, Front, Space
from depesche.congress.events import TableAnswer
from depesche.congress.modifiers import line_up
from depesche.congress.pieces import Nation, Side, Troop
from depesche.congress.referee import Referee
from depesche.congress.state import BattlePlan
from depesche.congress.table_rules import Rule

FRANCE, ALLIES = Side
BOTH = (FRANCE, ALLIES)
NOTHING = {FRANCE: 0, ALLIES: 0}


class Game(Referee):
    """The example position, which each test rearranges with the players' own set-up actions.

    Two table rules are set: allies share losses freely, and a major battle is asked each time.
    """

    def __init__(self, path=None):
        super().__init__([setup.example_game(setup.new_table())], path)
        self._history = [
            replace(self.table, rules={Rule.SHARED_LOSSES: TableAnswer.FREELY, Rule.MAJOR_THRESHOLD: TableAnswer.ASK})
        ]

    def army(self, name, **troops):
        """Leaves the force pools as they were."""
        army, pools = Army[name], self.table.pools
        for troop in sorted(ROSTERS[army].troops, key=lambda troop: troops.get(troop.name.lower(), 0)):
            self.do(setup.set_units, army, troop, troops.get(troop.name.lower(), 0))
        for troop, count in pools.items():
            self.do(setup.set_pool, troop, count)
        return self

    def rule(self, **answers):
        for rule, answer in answers.items():
            self.do(rulings.set_rule, Rule[rule.upper()], answer and TableAnswer[answer])
        return self

    def at(self, front, french, allied):
        front = Front[front]
        moves = [(FRANCE, Space[french]), (ALLIES, Space[allied])]
        eastwards = front.spaces.index(Space[french]) > front.spaces.index(self.table.positions[front][FRANCE])
        for side, space in moves[::-1] if eastwards else moves:
            self.do(setup.place_army, front, side, space)
        return self

    def vp(self, **points):
        for power, vp in points.items():
            self.do(setup.set_vp, Nation[power.upper()], vp)
        return self

    def plan(self, front, attacker, **changes):
        """`attacker` is a side, or BOTH."""
        sides = attacker if isinstance(attacker, tuple) else (attacker,)
        return BattlePlan(
            Front[front], **{"operations": tuple(Front[front].armies(side)[0] for side in sides)} | changes
        )

    def lines(self, front, attacker, side, **changes):
        found = line_up(self.table, self.plan(front, attacker, **changes)).lines[side]
        return {line.reason.word.name: line.value for line in found}

    def begin(self, front, attacker=ALLIES, **changes):
        self.do(battle.begin, self.plan(front, attacker, **changes))
        return self

    def decide(self, withdrawing=None):
        self.do(battle.decide_withdrawal, FRANCE, withdrawing is FRANCE)
        if withdrawing is not FRANCE:
            self.do(battle.decide_withdrawal, ALLIES, withdrawing is ALLIES)
        return self

    def inflict(self, france, allies, withdrawing=None):
        """Plays on to the losses, with cards that make each side inflict that many."""
        self.decide(withdrawing)
        totals = (0, *self.table.loss_table.thresholds)
        wanted = {FRANCE: totals[france], ALLIES: totals[allies]}
        cards = {side: wanted[side] - self.table.battle.drm(side) - 7 for side in Side}
        self.do(battle.reveal_cards, NOTHING, cards)
        for side in Side:
            self.do(battle.enter_roll, side, 7)
        return self

    def first_picks(self):
        picks = {}
        for side in Side:
            due = losses.owed(self.table, self.table.battle, side)
            for key, count in losses.contingents(self.table, self.table.battle, side).items():
                picks[key] = min(due, count)
                due -= picks[key]
        return picks

    def fight(self, front, france, allies, withdrawing=None, attacker=ALLIES, **changes):
        self.begin(front, attacker, **changes).inflict(france, allies, withdrawing)
        self.do(losses.take_losses, self.first_picks())
        return self

    def answer(self, topic, choice, **vp):
        assert self.asked == topic
        self.do(rulings.answer, TableAnswer[choice], {Nation[power.upper()]: change for power, change in vp.items()})
        return self

    @property
    def asked(self):
        return self.table.questions[0].phrase.word.name if self.table.questions else None

    @property
    def log(self):
        return [str(entry.phrase) for entry in self.table.log]

    @property
    def grande_armee(self):
        return self.table.strength(Army.GRANDE_ARMEE)

    @property
    def french_pool(self):
        return self.table.pools[Troop.FRENCH]

    def spaces(self, front):
        return tuple(self.table.positions[Front[front]][side].name for side in Side)
