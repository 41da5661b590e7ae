package dev.gridsolve.tomb.model;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Amount;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.mechanics.Mechanics;
import java.util.BitSet;
import java.util.Collection;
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
        boolean given;
        boolean givenInBulk;
        /** Used in a way that no role has. */
        boolean special;

        int letter = NO_ROLE;

        boolean isKey() {
            return !special && !spent;
        }

        boolean isSmallKey() {
            return !special && spent && !asked && !givenInBulk;
        }
    }

    private static final int NO_ROLE = -1;

    /** The items whose name is a letter, which is nearly all of them in most mazes. */
    private final Item[] lettered = new Item[Code.LETTERS];

    private final Map<String, Item> named = new LinkedHashMap<>();
    private final int[] costs = new int[Code.COUNT];
    private final BitSet present = new BitSet(Code.COUNT);
    private @Nullable Item smallKey;
    private int nextRough = Code.ROUGH;
    private int keys;
    private boolean plain = true;

    Roles(Collection<Purpose> purposes, List<Amount> held, Goal goal) {
        for (int letter = 0; letter < lettered.length; letter++) {
            lettered[letter] = new Item();
        }
        for (Purpose purpose : purposes) {
            switch (purpose.verb()) {
                case NONE -> {}
                case GIVES -> item(purpose.item()).given = true;
                case GIVES_IN_BULK -> item(purpose.item()).givenInBulk = true;
                case NEEDS -> item(purpose.item()).asked = true;
                case SPENDS -> item(purpose.item()).spent = true;
                case OTHER -> Mechanics.itemsOf(purpose.behaviour()).forEach(name -> item(name).special = true);
            }
        }
        for (Amount amount : held) {
            item(amount.item()).special = true;
        }
        for (String letter : goal.letters()) {
            item(letter).asked = true;
        }
        for (Condition win : goal.statedWins()) {
            for (Condition.Term term : win.terms()) {
                item(term.item()).asked = true;
                item(term.item()).special |= !Purpose.asksForOne(win);
            }
        }
        castItems();
    }

    /** The tile's code. Tiles may share one if they have the same role and cost. */
    int assign(Tile tile, Purpose purpose) {
        int role = TombNotation.isBlock(tile) ? NO_ROLE : role(tile, purpose);
        int cost = purpose.cost();
        boolean taken = role != NO_ROLE && present.get(role) && costs[role] != cost;
        plain &= role != NO_ROLE && (!taken || role == Code.ROUGH);
        int code = role == NO_ROLE || role == Code.ROUGH || taken ? rough(cost) : role;
        costs[code] = cost;
        present.set(code);
        keys |= Code.isKey(code) ? 1 << Code.letter(code) : 0;
        return code;
    }

    /** The keys that the goal asks for. If it asks for anything else, the maze is not plain. */
    int keysFor(Goal goal) {
        int wanted = 0;
        for (String letter : goal.letters()) {
            wanted |= wantedKey(letter);
        }
        for (Condition win : goal.statedWins()) {
            wanted |= wantedKey(win.terms().get(0).item());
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

    /** An item whose name is a letter keeps that letter. Others that are asked for take what is left. */
    private void castItems() {
        int used = 0;
        for (int letter = 0; letter < lettered.length; letter++) {
            Item item = lettered[letter];
            if (item.isKey() && (item.asked || item.given || item.givenInBulk)) {
                item.letter = letter;
                used |= 1 << letter;
            }
            smallKey = smallKey == null && item.isSmallKey() ? item : smallKey;
        }
        for (Item item : named.values()) {
            if (item.isKey() && item.asked && Integer.bitCount(used) < Code.LETTERS) {
                item.letter = Integer.numberOfTrailingZeros(~used);
                used |= 1 << item.letter;
            }
            smallKey = smallKey == null && item.isSmallKey() ? item : smallKey;
        }
    }

    private int role(Tile tile, Purpose purpose) {
        return switch (purpose.verb()) {
            case NONE -> {
                int ground = TombNotation.groundCode(tile);
                yield ground == Code.FLOOR && purpose.cost() > 1 ? Code.ROUGH : ground;
            }
            case GIVES, GIVES_IN_BULK -> roleOfGift(item(purpose.item()));
            case NEEDS -> {
                int letter = item(purpose.item()).letter;
                yield letter == NO_ROLE ? NO_ROLE : Code.DOOR + letter;
            }
            case SPENDS -> item(purpose.item()) == smallKey ? Code.LOCK : NO_ROLE;
            case OTHER -> NO_ROLE;
        };
    }

    private int roleOfGift(Item item) {
        if (item.letter != NO_ROLE) {
            return Code.KEY + item.letter;
        }
        if (item == smallKey) {
            return Code.SMALL_KEY;
        }
        return item.asked || item.spent || item.special ? NO_ROLE : Code.ROUGH;
    }

    private int wantedKey(String name) {
        int letter = item(name).letter;
        int key = letter == NO_ROLE ? 0 : keys & 1 << letter;
        plain &= key != 0;
        return key;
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
        int letter = name.length() == 1 ? name.charAt(0) - 'a' : NO_ROLE;
        return letter >= 0 && letter < Code.LETTERS
                ? lettered[letter]
                : named.computeIfAbsent(name, unknown -> new Item());
    }
}
