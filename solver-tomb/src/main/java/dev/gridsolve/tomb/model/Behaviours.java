package dev.gridsolve.tomb.model;

import dev.gridsolve.level.Options;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.mechanics.Mechanics;

/** What each tile does in one level, be it built in or the level's own. */
final class Behaviours {
    final Mechanics mechanics;
    private final int doorCost;
    private final boolean ignoresDoors;

    Behaviours(Options options) {
        mechanics = Mechanics.of(options);
        doorCost = options.get(Mechanics.DOOR_COST);
        ignoresDoors = options.get(TombNotation.IGNORE_DOORS);
    }

    static boolean alwaysKills(Behaviour behaviour) {
        return behaviour.clauses().contains(new Clause.Kills(Condition.NEVER));
    }

    Behaviour of(Tile tile) {
        Behaviour written = mechanics.behaviour(tile).orElse(Behaviour.NONE);
        boolean isDearDoor = doorCost > 1
                && !mechanics.tiles().containsKey(tile.name())
                && written.clauses().stream().anyMatch(Behaviours::shuts);
        return inForce(isDearDoor ? written.and(Behaviour.of(new Clause.Cost(doorCost))) : written);
    }

    /** The clauses that {@code ignore-doors} leaves. */
    Behaviour inForce(Behaviour written) {
        return ignoresDoors
                ? new Behaviour(written.clauses().stream()
                        .filter(clause -> !shuts(clause))
                        .toList())
                : written;
    }

    private static boolean shuts(Clause clause) {
        return clause instanceof Clause.Needs || clause instanceof Clause.Spends;
    }
}
