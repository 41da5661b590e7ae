package dev.gridsolve.task.solve;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.UnionFind;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Some counters that can be followed without knowing any other. Their values are numbered as they turn up. */
final class CounterFactor implements Factor {
    private final Counters counters;
    private final List<Requirement> goal = new ArrayList<>();

    /** What the steps that have to do with these counters ask of them and do to them. */
    private final Map<Integer, Share> shares = new HashMap<>();

    private final BitSet noticed = new BitSet();
    private final WideStates values;
    private final long[] state;

    private static final class Share {
        final List<Requirement> requirements = new ArrayList<>();
        final List<Rule> changes = new ArrayList<>();

        /** The earlier arcs of a forced place, which must all refuse. */
        final List<Rule> rivals = new ArrayList<>();

        /** Things that a part has entered, and paid for by itself. */
        final List<Integer> gifts = new ArrayList<>();
    }

    private CounterFactor(Task task) {
        counters = task.counters();
        state = task.start();
        values = new WideStates(state.length);
        values.intern(state);
    }

    /** The finest factors that together cover the counters of the steps' task. */
    static List<Factor> of(Steps steps) {
        Task task = steps.centre();
        UnionFind groups = groups(task);
        Map<Integer, CounterFactor> factors = new TreeMap<>();
        IntFunction<CounterFactor> owner =
                counter -> factors.computeIfAbsent(groups.find(counter), group -> new CounterFactor(task));
        task.goal().forEach(wanted -> owner.apply(anyCounter(wanted)).goal.add(wanted));
        for (int arc = 0; arc < task.arcs(); arc++) {
            Rule rule = task.rule(arc);
            for (Requirement needed : rule.requirements()) {
                owner.apply(anyCounter(needed)).share(arc).requirements.add(needed);
            }
            if (rule.thing() != NONE) {
                owner.apply(rule.thing()).share(arc).changes.add(new Rule(List.of(), rule.thing(), List.of()));
            }
            if (!rule.effects().isEmpty()) {
                owner.apply(rule.effects().get(0).counter())
                        .share(arc)
                        .changes
                        .add(new Rule(List.of(), NONE, rule.effects()));
            }
            for (int rival = task.firstArc(task.tail(arc)); rival < arc && task.isForced(task.tail(arc)); rival++) {
                owner.apply(anyCounter(task.rule(rival))).share(arc).rivals.add(task.rule(rival));
            }
        }
        for (int step = task.arcs(); step < steps.size(); step++) {
            for (int thing : steps.outputs(step)) {
                owner.apply(thing).share(step).gifts.add(thing);
            }
        }
        return List.copyOf(factors.values());
    }

    @Override
    public int next(int value, int step) {
        if (!noticed.get(step)) {
            return value;
        }
        Share share = share(step);
        values.read(value, state);
        if (!counters.holds(state, share.requirements)) {
            return NONE;
        }
        for (Rule rival : share.rivals) {
            if (counters.admits(state, rival)) {
                return NONE;
            }
        }
        for (Rule change : share.changes) {
            if (!counters.admits(state, change)) {
                return NONE;
            }
            counters.apply(state, change);
        }
        for (int thing : share.gifts) {
            counters.take(state, thing);
        }
        return values.intern(state);
    }

    @Override
    public boolean accepts(int value) {
        values.read(value, state);
        return counters.holds(state, goal);
    }

    @Override
    public int values() {
        return values.size();
    }

    private Share share(int step) {
        noticed.set(step);
        return shares.computeIfAbsent(step, unknown -> new Share());
    }

    /** Counters stay together if one test reads them, or one change writes them. */
    private static UnionFind groups(Task task) {
        Counters counters = task.counters();
        UnionFind groups = new UnionFind(Math.max(counters.size(), 1));
        for (int thing = 0; thing < counters.size(); thing++) {
            for (Effect effect : counters.firstEntry(thing)) {
                groups.union(thing, effect.counter());
            }
        }
        task.goal().forEach(wanted -> join(groups, anyCounter(wanted), wanted.ranges()));
        for (int arc = 0; arc < task.arcs(); arc++) {
            Rule rule = task.rule(arc);
            rule.requirements().forEach(needed -> join(groups, anyCounter(needed), needed.ranges()));
            rule.effects().forEach(effect -> groups.union(rule.effects().get(0).counter(), effect.counter()));
            if (task.isForced(task.tail(arc)) && arc + 1 < task.firstArc(task.tail(arc) + 1)) {
                join(groups, anyCounter(rule), rule.ranges());
            }
        }
        return groups;
    }

    private static void join(UnionFind groups, int counter, List<Requirement.Range> ranges) {
        ranges.forEach(range -> groups.union(counter, range.counter()));
    }

    private static int anyCounter(Rule rule) {
        return rule.thing() != NONE ? rule.thing() : anyCounter(new Requirement.Quorum(0, rule.requirements()));
    }

    /** A test that reads no counter may go to any factor. */
    private static int anyCounter(Requirement requirement) {
        List<Requirement.Range> ranges = requirement.ranges();
        return ranges.isEmpty() ? 0 : ranges.get(0).counter();
    }
}
