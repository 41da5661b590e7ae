package dev.gridsolve.tomb.model;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.mechanics.Mechanics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What each tile does in one level, be it built in or the level's own. */
final class Behaviours {
    private static final int TRAP_COST = 5;
    private static final int GAS_COST = 10;
    private static final Map<String, Behaviour> BUILT_IN = builtIn();

    private final Mechanics mechanics;
    private final int doorCost;
    private final boolean ignoresDoors;

    Behaviours(Options options) {
        mechanics = Mechanics.of(options);
        doorCost = options.get(TombNotation.DOOR_COST);
        ignoresDoors = options.get(TombNotation.IGNORE_DOORS);
    }

    /** What a built-in tile does when no option has a say. */
    static Behaviour builtIn(String name) {
        return name.startsWith(TombNotation.COST_PREFIX)
                ? costing(Integer.parseInt(name.substring(TombNotation.COST_PREFIX.length())))
                : BUILT_IN.getOrDefault(name, Behaviour.NONE);
    }

    static boolean alwaysKills(Behaviour behaviour) {
        for (Clause.Kills kills : behaviour.all(Clause.Kills.class)) {
            if (kills.unless().terms().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    Mechanics mechanics() {
        return mechanics;
    }

    Behaviour of(Tile tile) {
        Behaviour own = mechanics.tiles().get(tile.name());
        if (own != null) {
            return inForce(own);
        }
        Behaviour usual = builtIn(tile.name());
        boolean dear = doorCost > 1 && (usual.has(Clause.Needs.class) || usual.has(Clause.Spends.class));
        return inForce(dear ? usual.and(costing(doorCost)) : usual);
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

    private static Behaviour costing(int cost) {
        return Behaviour.of(new Clause.Cost(cost));
    }

    private static Map<String, Behaviour> builtIn() {
        Map<String, Behaviour> tiles = new HashMap<>();
        tiles.put("trap", costing(TRAP_COST));
        tiles.put("gas", costing(GAS_COST));
        tiles.put("treasure", Behaviour.of(new Clause.Gives(1, "treasure")));
        tiles.put("small-key", Behaviour.of(new Clause.Gives(1, "small-key")));
        tiles.put("lock", Behaviour.of(new Clause.Spends(1, "small-key")));
        tiles.put("ice", Behaviour.of(new Clause.Slides()));
        tiles.put("pit", Behaviour.of(new Clause.Kills(Condition.NEVER)));
        tiles.put("crumbling", Behaviour.of(new Clause.Once()));
        for (Direction way : Direction.ALL) {
            tiles.put("conveyor-" + way.name().toLowerCase(Locale.ROOT), Behaviour.of(new Clause.Carries(way)));
        }
        for (char letter = 'a'; letter <= 'z'; letter++) {
            String item = String.valueOf(letter);
            tiles.put("key-" + item, Behaviour.of(new Clause.Gives(1, item)));
            tiles.put("door-" + item, Behaviour.of(new Clause.Needs(Condition.has(item))));
        }
        return tiles;
    }
}
