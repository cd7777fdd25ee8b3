"""What the log can say, and what the referee can ask."""

from depesche.base.i18n import Text
from depesche.congress.words import Named


class LogEvent(Named):
    NEW_GAME = Text("A new game begins.")
    EXAMPLE = Text("The example position is set up. It is not the game's starting position.")
    SCENARIO = Text("A new game begins: {scenario}, with the starting figures of the Vassal module.")
    ENDED_BY_PLAYERS = Text("The players end the game.")
    RULE_SET = Text("The players set a table rule. {rule} {answer}.")
    RULE_APPLIED = Text("{question} Your table rule: {answer}.")
    MAJOR_TERMS = Text("{measure}: {threshold} or more. Victor {victor} VP, loser {loser} VP. Among allies: {allies}")
    TURN_BEGINS = Text("Turn {turn} begins.")
    LAST_TURN_OVER = Text("The tenth turn is over. The game ends.")
    ENOUGH_VP = Text("{power} has {vp} VP. The game ends early.")
    RULING = Text("{question} The players rule: {answer}.")
    VP_CHANGED = Text("{power}: {change} VP, now {vp}.")

    ISSUE_PLACED = Text("{issue} is placed on the table.")
    ISSUE_PLACED_ON_TRACK = Text("{issue} is placed on space {step} of the track of {track}.")
    ISSUE_PLACED_ON_CHAIR = Text("{issue} is placed on the chair of {track}.")
    ISSUE_REMOVED = Text("{issue} is taken off the table.")
    ISSUES_COUNTED = Text("Issues won, as counted at the table: {counts}.")
    ISSUE_PULLED = Text("{power} negotiates: {issue} goes to space {step} of the track of {track}.")
    ISSUE_SEATED = Text("{power} negotiates: {issue} goes to the chair of {track}.")
    ISSUE_RETURNED = Text("{power} negotiates: {issue} goes back to the table.")
    TAKES_TURN = Text("It is the turn of {power}.")
    ENDS_TURN = Text("{power} ends its turn.")
    ROUND_BEGINS = Text("Diplomacy round {round} begins.")
    ISSUES_WON = Text("Issues won by {power} ({count}): {issues}.")
    NO_ISSUES_WON = Text("{power} wins no issue.")
    TIE = Text("{powers} are tied. Britain decides.")
    TIE_DECIDED = Text("Britain decides the tie for {power}.")
    PHASE_WON = Text("{power} wins the diplomacy phase, gains {vp} VP and may play last in the later phases.")

    OFFER = Text("{power} offers {partner} a trade.")
    FORCED_OFFER = Text("France uses its national advantage to force a trade with {partner}.")
    CARD_LAID = Text("{power} lays a card face down.")
    OFFER_TAKEN_BACK = Text("{power} takes the offer back.")
    TRADED = Text("{power} and {partner} trade a character card.")
    DECLINED = Text("{partner} declines the trade.")
    NOTHING_TO_FORCE = Text("{partner} holds no French character, so there is no trade.")

    BATTLE = Text("{front}: battle for {space}. Attacker: {side}.")
    MUTUAL_BATTLE = Text("{front}: both sides attack, in {spaces}.")
    QUICK_BATTLE = Text(
        "Quick battle, final DRM {france} against {allies}. Losses: France {french_losses}, allies {allied_losses}."
    )
    INITIAL_DRM = Text("Initial DRM, {side}: {drm} from {lines}.")
    STANDS = Text("{side}: no withdrawal.")
    WITHDRAWS = Text("{side}: voluntary withdrawal, −6 for both sides.")
    CARDS = Text("{side}: leaders and characters {leaders}, military cards {cards}.")
    ROLLED = Text("{side}: the referee rolls {first} and {second}, final DRM {total}.")
    TYPED_ROLL = Text("{side}: {roll} rolled at the table, final DRM {total}.")
    CALLED_OFF = Text("The battle is called off.")
    INFLICTED = Text("Losses inflicted by the unconfirmed table: France {france}, allies {allies}.")
    LOSSES = Text("The {army} loses {units} to the force pools.")
    VICTOR = Text("Victor: {side}.")
    NO_VICTOR = Text("The battle has no victor.")
    FALLS_BACK = Text("Falling back, {side}: {origin} → {target}.")
    ADVANCES = Text("Advancing, {side}: {origin} → {target}.")
    MERGED = Text("The {army} has run out of front. Units to the {into}: {taken}; to the force pool: {rest}.")
    MAJOR_BATTLE = Text("By your table rule this is a major battle.")
    NO_MAJOR_BATTLE = Text("By your table rule this is no major battle.")

    ENTERS_PARIS = Text("The Grande Armée enters Paris and will never leave it.")
    TAKES_IN = Text("French units in Paris: {taken} to the Grande Armée, {rest} to the force pool.")
    HOLDS_PARIS = Text("The Grande Armée stays in Paris.")
    REDEPLOYED = Text("France redeploys {count} × French: {origin} → {target}.")
    SAVED_BY_LEAD = Text("The Grande Armée is below four units in Paris, but France leads in VP and fights on.")
    SURRENDER = Text(
        "Napoleon surrenders: the Grande Armée is below four units in Paris and France does not lead in VP. "
        "The game ends."
    )

    REINFORCED = Text("The {army} is reinforced by {units}.")
    REDUCED = Text("The {army} gives {units} back to the force pool.")
    SET = Text("Set-up: {what} changed from {old} to {new}.")
    SET_HAND = Text("Set-up: the hand of {power} was changed.")


