package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.relax.Landmarks;
import dev.gridsolve.task.relax.RelaxedReach;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Looks for a way to run out of keys, in a monotone task that can be won and has no drop.
 *
 * <p>There every soft-lock can be played on until no lock in reach can be paid for, and what is within reach depends
 * only on the set of open locks. So this is branch and bound over such sets: a lock is opened now or shunned for good,
 * and it cannot be shunned if {@link KeySupply} shows that its keys never run out.
 *
 * <p>With several kinds of key, or unequal prices, the order counts too: to open a lock early may keep a player from
 * wasting other keys. There a lock may also be put off, if more keys for it can still turn up.
 */
final class Starvation {
    private final Zones zones;
    private final Task task;
    private final Counters counters;
    private final List<Currency> currencies;
    private final BitSet havens;
    private final KeySupply supply;
    private final RelaxedReach ahead;
    private final Deque<Branch> branches = new ArrayDeque<>();
    private final Set<List<BitSet>> seen = new HashSet<>();

    /**
     * A set of plays.
     *
     * @param plenty the counters of the currencies whose locks are never shunned, as when they are proven not to run out
     * @param putOff the locks that are not the next to be opened
     */
    private record Branch(Trail trail, BitSet shunned, BitSet plenty, BitSet putOff) {
        Branch(Trail trail, BitSet shunned, BitSet plenty) {
            this(trail, shunned, plenty, new BitSet());
        }
    }

    /**
     * Prepares one search.
     *
     * @param havens places that it is as good to reach as to win
     */
    Starvation(Zones zones, Landmarks landmarks, BitSet havens) {
        this.zones = zones;
        currencies = zones.analysis.currencies;
        this.havens = havens;
        task = zones.task;
        counters = task.counters();
        supply = new KeySupply(zones, landmarks, havens);
        ahead = zones.analysis.relaxed;
    }

    Optional<Trail> find(Trail from, Budget budget) {
        branches.push(new Branch(from, new BitSet(), new BitSet()));
        while (!branches.isEmpty()) {
            budget.charge();
            Branch branch = branches.pop();
            long[] state = branch.trail().state();
            if (zones.wins(state) || zones.of(state).reachedAny(havens)) {
                continue;
            }
            List<Decision> options = zones.decisions(state);
            if (options.isEmpty()) {
                return Optional.of(branch.trail());
            }
            options.removeIf(option ->
                    branch.shunned().get(zones.thing(option)) || branch.putOff().get(zones.thing(option)));
            decide(branch, options, budget);
        }
        return Optional.empty();
    }

    /** Keeps to one currency while it can, so that one dungeon is settled before the next is begun. */
    private void decide(Branch branch, List<Decision> options, Budget budget) {
        for (Decision option : options) {
            if (options.size() == 1 || branch.plenty().get(currency(option).counter())) {
                open(branch, option);
                return;
            }
        }
        options.sort(Comparator.comparing(
                        (Decision option) -> !currency(option).locks().intersects(branch.shunned()))
                .thenComparingInt(option -> currency(option).counter()));
        if (!options.isEmpty()) {
            split(branch, options.get(0), budget);
        }
    }

    private void open(Branch branch, Decision lock) {
        branches.push(new Branch(zones.after(branch.trail(), lock).orElseThrow(), branch.shunned(), branch.plenty()));
    }

    /** Opens the lock or shuns it, unless its currency cannot run out. */
    private void split(Branch branch, Decision lock, Budget budget) {
        long[] state = branch.trail().state();
        Currency currency = currency(lock);
        ahead.run(state, arc -> task.thing(arc) == NONE || !branch.shunned().get(task.thing(arc)));
        boolean ordered = currencies.size() > 1 || !currency.isSingle();
        if (ordered && (owesTooMuch(branch, currency) || !seen.add(future(branch)))) {
            return;
        }
        budget.reserve(Trail.bytes(4L * seen.size(), task));
        BitSet locks = locksAhead(currency);
        boolean shunning = currency.locks().intersects(branch.shunned());
        if ((shunning || !supply.alwaysOpens(state, currency, locks, budget))
                && supply.mayRunOut(state, currency, locks, budget)) {
            if (ordered
                    && (!currency.isSingle() || currency.keys().stream().anyMatch(key -> ahead.entry(key) != NONE))) {
                branches.addLast(new Branch(
                        branch.trail(), branch.shunned(), branch.plenty(), with(branch.putOff(), zones.thing(lock))));
            }
            branches.push(new Branch(
                    branch.trail(), with(branch.shunned(), zones.thing(lock)), branch.plenty(), branch.putOff()));
            open(branch, lock);
        } else if (currencies.size() > 1 && !shunning) {
            branches.push(new Branch(branch.trail(), branch.shunned(), with(branch.plenty(), currency.counter())));
        }
    }

    private BitSet locksAhead(Currency currency) {
        BitSet locks = (BitSet) currency.locks().clone();
        for (int lock = locks.nextSetBit(0); lock >= 0; lock = locks.nextSetBit(lock + 1)) {
            locks.set(lock, ahead.entry(lock) != NONE);
        }
        return locks;
    }

    /** Whether another currency has a shunned lock, and more keys in hand than locks left to waste them on. */
    private boolean owesTooMuch(Branch branch, Currency current) {
        return currencies.stream()
                .filter(other -> other.counter() != current.counter()
                        && other.isSingle()
                        && other.locks().intersects(branch.shunned()))
                .anyMatch(other -> counters.get(branch.trail().state(), other.counter())
                        > locksAhead(other).cardinality());
    }

    /**
     * All that the rest of a branch depends on. Once a currency is used up for good, it makes no difference which of its
     * locks are open, but only what they led to; so the outcomes of one dungeon do not multiply those of the next.
     */
    private List<BitSet> future(Branch branch) {
        long[] state = branch.trail().state();
        BitSet walls = new BitSet();
        currencies.stream()
                .filter(currency -> task.players() == 1 && ahead.most(currency.counter()) == 0)
                .forEach(spent -> walls.or(spent.locks()));
        BitSet frontier = new BitSet();
        frontier.set(task.arcs(), zones.of(state).reachedAny(task.finishes(0)));
        zones.frontier()
                .filter(arc -> !(task.isFresh(state, arc) && walls.get(task.thing(arc))))
                .forEach(frontier::set);
        long[] held = state.clone();
        walls.stream().filter(zones.analysis.monotonicity::isMereLock).forEach(lock -> counters.set(held, lock, 0));
        BitSet shunned = (BitSet) branch.shunned().clone();
        shunned.andNot(walls);
        return List.of(BitSet.valueOf(held), frontier, shunned, branch.plenty(), branch.putOff());
    }

    private Currency currency(Decision lock) {
        int index = 0;
        while (!currencies.get(index).locks().get(zones.thing(lock))) {
            index++;
        }
        return currencies.get(index);
    }

    private static BitSet with(BitSet set, int member) {
        BitSet more = (BitSet) set.clone();
        more.set(member);
        return more;
    }
}
