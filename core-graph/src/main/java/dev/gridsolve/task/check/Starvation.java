package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Flood;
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
 */
final class Starvation {
    private final Zones zones;
    private final Task task;
    private final Counters counters;
    private final List<Currency> currencies;
    private final Landmarks landmarks;
    private final BitSet havens;
    private final KeySupply supply;
    private final RelaxedReach ahead;
    private final Deque<Branch> branches = new ArrayDeque<>();
    private final Set<List<BitSet>> seen = new HashSet<>();

    /**
     * A set of plays.
     *
     * @param plenty the counters of the currencies whose locks are never shunned, as when they are proven not to run out
     */
    private record Branch(Trail trail, BitSet shunned, BitSet plenty) {}

    /**
     * Prepares one search.
     *
     * @param havens places that it is as good to reach as to win
     */
    Starvation(Zones zones, List<Currency> currencies, Landmarks landmarks, BitSet havens) {
        this.zones = zones;
        this.currencies = currencies;
        this.landmarks = landmarks;
        this.havens = havens;
        task = zones.task;
        counters = task.counters();
        supply = new KeySupply(zones, landmarks, havens);
        ahead = new RelaxedReach(task);
    }

    Optional<Trail> find(Trail from, Budget budget) {
        branches.push(new Branch(from, new BitSet(), new BitSet()));
        if (currencies.size() > 1 && havens.isEmpty() && isSafeAlongOneWin(from, budget)) {
            return Optional.empty();
        }
        while (!branches.isEmpty()) {
            budget.charge();
            Branch branch = branches.pop();
            long[] state = branch.trail().state;
            if (zones.wins(state)
                    || (!havens.isEmpty()
                            && zones.roam(state, task.places(state)).nodes().intersects(havens))) {
                continue;
            }
            List<Decision> options = zones.decisions(state);
            if (options.isEmpty()) {
                return Optional.of(branch.trail());
            }
            options.removeIf(option -> branch.shunned().get(zones.thing(option)));
            Optional<Decision> certain = options.stream()
                    .filter(option -> options.size() == 1
                            || branch.plenty().get(currency(option).counter())
                            || isNoHelp(state, option))
                    .findFirst();
            if (certain.isPresent()) {
                open(branch, certain.get());
            } else if (!options.isEmpty()) {
                split(branch, options, budget);
            }
        }
        return Optional.empty();
    }

    /**
     * A proof that leaves out all that is optional. Fix one winning order of locks. A stranded player has not opened them
     * all, so they stand before the first that is shut, with none of its keys. It is enough to rule that out for each.
     * Where that fails, the branch that shuns the lock is the likeliest to strand them, and is put first. It opens
     * the locks of other currencies as they come.
     */
    private boolean isSafeAlongOneWin(Trail from, Budget budget) {
        int known = branches.size();
        for (Trail trail = from; !zones.wins(trail.state); ) {
            budget.charge();
            List<Decision> options = zones.decisions(trail.state);
            if (options.isEmpty()) {
                branches.push(new Branch(trail, new BitSet(), new BitSet()));
                break;
            }
            Decision next = options.stream()
                    .filter(option -> landmarks.isVital(zones.thing(option)))
                    .findFirst()
                    .orElse(options.get(0));
            BitSet others = new BitSet();
            currencies.forEach(
                    other -> others.set(other.counter(), !other.locks().get(zones.thing(next))));
            Branch shunning = new Branch(trail, with(new BitSet(), zones.thing(next)), others);
            lookAhead(shunning);
            if (!currency(next).isSingle()
                    || !starving(shunning, currency(next), budget).isEmpty()) {
                branches.push(shunning);
            }
            trail = zones.after(trail, next).orElseThrow();
        }
        return branches.size() == known;
    }

    private void lookAhead(Branch branch) {
        ahead.run(
                branch.trail().state,
                arc -> task.rule(arc).thing() == NONE
                        || !branch.shunned().get(task.rule(arc).thing()));
    }

    /** Of the locks that the last look ahead came to. */
    private BitSet starving(Branch branch, Currency currency, Budget budget) {
        BitSet locks = new BitSet();
        currency.locks().stream().filter(lock -> ahead.entry(lock) != NONE).forEach(locks::set);
        return supply.starving(branch.trail().state, currency, locks, budget);
    }

