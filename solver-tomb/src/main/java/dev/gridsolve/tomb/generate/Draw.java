package dev.gridsolve.tomb.generate;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.random.SplitMix;

/** Drawing lots. */
final class Draw {
    private Draw() {}

    /** Takes a random value out of a list that is not empty, and leaves the rest in any order. */
    static int from(IntList lots, SplitMix random) {
        int index = random.nextInt(lots.size());
        int drawn = lots.get(index);
        lots.set(index, lots.get(lots.size() - 1));
        lots.removeLast();
        return drawn;
    }
}