class Scenario(Named):
    FULL_CAMPAIGN = Text("Full campaign (17.6)")
    NAPOLEON_RESURGENT = Text("Napoleon Resurgent (17.2)")
    CLASH_OF_ARMIES = Text("Clash of Armies (17.3)")
    LIBERATION_WAR = Text("The Liberation War for Germany (17.4)")
    DESPERATE_TIMES = Text("Desperate Times (17.5)")


class Setting(Named):
    """What the set-up can change."""

    TURN = Text("Game turn")
    VP = Text("VP")
    POOL = Text("Force pool")
    GARRISON = Text("Other units in Paris")
    AUSTRIA_AT_WAR = Text("Austria is at war")
    GENERALISSIMO = Text("The allies have a Generalissimo")
    PARIS_CONTROL = Text("Control of Paris")
    LOSS_TABLE = Text("Loss table")


class TableTopic(Named):
    """The open points as they come up in play. `NO_OPERATION` and `LATE_ARRIVAL` occur only in tables of version 1."""

    DECLINED_OFFER = Text("No trade took place. Does the offer use up the turn of {power}?")
    EQUAL_LOSSES = Text("Both sides inflicted the same losses. Who is the victor?")
    SHARED_LOSSES = Text("How does the multinational army share its losses?")
    MOUNTAIN_RETREAT = Text("The loser ({side}) stands in mountains ({space}). Is the retreat cancelled?")
    NO_WAY_BACK = Text("The loser ({side}) has no space to fall back to. What becomes of the army?")
    BOTH_OPERATIONS = Text("Both sides had a Military Operation. Does the victor ({side}) advance?")
    NO_OPERATION = Text("Neither side had a Military Operation. Does the victor ({side}) advance?")
    EMPTY_SPACE = Text("There is no victor, but a space was given up. Does the other side ({side}) advance into it?")
    MAJOR_BATTLE = Text("Was this a major battle, and for how many VP?")
    MAJOR_VP = Text("Your table rule does not say who scores this major battle. Do VP change?")
    HOLD_MOUNTAINS = Text("The loser ({side}) chooses: does it stay in the mountains ({space})?")
    ENTER_PARIS = Text("The allies have won before Paris. Do they enter the city?")
    LEAVE_PARIS = Text("The allies have lost in Paris. Do they leave the city?")
    LATE_ARRIVAL = Text("The {army} reaches Paris after the Grande Armée. Are its units taken in?")
    WEAK_IN_PARIS = Text(
        "The Grande Armée is below four units in Paris and France does not lead in VP, "
        "but not through a loss just taken there. Does Napoleon surrender?"
    )
    FINAL_SCORING = Text("The game is over. Does the final scoring change the VP?")


class TableAnswer(Named):
    YES = Text("Yes")
    NO = Text("No")
    FRANCE = Text("France")
    ALLIES = Text("Allies")
    NOBODY = Text("Nobody")
    STAYS = Text("It stays where it is")
    DISSOLVED = Text("Its units go to the force pools")
    ENTER_AND_CONTROL = Text("Yes, and they take control")
    NOT_SET = Text("Not set yet")
    ASK = Text("Ask each time")
    HIGHER_TOTAL = Text("The higher final DRM, or else nobody")
    DEFENDER = Text("The defender; nobody if both attack")
    ATTACKER = Text("The attacker; nobody if both attack")
    FREELY = Text("As the allies agree")
    FROM_LARGEST = Text("Each from the then largest contingent")
    IN_TURN = Text("One each in turn, the largest first")
    IN_PROPORTION = Text("In proportion to their units")
    LOSER_CHOOSES = Text("The loser chooses")
    ONLY_NAPLES = Text("Only from Naples")
    ONLY_PYRENEES = Text("Only from the Pyrenees")
    OTHERS_NATIONALITY = Text("A character of the other's nationality")
    ANY_CHARACTER = Text("Any character but a neutral one")
    NOTHING = Text("Nothing")
    UNITS_IN_ALL = Text("Units of both sides together")
    UNITS_EACH = Text("Units on each side")
    LOSSES_IN_ALL = Text("Losses of both sides together")
    LOSERS_LOSSES = Text("Losses of the loser")
    EACH_PRESENT = Text("Each power with units in the battle")
    LARGEST_PRESENT = Text("The power with most units in the battle")
    ALL_ALLIES = Text("All three powers")
