package dev.gridsolve.task.check;

import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.relax.Monotonicity;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * An item that locks take, such as the small key.
 *
 * @param locks the things that take it
 * @param keys the things that give it
 * @param isSingle whether each of those locks takes one of it and nothing else
 */
record Currency(int counter, BitSet locks, BitSet keys, boolean isSingle) {
    static List<Currency> of(Task task, Monotonicity monotonicity) {
        Map<Integer, Currency> byCounter = new TreeMap<>();
        monotonicity.locks().stream().forEach(lock -> {
            List<Effect> prices = task.counters().firstEntry(lock).stream()
                    .filter(Effect::isPrice)
                    .toList();
            for (Effect price : prices) {
                Currency known = byCounter.getOrDefault(
                        price.counter(), new Currency(price.counter(), new BitSet(), new BitSet(), true));
                known.locks.set(lock);
                boolean single = known.isSingle && prices.size() == 1 && price.value() == -1;
                byCounter.put(price.counter(), new Currency(price.counter(), known.locks, known.keys, single));
            }
        });
        monotonicity.things().stream().forEach(thing -> {
            for (Effect effect : task.counters().firstEntry(thing)) {
                Currency currency = byCounter.get(effect.counter());
                if (currency != null && !effect.isPrice()) {
                    currency.keys.set(thing);
                }
            }
        });
        return byCounter.values().stream()
                .filter(currency -> !monotonicity.isVolatile(currency.counter))
                .toList();
    }

    /** How many of it the thing gives. */
    int givenBy(int thing, Counters counters) {
        return counters.firstEntry(thing).stream()
                .filter(effect -> effect.counter() == counter)
                .mapToInt(effect -> Math.max(effect.value(), 0))
                .sum();
    }

    /** Whether the thing gives one of it and nothing else. */
    boolean isSoleGift(int thing, Counters counters) {
        return keys.get(thing) && counters.firstEntry(thing).size() == 1;
    }
}
