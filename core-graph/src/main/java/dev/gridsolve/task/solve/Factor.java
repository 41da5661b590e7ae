package dev.gridsolve.task.solve;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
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

/**
 * One aspect of a task, such as a lever or a colour of key: some counters that can be followed without knowing any
 * other. Their values are numbered from 0 as they turn up. A walk wins exactly if every factor lets it through and
 * accepts its end.
 */
final class Factor {
    private final Counters counters;
    private final List<Requirement> goal = new ArrayList<>();

    /** What the arcs that have to do with these counters ask of them and do to them. */
    private final Map<Integer, Share> shares = new HashMap<>();

    private final BitSet noticed = new BitSet();
    private final WideStates values;
    private final long[] state;

    private static final class Share {
        /** To be applied in turn: what is asked comes first. */
        final List<Rule> rules = new ArrayList<>();

        /** The earlier arcs of a forced place, which must all refuse. */
        final List<Rule> rivals = new ArrayList<>();
    }

    private Factor(Task task) {
        counters = task.counters();
        state = task.start();
        values = new WideStates(state.length);
        values.intern(state);
    }

    /** The finest factors that together cover the counters of the task. */
    static List<Factor> of(Task task) {
        UnionFind groups = groups(task);
        Map<Integer, Factor> factors = new TreeMap<>();
        IntFunction<Factor> owner = counter -> factors.computeIfAbsent(groups.find(counter), group -> new Factor(task));
        task.goal().forEach(wanted -> owner.apply(anyCounter(wanted)).goal.add(wanted));
        for (int arc = 0; arc < task.arcs(); arc++) {
            Rule rule = task.rule(arc);
            for (Requirement needed : rule.requirements()) {
                owner.apply(anyCounter(needed)).share(arc).rules.add(Rule.asking(needed));
            }
            if (rule.thing() != NONE) {
                owner.apply(rule.thing()).share(arc).rules.add(Rule.entering(rule.thing()));
            }
            if (rule.hasEffects()) {
                owner.apply(rule.effects().get(0).counter())
                        .share(arc)
                        .rules
                        .add(new Rule(List.of(), NONE, rule.effects()));
            }
            for (int rival = task.firstArc(task.tail(arc)); rival < arc && task.isForced(task.tail(arc)); rival++) {
                owner.apply(anyCounter(task.rule(rival))).share(arc).rivals.add(task.rule(rival));
            }
        }
        return List.copyOf(factors.values());
    }

    /** The value after the arc, or {@link Digraph#NONE} if it is refused. */
    int next(int value, int arc) {
        if (!noticed.get(arc)) {
            return value;
        }
        Share share = share(arc);
        values.read(value, state);
        for (Rule rival : share.rivals) {
            if (counters.admits(state, rival)) {
                return NONE;
            }
        }
        for (Rule rule : share.rules) {
            if (!counters.admits(state, rule)) {
                return NONE;
            }
            counters.apply(state, rule);
        }
        return values.intern(state);
    }

    boolean accepts(int value) {
        values.read(value, state);
        return counters.holds(state, goal);
    }

    /** How many values it has had so far. */
    int values() {
        return values.size();
    }

    private Share share(int arc) {
        noticed.set(arc);
        return shares.computeIfAbsent(arc, unknown -> new Share());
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
