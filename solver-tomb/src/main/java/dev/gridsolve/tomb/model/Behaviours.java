package dev.gridsolve.tomb.model;

import dev.gridsolve.level.Options;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.BuiltInTiles;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.mechanics.Mechanics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What each tile does in one level, be it built in or the level's own. */
final class Behaviours {
    private static final Map<String, Purpose> BUILT_IN = new HashMap<>();

    static {
        BuiltInTiles.NAMED.forEach((name, behaviour) -> BUILT_IN.put(name, Purpose.of(behaviour)));
    }

    private final Mechanics mechanics;
    private final int doorCost;
    private final boolean ignoresDoors;
    /** The tiles that differ from those built in. */
    private final Map<String, Purpose> learnt = new HashMap<>();

    Behaviours(Options options) {
        mechanics = Mechanics.of(options);
        doorCost = options.get(Mechanics.DOOR_COST);
        ignoresDoors = options.get(TombNotation.IGNORE_DOORS);
    }

    static boolean alwaysKills(Behaviour behaviour) {
        return behaviour.clauses().contains(new Clause.Kills(Condition.NEVER));
    }

    Mechanics mechanics() {
        return mechanics;
    }

    /** Works out what a tile does. For one thread, while the level is read. */
    Purpose learn(Tile tile) {
        String name = tile.name();
        Purpose usual = BUILT_IN.getOrDefault(name, Purpose.FLOOR);
        boolean isDoor = usual.verb() == Purpose.Verb.NEEDS || usual.verb() == Purpose.Verb.SPENDS;
        Behaviour behaviour = mechanics.tiles().get(name);
        if (behaviour == null && name.startsWith(BuiltInTiles.COST_PREFIX)) {
            behaviour = BuiltInTiles.behaviour(name).orElseThrow();
        } else if (behaviour == null && isDoor && (doorCost > 1 || ignoresDoors)) {
            behaviour =
                    doorCost == 1 ? usual.behaviour() : usual.behaviour().and(Behaviour.of(new Clause.Cost(doorCost)));
        }
        if (behaviour == null) {
            return usual;
        }
        Purpose purpose = Purpose.of(inForce(behaviour));
        learnt.put(name, purpose);
        return purpose;
    }

    /** Of a tile that has been {@linkplain #learn learnt}. */
    Purpose of(Tile tile) {
        Purpose own = learnt.get(tile.name());
        return own != null ? own : BUILT_IN.getOrDefault(tile.name(), Purpose.FLOOR);
    }

    /** The clauses that {@code ignore-doors} leaves. */
    Behaviour inForce(Behaviour written) {
        if (!ignoresDoors) {
            return written;
        }
        List<Clause> clauses = new ArrayList<>(written.clauses());
        clauses.removeIf(clause -> clause instanceof Clause.Needs || clause instanceof Clause.Spends);
        return new Behaviour(clauses);
    }
}