    /** Keeps to one currency while it can, so that one dungeon is settled before the next is begun. */
    private void split(Branch branch, List<Decision> options, Budget budget) {
        lookAhead(branch);
        Currency currency = options.stream()
                .map(this::currency)
                .min(Comparator.comparing((Currency any) -> !any.locks().intersects(branch.shunned()))
                        .thenComparingInt(Currency::counter))
                .orElseThrow();
        options.removeIf(option -> !currency.locks().get(zones.thing(option)));
        if (owesTooMuch(branch, currency)
                || (currencies.size() > 1 && task.players() == 1 && !seen.add(future(branch)))) {
            return;
        }
        budget.reserve(Trail.bytes(4L * seen.size(), task));
        BitSet starving = starving(branch, currency, budget);
        if (!starving.isEmpty()) {
            Decision chosen = towards(starving, options);
            branches.push(new Branch(branch.trail(), with(branch.shunned(), zones.thing(chosen)), branch.plenty()));
            open(branch, chosen);
        } else if (currencies.size() > 1 && !currency.locks().intersects(branch.shunned())) {
            branches.push(new Branch(branch.trail(), branch.shunned(), with(branch.plenty(), currency.counter())));
        }
    }

    /** Whether another currency has a shunned lock, and more keys in hand than locks left to waste them on. */
    private boolean owesTooMuch(Branch branch, Currency current) {
        return currencies.stream()
                .filter(other -> other.counter() != current.counter()
                        && other.isSingle()
                        && other.locks().intersects(branch.shunned()))
                .anyMatch(other -> counters.get(branch.trail().state, other.counter())
                        > other.locks().stream()
                                .filter(lock -> ahead.entry(lock) != NONE)
                                .count());
    }

    /**
     * All that the rest of a branch depends on. Once a currency is used up for good, it makes no difference which of its
     * locks are open, but only what they led to; so the outcomes of one dungeon do not multiply those of the next.
     */
    private List<BitSet> future(Branch branch) {
        long[] state = branch.trail().state;
        BitSet walls = new BitSet();
        currencies.stream()
                .filter(currency -> ahead.most(currency.counter()) == 0)
                .forEach(spent -> walls.or(spent.locks()));
        BitSet frontier = new BitSet();
        Flood zone = zones.roam(state, task.places(state));
        for (int arc = 0; arc < task.arcs(); arc++) {
            int thing = task.rule(arc).thing();
            boolean walled = counters.isFresh(state, thing) && walls.get(thing);
            frontier.set(arc, zone.reached(task.tail(arc)) && !walled && !zones.isFree(state, arc));
        }
        frontier.set(task.arcs(), RelaxedReach.hasFinish(task, zone, 0));
        long[] held = state.clone();
        walls.stream().filter(lock -> !zones.givesOrIsWanted(lock)).forEach(lock -> counters.set(held, lock, 0));
        BitSet shunned = (BitSet) branch.shunned().clone();
        shunned.andNot(walls);
        return List.of(BitSet.valueOf(held), frontier, shunned, branch.plenty());
    }

    private void open(Branch branch, Decision lock) {
        branches.push(new Branch(zones.after(branch.trail(), lock).orElseThrow(), branch.shunned(), branch.plenty()));
    }

    private Currency currency(Decision lock) {
        return currencies.stream()
                .filter(currency -> currency.locks().get(zones.thing(lock)))
                .findFirst()
                .orElseThrow();
    }

    /**
     * Whether the lock can never give more than its own key back. Whoever can be stranded without opening it can then be
     * stranded after opening it. That fails with a second currency, which one key less may keep from being wasted.
     */
    private boolean isNoHelp(long[] state, Decision option) {
        Currency currency = currencies.get(0);
        // With several players, it may let one through to another's exit.
        if (currencies.size() > 1 || !currency.isSingle() || (task.players() > 1 && !task.finishesAnywhere())) {
            return false;
        }
        Zones.Beyond beyond = zones.beyond(state, option, false);
        int gift = beyond.things().nextSetBit(0);
        boolean poor = gift < 0
                || (beyond.things().cardinality() == 1
                        && currency.isSoleGift(gift, counters)
                        && currency.givenBy(gift, counters) == 1
                        && !zones.isWanted(gift));
        return poor
                && havens.stream().noneMatch(beyond.places()::reached)
                && (task.finishesAnywhere() || !RelaxedReach.hasFinish(task, beyond.places(), option.player()));
    }

    /** Deciding on any other lock would leave the bound where it is. Reads the ways that the last relaxed run took. */
    private Decision towards(BitSet starving, List<Decision> options) {
        BitSet passed = new BitSet();
        BitSet onTheWay = new BitSet();
        for (int lock = starving.nextSetBit(0); lock >= 0; lock = starving.nextSetBit(lock + 1)) {
            for (int arc = ahead.entry(lock);
                    arc != NONE && !passed.get(arc);
                    arc = ahead.places().entry(task.tail(arc))) {
                passed.set(arc);
                if (task.rule(arc).thing() != NONE) {
                    onTheWay.set(task.rule(arc).thing());
                }
            }
        }
        return options.stream()
                .filter(option -> onTheWay.get(zones.thing(option)))
                .findFirst()
                .orElse(options.get(0));
    }

    private static BitSet with(BitSet set, int member) {
        BitSet more = (BitSet) set.clone();
        more.set(member);
        return more;
    }
}
