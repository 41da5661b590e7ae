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
    private static final Map<String, Purpose> BUILT_IN = builtIn();

    private final Mechanics mechanics;
    private final int doorCost;
    private final boolean ignoresDoors;
    /** The tiles that differ from those built in. */
    private final Map<String, Purpose> learnt = new HashMap<>();

    Behaviours(Options options) {
        mechanics = Mechanics.of(options);
        doorCost = options.get(TombNotation.DOOR_COST);
        ignoresDoors = options.get(TombNotation.IGNORE_DOORS);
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

    /** Works out what a tile does. For one thread, while the level is read. */
    Purpose learn(Tile tile) {
        String name = tile.name();
        Purpose usual = BUILT_IN.getOrDefault(name, Purpose.FLOOR);
        boolean isDoor = usual.verb() == Purpose.Verb.NEEDS || usual.verb() == Purpose.Verb.SPENDS;
        Behaviour behaviour = mechanics.tiles().get(name);
        if (behaviour == null && name.startsWith(TombNotation.COST_PREFIX)) {
            behaviour = costing(Integer.parseInt(name.substring(TombNotation.COST_PREFIX.length())));
        } else if (behaviour == null && isDoor && (doorCost > 1 || ignoresDoors)) {
            behaviour = doorCost == 1 ? usual.behaviour() : usual.behaviour().and(costing(doorCost));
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

    private static Behaviour costing(int cost) {
        return Behaviour.of(new Clause.Cost(cost));
    }

    private static Purpose doing(Clause clause) {
        return Purpose.of(Behaviour.of(clause));
    }

    private static Map<String, Purpose> builtIn() {
        Map<String, Purpose> tiles = new HashMap<>();
        tiles.put("trap", doing(new Clause.Cost(TRAP_COST)));
        tiles.put("gas", doing(new Clause.Cost(GAS_COST)));
        tiles.put("treasure", doing(new Clause.Gives(1, "treasure")));
        tiles.put("small-key", doing(new Clause.Gives(1, "small-key")));
        tiles.put("lock", doing(new Clause.Spends(1, "small-key")));
        tiles.put("ice", doing(new Clause.Slides()));
        tiles.put("pit", doing(new Clause.Kills(Condition.NEVER)));
        tiles.put("crumbling", doing(new Clause.Once()));
        for (Direction way : Direction.ALL) {
            tiles.put("conveyor-" + way.name().toLowerCase(Locale.ROOT), doing(new Clause.Carries(way)));
        }
        for (char letter = 'a'; letter <= 'z'; letter++) {
            String item = String.valueOf(letter);
            tiles.put("key-" + item, doing(new Clause.Gives(1, item)));
            tiles.put("door-" + item, doing(new Clause.Needs(Condition.has(item))));
        }
        return tiles;
    }
}
