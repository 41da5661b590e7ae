package dev.gridsolve.tomb.generate;

import dev.gridsolve.random.SplitMix;
import dev.gridsolve.tomb.generate.Barrier.Kind;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Places the barriers, what opens them and the treasures, in an order in which they can be played.
 *
 * <p>A gate stands either on the spine, where it ends a <em>stage</em>, or before a side branch, a <em>vault</em>,
 * which then holds a later key or a treasure. So a win has to open them all. No small key can be wasted, because each
 * lock's key can be had by whoever reaches that lock: it lies in the lock's own stage, or in a vault that takes no lock
 * to open.
 */
final class Quest {
    private static final int NONE = -1;
    private static final int SAMPLES = 8;

    private final Lattice lattice;
    private final RoomTree tree;
    private final SplitMix random;
    /** For each room, the number of the last gate before it; 0 if there is none. */
    private final char[] zones;
    /** The rooms that hold something or lead to something. No later vault may shut them in. */
    private final BitSet busy = new BitSet();

    private final BitSet vaulted = new BitSet();
    private final Deque<Vault> emptyVaults = new ArrayDeque<>();
    private final int share;
    private int stageBegin;
    /** The room of the spine that the stage has not yet taken in. */
    private int stageEnd;

    private int spinePassagesLeft;
    private char gatesPlaced;

    private record Vault(int room, boolean takesSmallKey) {}

    Quest(Lattice lattice, RoomTree tree, int gates, SplitMix random) {
        this.lattice = lattice;
        this.tree = tree;
        this.random = random;
        zones = new char[tree.size()];
        share = Math.max(1, tree.size() / (gates + 1));
        stageEnd = tree.nextOnSpine(0);
        for (int room = stageEnd; room != NONE; room = tree.nextOnSpine(room)) {
            spinePassagesLeft += tree.hasPassage(room) ? 1 : 0;
        }
    }

    /** Rooms are in one zone if no gate stands between them. */
    char zone(int room) {
        return zones[room];
    }

    /** False if this maze has no room for it all. */
    boolean place(Recipe recipe) {
        int[] order = Stream.of(Kind.values())
                .flatMapToInt(kind -> IntStream.generate(kind::ordinal).limit(recipe.count(kind)))
                .toArray();
        random.shuffle(order);
        int[] placed = new int[Kind.values().length];
        int laterUses = recipe.gates() - recipe.count(Kind.LOCK) - recipe.count(Kind.COLOURED_LOCK) + recipe.treasures;
        for (int gate = 0; gate < order.length; gate++) {
            Kind kind = Kind.values()[order[gate]];
            laterUses -= kind.spends() ? 0 : 1;
            if (!placeGate(Barrier.of(kind, placed[order[gate]]++, recipe), order.length - gate, laterUses)) {
                return false;
            }
        }
        for (int room = 1; room < tree.size(); room++) {
            zones[room] = zones[room] == 0 ? zones[tree.parent(room)] : zones[room];
        }
        for (int treasure = 0; treasure < recipe.treasures; treasure++) {
            Vault vault = emptyVaults.poll();
            if (!(vault != null && hide(Lattice.TREASURE, vault)) && !hide(Lattice.TREASURE, 0, tree.size())) {
                return false;
            }
        }
        return true;
    }

    /** Later uses are the keys and treasures still to come, each of which can make one vault worth opening. */
    private boolean placeGate(Barrier barrier, int gatesLeft, int laterUses) {
        while (spinePassagesLeft > 1
                && (!tree.hasPassage(stageEnd)
                        || (stageEnd < (gatesPlaced + 1) * share && spinePassagesLeft > gatesLeft))) {
            extendStage();
        }
        boolean door = !barrier.kind().spends();
        char key = barrier.opener();
        Vault keyVault = emptyVaults.peek();
        if (keyVault != null && (door || !keyVault.takesSmallKey()) && hide(key, keyVault)) {
            emptyVaults.remove();
        } else {
            keyVault = null;
            if (!hideInTheOpen(key)) {
                return false;
            }
        }
        if (barrier.kind() == Kind.TELEPORTER) {
            return endStageWithPad(barrier.gate());
        }
        char gate = barrier.gate();
        boolean isShortOfSpine = spinePassagesLeft < gatesLeft;
        boolean wantsVault = isShortOfSpine || (laterUses > emptyVaults.size() && random.nextInt(2) == 0);
        // Now and then a door sends the player back to an earlier stage.
        int vault = wantsVault ? findVault(door && random.nextInt(3) == 0 ? 0 : stageBegin) : NONE;
        if (vault != NONE) {
            shut(vault, gate);
            markBusy(vault);
            vaulted.set(vault, vault + tree.size(vault));
            emptyVaults.add(new Vault(vault, !door || (keyVault != null && keyVault.takesSmallKey())));
            return true;
        }
        return endStage(gate);
    }

