"""The lessons, in the order in which they build on each other."""

from depesche.base.i18n import Text
from depesche.practice.lesson import Lesson, Trial
from depesche.rules.phase import Step

_ON_GALICIA = {"AUSTRIA": ["A BUD - GAL", "A VIE S A BUD - GAL"]}

LESSONS = (
    Lesson(
        "move",
        Text("Hold and move"),
        Text(
            "All players write their orders in secret, and all are carried out at once. A unit holds, or moves to a "
            "neighbouring province: armies over land, fleets over sea and along coasts. A province has room for one "
            "unit."
        ),
        Text(
            "You are France. Move the army from Marseilles to Spain and the fleet from Brest into the English "
            "Channel. Paris holds."
        ),
        Text("Your clicks have become lines of text, such as A MAR – SPA. A unit without an order holds, too."),
        learner="FRANCE",
        phase="S1901M",
        units={"FRANCE": ["A PAR", "A MAR", "F BRE"]},
        trials=(Trial(wanted=("A SPA", "F ENG", "A PAR")),),
        solution="A MAR - SPA\nF BRE - ENG\nA PAR H",
    ),
    Lesson(
        "standoff",
        Text("Stand-off"),
        Text(
            "All units are equally strong. If two head for the same province, neither gets there, and both stay where"
            " they were. That is how you guard a province without entering it."
        ),
        Text("The German army in Munich is about to march into Burgundy. See that Burgundy stays empty."),
        Text("Both moves failed, and nobody has to retreat. The report underlines orders that failed."),
        learner="FRANCE",
        phase="S1901M",
        units={"FRANCE": ["A PAR"], "GERMANY": ["A MUN"]},
        trials=(Trial({"GERMANY": ["A MUN - BUR"]}, empty=("BUR",)),),
        solution="A PAR - BUR",
    ),
    Lesson(
        "support",
        Text("Support"),
        Text(
            "Instead of moving, a unit can lend its strength to another, for a move or for holding. It must be able "
            "to reach the province in question itself. The stronger side wins, and the loser is dislodged."
        ),
        Text(
            "Drive the German army out of Burgundy. Attack with one army. Then click the other, “Support”, the "
            "attacker, and Burgundy."
        ),
        Text(
            "Two against one. You can support other powers' units as well, and that is what the negotiations are about."
        ),
        learner="FRANCE",
        phase="S1902M",
        units={"FRANCE": ["A PAR", "A MAR"], "GERMANY": ["A BUR"]},
        trials=(Trial({"GERMANY": ["A BUR H"]}, ("A BUR",)),),
        solution="A PAR - BUR\nA MAR S A PAR - BUR",
    ),
    Lesson(
        "cutting",
        Text("Cutting support"),
        Text(
            "A unit that is attacked gives no support, even if the attack fails. Only an attack from the very "
            "province against which it supports does not cut, unless it dislodges."
        ),
        Text("This time the army in the Ruhr supports Burgundy, so it is two against two. Take Burgundy all the same."),
        Text("The attack from Holland failed, and yet it decided the battle."),
        learner="FRANCE",
        phase="S1902M",
        units={"FRANCE": ["A PAR", "A MAR", "A HOL"], "GERMANY": ["A BUR", "A RUH"]},
        trials=(Trial({"GERMANY": ["A BUR H", "A RUH S A BUR"]}, ("A BUR",)),),
        solution="A PAR - BUR\nA MAR S A PAR - BUR\nA HOL - RUH",
    ),
    Lesson(
        "convoy",
        Text("Convoy"),
        Text(
            "A fleet at sea can carry an army from shore to shore in one turn, and a chain of fleets carries it "
            "further. It takes two orders: the army moves, and the fleet convoys that very move."
        ),
        Text("You are England. Land the army from Yorkshire in Norway."),
        Text("The fleet stays where it is. An attack on it stops the convoy only if it dislodges the fleet."),
        learner="ENGLAND",
        phase="F1901M",
        units={"ENGLAND": ["A YOR", "F NTH"]},
        trials=(Trial(wanted=("A NWY",)),),
        solution="A YOR - NWY\nF NTH C A YOR - NWY",
    ),
    Lesson(
        "coasts",
        Text("Coasts"),
        Text(
            "Spain, Bulgaria and St Petersburg have two separate coasts each. A fleet lies on one of them, and can "
            "sail on only from that one. Where it could reach both, the order has to name the coast."
        ),
        Text("Move your fleet to Spain, so that it could go on to Marseilles next turn."),
        Text("SC is the south coast, NC the north coast. The fleet occupies all of Spain nevertheless."),
        learner="FRANCE",
        phase="F1901M",
        units={"FRANCE": ["F MAO"]},
        trials=(Trial(wanted=("F SPA/SC",)),),
        solution="F MAO - SPA (SC)",
    ),
    Lesson(
        "retreat",
        Text("Retreating"),
        Text(
            "A dislodged unit retreats to a free neighbour, or is disbanded. It may not go where the attacker came "
            "from, nor where there was a stand-off. By mail you name retreats in advance, as a list: the first "
            "possible one counts."
        ),
        Text("You are Russia, and will lose Galicia. Let the army retreat to Warsaw or, if that is taken, to Ukraine."),
        Text("Your list worked in both cases, and nobody had to wait for a second mail."),
        learner="RUSSIA",
        phase="S1902M",
        units={"RUSSIA": ["A GAL"], "AUSTRIA": ["A BUD", "A VIE"], "GERMANY": ["A PRU"]},
        trials=(
            Trial(_ON_GALICIA, ("A WAR",), case=Text("Warsaw stays free")),
            Trial({**_ON_GALICIA, "GERMANY": ["A PRU - WAR"]}, ("A UKR",), case=Text("Germany enters Warsaw")),
        ),
        solution="Retreats:\nA GAL - WAR; R: UKR",
        step=Step.RETREATS,
    ),
    Lesson(
        "builds",
        Text("Centres and builds"),
        Text(
            "A supply centre becomes yours if you stand in it at the end of an autumn. Then you get one unit for each"
            " centre: new ones are built in your free home centres, and any too many are removed. Whoever owns 18 "
            "centres wins."
        ),
        Text("You are Germany, and have won Denmark and Holland. Build a fleet in Kiel and an army in Berlin."),
        Text("Five centres, five units. Munich was occupied, so you could not have built there."),
        learner="GERMANY",
        phase="W1901A",
        units={"GERMANY": ["F DEN", "A HOL", "A MUN"]},
        trials=(Trial(wanted=("F KIE", "A BER")),),
        solution="B F KIE\nB A BER",
        step=Step.ADJUSTMENTS,
        gained=("DEN", "HOL"),
    ),
    Lesson(
        "condition",
        Text("A condition"),
        Text(
            "Builds go into the autumn mail, before you know how the moves turn out. So retreats, builds and removals"
            " may depend on the outcome. Moves never may."
        ),
        Text(
            "You are England, and Norway earns you a build. If France takes Belgium, build a fleet in London; "
            "otherwise an army."
        ),
        Text("The report shows only what was built. Nobody learns of your condition."),
        learner="ENGLAND",
        phase="F1901M",
        units={"ENGLAND": ["F NWY", "F NTH", "A YOR"], "FRANCE": ["A PIC"]},
        trials=(
            Trial({"FRANCE": ["A PIC - BEL"]}, ("F LON",), case=Text("France takes Belgium")),
            Trial({"FRANCE": ["A PIC H"]}, ("A LON",), case=Text("Belgium stays neutral")),
        ),
        solution="Builds:\nIf France takes BEL:\nB F LON\nelse:\nB A LON",
        step=Step.ADJUSTMENTS,
    ),
    Lesson(
        "mail",
        Text("The mail"),
        Text(
            "Each turn you send the game master (GM) one mail before the deadline. Its subject names game, turn and "
            "power, like “D-0007 – Autumn 1903 – Italy”. Below comes one order a line, like “A VEN - TYR” or “F NAP "
            "H”."
        ),
        Text(
            "You are Russia in game D-0001, in spring 1901. Type the subject, and orders that bring your army to "
            "Ukraine and your fleet into the Black Sea."
        ),
        Text("The GM could play this mail as it is. In a real game, “Play in a game” writes it for you."),
        learner="RUSSIA",
        phase="S1901M",
        units={"RUSSIA": ["A WAR", "F SEV"]},
        trials=(Trial(wanted=("A UKR", "F BLA")),),
        solution="A WAR - UKR\nF SEV - BLA",
        asks_subject=True,
    ),
)
