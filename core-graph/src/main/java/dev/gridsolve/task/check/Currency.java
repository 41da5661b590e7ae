package dev.gridsolve.task.check;

import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Effect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * An item that locks take, such as the small key.
 *
 * @param locks the things that take it
 * @param keys the things that give it
 * @param dear all the locks, of any item, that take more than one key
 */
record Currency(int counter, BitSet locks, BitSet keys, BitSet dear) {
    /** The monotone ones among the prices of these things. */
    static List<Currency> of(Counters counters, BitSet things, BitSet volatiles) {
        Map<Integer, Currency> byCounter = new TreeMap<>();
        BitSet dear = new BitSet();
        for (int thing = things.nextSetBit(0); thing >= 0; thing = things.nextSetBit(thing + 1)) {
            int price = 0;
            for (Effect effect : counters.firstEntry(thing)) {
                Currency item = byCounter.computeIfAbsent(
                        effect.counter(), counter -> new Currency(counter, new BitSet(), new BitSet(), dear));
                (effect.isPrice() ? item.locks : item.keys).set(thing);
                price -= Math.min(effect.value(), 0);
            }
            dear.set(thing, price > 1);
        }
        List<Currency> currencies = new ArrayList<>(byCounter.values());
        currencies.removeIf(item -> item.locks.isEmpty() || volatiles.get(item.counter));
        return currencies;
    }

    /** Whether each of its locks takes one of it and nothing else. */
    boolean isSingle() {
        return !locks.intersects(dear);
    }

    /** How many of it the thing gives. */
    int givenBy(int thing, Counters counters) {
        int given = 0;
        for (Effect effect : counters.firstEntry(thing)) {
            given += effect.counter() == counter ? Math.max(effect.value(), 0) : 0;
        }
        return given;
    }
}
