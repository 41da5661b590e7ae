package dev.gridsolve.cli.format.translate;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.text.Words;
import java.util.List;
import java.util.regex.Pattern;

/** Works out what the keys, doors, switches and teleporters of a world do. */
final class RoleWiring {
    /** Classes that say no more of a thing than that something leads to it. */
    private static final Pattern ARRIVAL = Pattern.compile(
            "(teleport(er)?|portal|warp|pad)?(target|dest(ination)?|arrival|landing|marker|anchor)?(point|spot|pad)?");

    private RoleWiring() {}

    static void connect(List<LevelContents> levels, Lexicon lexicon, MapLegend legend, ThingClauses behaviours) {
        List<Thing> things =
                levels.stream().flatMap(level -> level.things().stream()).toList();
        new References(lexicon, legend, behaviours).follow(levels);
        new KeyPairing(lexicon, things, behaviours).match();
        things.forEach(thing -> settle(thing, lexicon));
    }

    /** A thing that is wired to nothing is open ground if the legend gave it its role. If only a name did, it has none. */
    private static void settle(Thing thing, Lexicon lexicon) {
        Meaning meaning = thing.meaning();
        if (meaning.tile == null && meaning.isDestination && !meaning.isLeftOut) {
            meaning.tile = lexicon.ground();
            meaning.unusedNouns().stream()
                    .filter(noun -> ARRIVAL.matcher(Words.fold(noun.noun())).matches())
                    .forEach(meaning::use);
        }
        if (lexicon.roleOf(meaning.tile).isEmpty() || meaning.acts()) {
            return;
        }
        if (meaning.isFromLegend && lexicon.is(Role.TELEPORTER, meaning.tile) && !meaning.isDestination) {
            throw new LevelException(
                    "the " + thing.noun() + " leads nowhere; give it a reference to its target, or a property leads",
                    thing.location());
        }
        boolean isArrival = meaning.isDestination && lexicon.is(Role.TELEPORTER, meaning.tile);
        if (meaning.whenIdle != null) {
            meaning.tile = meaning.whenIdle;
        } else if (meaning.isFromLegend || isArrival) {
            meaning.tile = lexicon.ground();
        } else {
            meaning.forgetName();
        }
    }
}
