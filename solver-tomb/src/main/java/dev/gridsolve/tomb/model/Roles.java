package dev.gridsolve.tomb.model;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.mechanics.Mechanics;
import java.util.BitSet;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Gives each tile of a maze its {@link Code}, by what its clauses do. An item that is a letter, or that a door or the
 * goal asks one of, is a key. One that tiles give and spend singly is the small key. A maze is plain if that accounts
 * for every clause.
 */
final class Roles {
    private static final int NO_ROLE = -1;

    /** By code. */
    final int[] costs = new int[Code.COUNT];

    final BitSet present = new BitSet(Code.COUNT);

    /** The item of each letter. */
    private final @Nullable String[] keys = new String[Code.LETTERS];

    private String smallKey = "small-key";
    private int nextRough = Code.ROUGH;
    private int drawnKeys;
    private boolean plain;

    /** Looks ahead at the tiles, which it need not do if all are built in. */
    Roles(Collection<Behaviour> behaviours, Mechanics mechanics) {
        plain = mechanics.held().isEmpty();
        mechanics.wins().forEach(this::ask);
        for (Behaviour behaviour : behaviours) {
            behaviour.all(Clause.Needs.class).forEach(needs -> ask(needs.condition()));
            behaviour.last(Clause.Spends.class).ifPresent(spends -> smallKey = spends.item());
        }
    }

    /** The tile's code. Tiles may share one if they have the same role and cost. */
    int assign(Tile tile, Behaviour behaviour) {
        int role = TombNotation.isBlock(tile) ? NO_ROLE : role(tile, behaviour);
        int cost = behaviour.cost();
        boolean taken = role != NO_ROLE && role != Code.ROUGH && present.get(role) && costs[role] != cost;
        plain &= role != NO_ROLE && !taken;
        int code = role == NO_ROLE || role == Code.ROUGH || taken ? rough(cost) : role;
        costs[code] = cost;
        present.set(code);
        drawnKeys |= Code.isKey(code) ? 1 << Code.letter(code) : 0;
        return code;
    }

    /** The keys that the goal asks for, once every tile has its code. */
    int keysFor(Goal goal) {
        int wanted = 0;
        for (String letter : goal.letters()) {
            wanted |= 1 << ask(letter);
        }
        for (Condition win : goal.statedWins()) {
            wanted |= 1 << ask(win);
        }
        plain &= (wanted & ~drawnKeys) == 0 && !(present.get(Code.LOCK) && isKey(smallKey));
        return wanted;
    }

    boolean isPlain() {
        return plain;
    }

    private int role(Tile tile, Behaviour behaviour) {
        Clause effect = null;
        boolean wide = false;
        for (Clause clause : behaviour.clauses()) {
            if (clause instanceof Clause.Joined) {
                wide = true;
            } else if (!(clause instanceof Clause.Cost)) {
                if (effect != null) {
                    return NO_ROLE;
                }
                effect = clause;
            }
        }
        if (effect instanceof Clause.Needs needs) {
            return Code.DOOR + ask(needs.condition());
        }
        if (effect instanceof Clause.Spends spends) {
            return spends.item().equals(smallKey) && spends.count() == 1 && !wide ? Code.LOCK : NO_ROLE;
        }
        if (effect instanceof Clause.Gives gives) {
            String item = gives.item();
            if (item.equals(smallKey) && !isKey(item)) {
                return gives.count() == 1 && !wide ? Code.SMALL_KEY : NO_ROLE;
            }
            return item.length() == 1 || isKey(item) ? Code.KEY + ask(item) : Code.ROUGH;
        }
        int ground = TombNotation.groundCode(tile);
        return effect != null ? NO_ROLE : ground == Code.FLOOR && behaviour.cost() > 1 ? Code.ROUGH : ground;
    }

    private int ask(Condition condition) {
        plain &= condition.terms().size() == 1 && condition.terms().get(0).count() == 1;
        return ask(condition.terms().get(0).item());
    }

    /** Makes the item a key, and returns its letter. */
    private int ask(String item) {
        int letter = letter(item);
        plain &= keys[letter] == null || item.equals(keys[letter]);
        keys[letter] = item;
        return letter;
    }

    private boolean isKey(String item) {
        return item.equals(keys[letter(item)]);
    }

    /** The item's own letter, else a free one if there is any. The names a to z never collide. */
    private int letter(String item) {
        int letter = (item.hashCode() & Integer.MAX_VALUE) % Code.LETTERS;
        for (int tried = 1; tried < Code.LETTERS && keys[letter] != null && !item.equals(keys[letter]); tried++) {
            letter = (letter + 1) % Code.LETTERS;
        }
        return letter;
    }

    private int rough(int cost) {
        for (int code = Code.ROUGH; code < nextRough; code++) {
            if (costs[code] == cost) {
                return code;
            }
        }
        if (nextRough == Code.COUNT) {
            throw new LevelException("the limit is " + (Code.COUNT - Code.ROUGH) + " kinds of tile with a cost");
        }
        return nextRough++;
    }
}