    private void extendStage() {
        spinePassagesLeft -= tree.hasPassage(stageEnd) ? 1 : 0;
        stageEnd = tree.nextOnSpine(stageEnd);
    }

    private boolean endStage(char gate) {
        if (spinePassagesLeft == 0) {
            return false;
        }
        while (!tree.hasPassage(stageEnd)) {
            extendStage();
        }
        shut(stageEnd, gate);
        stageBegin = stageEnd;
        spinePassagesLeft--;
        stageEnd = stageBegin == tree.exit() ? tree.size() : tree.nextOnSpine(stageBegin);
        return true;
    }

    /** The pad needs a bare passage behind it, for a player to step off it and on again. */
    private boolean endStageWithPad(char pad) {
        while (spinePassagesLeft > 1 && !(tree.hasPassage(stageEnd) && lattice.isBare(tree.cell(stageEnd)))) {
            extendStage();
        }
        if (spinePassagesLeft < 2 || !endStage(Lattice.WALL) || !put(pad, stageBegin)) {
            return false;
        }
        if (spinePassagesLeft > 1) {
            extendStage();
        }
        return true;
    }

    private void shut(int room, char gate) {
        lattice.set(tree.passage(room), gate);
        zones[room] = ++gatesPlaced;
    }

    /** The largest side branch found that is no larger than a gate's share of the maze. */
    private int findVault(int from) {
        int seed = best(from, stageEnd, room -> canShut(room) && !vaulted.get(room) ? tree.size(widest(room)) : NONE);
        return seed == NONE ? NONE : widest(seed);
    }

    private int widest(int room) {
        int top = room;
        while (canShut(tree.parent(top)) && tree.size(tree.parent(top)) <= share) {
            top = tree.parent(top);
        }
        return top;
    }

    private boolean canShut(int room) {
        return !tree.isOnSpine(room) && !busy.get(room);
    }

    private boolean hideInTheOpen(char key) {
        IntUnaryOperator inTheOpen = room -> vaulted.get(room) ? NONE : remoteness(room);
        int room = best(stageBegin, stageEnd, inTheOpen);
        while (room == NONE && spinePassagesLeft > 1 && stageBegin == 0) {
            extendStage();
            room = best(stageBegin, stageEnd, inTheOpen);
        }
        return put(key, room != NONE ? room : best(0, stageEnd, inTheOpen));
    }

    private boolean hide(char glyph, Vault vault) {
        return hide(glyph, vault.room(), vault.room() + tree.size(vault.room()));
    }

    private boolean hide(char glyph, int from, int to) {
        return put(glyph, best(from, to, this::remoteness));
    }

    private boolean put(char glyph, int room) {
        if (room != NONE) {
            lattice.set(tree.cell(room), glyph);
            markBusy(room);
        }
        return room != NONE;
    }

    /** Dead ends rank first, and then the length of the detour from what a player visits anyway. */
    private int remoteness(int room) {
        if (!lattice.isBare(tree.cell(room))) {
            return NONE;
        }
        int detour = 0;
        for (int above = room; canShut(above); above = tree.parent(above)) {
            detour++;
        }
        return detour + (tree.size(room) == 1 ? tree.size() : 0);
    }

    private void markBusy(int room) {
        for (int above = room; !busy.get(above); above = tree.parent(above)) {
            busy.set(above);
        }
    }

    /** The best of a few rooms of the range that are fit, from random places on; {@link #NONE} if there are none. */
    private int best(int from, int to, IntUnaryOperator score) {
        int best = NONE;
        int bestScore = NONE;
        int count = to - from;
        for (int sample = 0; sample < SAMPLES; sample++) {
            int first = random.nextInt(count);
            int room = NONE;
            int roomScore = NONE;
            for (int i = 0; i < count && roomScore == NONE; i++) {
                room = from + (first + i) % count;
                roomScore = score.applyAsInt(room);
            }
            if (roomScore == NONE) {
                return NONE;
            }
            if (roomScore > bestScore) {
                best = room;
                bestScore = roomScore;
            }
        }
        return best;
    }
}
