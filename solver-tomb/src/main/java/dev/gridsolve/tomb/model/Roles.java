package dev.gridsolve.tomb.model;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Amount;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.mechanics.Mechanics;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives each tile of a maze its {@link Code}, by what its clauses do. An item that tiles only give or only need is a
 * key, and one that they give and spend singly is the small key. A maze is plain if that accounts for every clause.
 */
final class Roles {
    /** One item, and the kinds of use that the level makes of it. */
    private static final class Item {
        /** Needed or wanted, one being enough. */
        boolean asked;

        boolean spent;
        /** Given several at a time, or by a wide thing. */
        boolean givenInBulk;
        /** Used in a way that no role has. */
        boolean special;

        int letter = NO_ROLE;
    }

    private static final int NO_ROLE = -1;

    private final Map<String, Item> items = new LinkedHashMap<>();
    private final int[] costs = new int[Code.COUNT];
    private final BitSet present = new BitSet(Code.COUNT);
    private @Nullable Item smallKey;
    private int nextRough = Code.ROUGH;
    private int keys;
    private boolean plain = true;

    Roles(List<Behaviour> behaviours, List<Amount> held, List<Condition> wins) {
        for (Behaviour behaviour : behaviours) {
            noteUses(behaviour);
        }
        for (Amount amount : held) {
            item(amount.item()).special = true;
        }
        for (Condition win : wins) {
            noteUses(win);
        }
        castItems();
    }

    /** The tile's code. Tiles may share one if they have the same role and cost. */
    int assign(Tile tile, Behaviour behaviour) {
        int role = role(tile, behaviour);
        int cost = behaviour.cost();
        boolean taken = role != NO_ROLE && present.get(role) && costs[role] != cost;
        plain &= role != NO_ROLE && (!taken || role == Code.ROUGH);
        int code = role == NO_ROLE || role == Code.ROUGH || taken ? rough(cost) : role;
        costs[code] = cost;
        present.set(code);
        keys |= Code.isKey(code) ? 1 << Code.letter(code) : 0;
        return code;
    }

    /** The keys that the conditions ask for. If they ask for anything else, the maze is not plain. */
    int keysFor(List<Condition> wins) {
        int wanted = 0;
        for (Condition win : wins) {
            int letter = item(win.terms().get(0).item()).letter;
            int key = letter == NO_ROLE ? 0 : keys & 1 << letter;
            plain &= key != 0;
            wanted |= key;
        }
        return wanted;
    }

    boolean isPlain() {
        return plain;
    }

    int[] costs() {
        return costs;
    }

    BitSet present() {
        return present;
    }

    /** The letters that some tile gives. */
    int keys() {
        return keys;
    }

    private void noteUses(Behaviour behaviour) {
        List<Clause> effects = effects(behaviour);
        Clause only = effects.size() == 1 ? effects.get(0) : null;
        if (only instanceof Clause.Gives gives) {
            item(gives.item()).givenInBulk |= gives.count() > 1 || behaviour.has(Clause.Joined.class);
        } else if (only instanceof Clause.Needs needs) {
            noteUses(needs.condition());
        } else if (only instanceof Clause.Spends spends && spends.count() == 1 && !behaviour.has(Clause.Joined.class)) {
            item(spends.item()).spent = true;
        } else if (!effects.isEmpty()) {
            Mechanics.itemsOf(behaviour).forEach(name -> item(name).special = true);
        }
    }

    private void noteUses(Condition condition) {
        for (Condition.Term term : condition.terms()) {
            Item item = item(term.item());
            item.asked = true;
            item.special |= term.count() != 1 || condition.terms().size() > 1;
        }
    }

    /** An item whose name is a letter keeps that letter. Others that are asked for take what is left. */
    private void castItems() {
        int used = 0;
        List<Item> waiting = new ArrayList<>();
        for (Map.Entry<String, Item> entry : items.entrySet()) {
            Item item = entry.getValue();
            int letter = entry.getKey().length() == 1 ? entry.getKey().charAt(0) - 'a' : NO_ROLE;
            if (item.special) {
                continue;
            }
            if (item.spent) {
                smallKey = smallKey == null && !item.asked && !item.givenInBulk ? item : smallKey;
            } else if (letter >= 0 && letter < Code.LETTERS) {
                item.letter = letter;
                used |= 1 << letter;
            } else if (item.asked) {
                waiting.add(item);
            }
        }
        for (int i = 0; i < waiting.size() && Integer.bitCount(used) < Code.LETTERS; i++) {
            waiting.get(i).letter = Integer.numberOfTrailingZeros(~used);
            used |= used + 1;
        }
    }

    private int role(Tile tile, Behaviour behaviour) {
        List<Clause> effects = effects(behaviour);
        if (effects.size() > 1 || TombNotation.isBlock(tile)) {
            return NO_ROLE;
        }
        if (effects.isEmpty()) {
            int ground = TombNotation.groundCode(tile);
            return ground == Code.FLOOR && behaviour.cost() > 1 ? Code.ROUGH : ground;
        }
        Clause only = effects.get(0);
        if (only instanceof Clause.Needs needs) {
            int letter = item(needs.condition().terms().get(0).item()).letter;
            return letter == NO_ROLE ? NO_ROLE : Code.DOOR + letter;
        }
        if (only instanceof Clause.Spends spends) {
            return item(spends.item()) == smallKey ? Code.LOCK : NO_ROLE;
        }
        return only instanceof Clause.Gives gives ? roleOfGift(tile, item(gives.item())) : NO_ROLE;
    }

    private int roleOfGift(Tile tile, Item item) {
        if (item.letter != NO_ROLE) {
            return Code.KEY + item.letter;
        }
        if (item == smallKey) {
            return Code.SMALL_KEY;
        }
        if (item.asked || item.spent || item.special) {
            return NO_ROLE;
        }
        return TombNotation.isTreasure(tile) ? Code.TREASURE : Code.ROUGH;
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

    private Item item(String name) {
        return items.computeIfAbsent(name, unknown -> new Item());
    }

    /** The clauses that do more than say what the tile costs or how wide it is. */
    private static List<Clause> effects(Behaviour behaviour) {
        List<Clause> effects = new ArrayList<>(1);
        for (Clause clause : behaviour.clauses()) {
            if (!(clause instanceof Clause.Cost || clause instanceof Clause.Joined)) {
                effects.add(clause);
            }
        }
        return effects;
    }
}
