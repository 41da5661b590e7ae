package dev.gridsolve.mechanics;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.text.Values;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The clauses of the tiles that need no definition, which are the same in every game that has them. */
public final class BuiltInTiles {
    /** Begins the name of a tile that costs the number after it. */
    public static final String COST_PREFIX = "cost-";

    /** All but those, by name. */
    public static final Map<String, Behaviour> NAMED = named();

    private BuiltInTiles() {}

    /** Empty for a tile that clauses do not describe, such as a wall or stairs. */
    public static Optional<Behaviour> behaviour(String name) {
        return name.startsWith(COST_PREFIX)
                ? Optional.of(Behaviour.of(new Clause.Cost(Integer.parseInt(name.substring(COST_PREFIX.length())))))
                : Optional.ofNullable(NAMED.get(name));
    }

    private static Map<String, Behaviour> named() {
        Map<String, Behaviour> tiles = new HashMap<>();
        tiles.put("trap", Behaviour.of(new Clause.Cost(5)));
        tiles.put("gas", Behaviour.of(new Clause.Cost(10)));
        tiles.put("treasure", Behaviour.of(new Clause.Gives(1, "treasure")));
        tiles.put("small-key", Behaviour.of(new Clause.Gives(1, "small-key")));
        tiles.put("lock", Behaviour.of(new Clause.Spends(1, "small-key")));
        tiles.put("ice", Behaviour.of(new Clause.Slides()));
        tiles.put("pit", Behaviour.of(new Clause.Kills(Condition.NEVER)));
        tiles.put("crumbling", Behaviour.of(new Clause.Once()));
        for (Direction way : Direction.ALL) {
            tiles.put("conveyor-" + Values.spell(way), Behaviour.of(new Clause.Carries(way)));
        }
        for (char letter = 'a'; letter <= 'z'; letter++) {
            String item = String.valueOf(letter);
            tiles.put("key-" + item, Behaviour.of(new Clause.Gives(1, item)));
            tiles.put("door-" + item, Behaviour.of(new Clause.Needs(Condition.has(item))));
        }
        return Collections.unmodifiableMap(tiles);
    }
}
