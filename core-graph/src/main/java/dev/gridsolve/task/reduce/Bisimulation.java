package dev.gridsolve.task.reduce;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Adjacency;
import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.StrongComponents;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Sorts a part's settings into <em>classes</em> that no play outside can tell apart: from each, the same visits lead to
 * the same classes. This is weak bisimulation (Milner 1989), by refining signatures until they are stable.
 *
 * <p>A <em>target</em> is how a visit ends: at a port in some class, or trapped inside with some outputs made.
 */
final class Bisimulation {
    /** With more, a summary is not much simpler than its part. */
    private static final int MAX_CLASSES = 62;

    final Part part;
    private final MoveGraph graph;
    private final BitSet exits = new BitSet();
    private final StrongComponents components;
    private final Adjacency members;
    private final int traps;
    private int[] classes;
    private int count;

    /** By component: the targets that it leads to. */
    private final BitSet[] targets;

    private Bisimulation(Part part, Task task, Budget budget) {
        this.part = part;
        graph = part.graph;
        traps = 1 << part.outputs();
        IntStream.range(0, graph.size())
                .filter(node -> part.port(node) != NONE && task.isExit(part.place(part.port(node))))
                .forEach(exits::set);
        components = new StrongComponents(new Visits(), graph.size(), budget);
        int[] componentOf = IntStream.range(0, graph.size()).map(components::of).toArray();
        targets = new BitSet[Arrays.stream(componentOf).max().orElseThrow() + 1];
        members = Adjacency.byKey(componentOf, targets.length);
        classes = new int[part.settings()];
    }

    /** Empty if there are too many classes. */
    static Optional<Bisimulation> of(Part part, Task task, Budget budget) {
        Bisimulation sorted = new Bisimulation(part, task, budget);
        sorted.split(setting -> part.made(part.node(setting, 0)));
        for (int known = 0; known != sorted.count; ) {
            if (sorted.count > MAX_CLASSES) {
                return Optional.empty();
            }
            budget.check();
            known = sorted.count;
            sorted.findTargets();
            sorted.split(sorted::signature);
        }
        return Optional.of(sorted);
    }

    /** The first setting is in class 0. */
    int classes() {
        return count;
    }

    /** The outputs made in a class. */
    int made(int someClass) {
        return part.made(part.node(member(someClass), 0));
    }

    /** How a visit can end that begins at the port. */
    BitSet targets(int someClass, int port) {
        return targetsFrom(part.node(member(someClass), port));
    }

    int target(int someClass, int port) {
        return traps + someClass * part.ports() + port;
    }

    /** {@link Digraph#NONE} for a trap. */
    int portOf(int target) {
        return target < traps ? NONE : (target - traps) % part.ports();
    }

    /** Of a target that is no trap. */
    int classOf(int target) {
        return (target - traps) / part.ports();
    }

    int madeAt(int target) {
        return target < traps ? target : made(classOf(target));
    }

    /** The target that a visit has reached by ending on the node, or {@link Digraph#NONE}. */
    int targetAt(int node) {
        if (part.port(node) != NONE) {
            return target(classes[part.setting(node)], part.port(node));
        }
        BitSet ahead = targets[components.of(node)];
        return ahead.length() == part.made(node) + 1 && ahead.cardinality() == 1 ? part.made(node) : NONE;
    }

    /** A visit does not go on past an exit, where the game may be over. */
    boolean endsVisit(int node) {
        return exits.get(node);
    }

    private int member(int someClass) {
        int setting = 0;
        while (classes[setting] != someClass) {
            setting++;
        }
        return setting;
    }

    private List<Object> signature(int setting) {
        List<Object> signature = new ArrayList<>(List.of(classes[setting]));
        IntStream.range(0, part.ports()).forEach(port -> signature.add(targetsFrom(part.node(setting, port))));
        return signature;
    }

    private void split(IntFunction<Object> signature) {
        Map<Object, Integer> numbers = new HashMap<>();
        int[] finer = new int[classes.length];
        Arrays.setAll(finer, setting -> numbers.computeIfAbsent(signature.apply(setting), unseen -> numbers.size()));
        classes = finer;
        count = numbers.size();
    }

    private BitSet targetsFrom(int node) {
        if (!endsVisit(node)) {
            return targets[components.of(node)];
        }
        BitSet all = (BitSet) targets[components.of(node)].clone();
        IntStream.range(0, graph.degree(node))
                .forEach(way -> all.or(targets[components.of(graph.successor(node, way))]));
        return all;
    }

    /** A component leads only to lower ones. One that leads nowhere and has no port is a trap. */
    private void findTargets() {
        for (int component = 0; component < targets.length; component++) {
            BitSet reached = new BitSet();
            targets[component] = reached;
            for (int i = 0; i < members.degree(component); i++) {
                int node = members.successor(component, i);
                if (part.port(node) != NONE) {
                    reached.set(targetAt(node));
                }
                for (int way = 0; way < graph.degree(node) && !endsVisit(node); way++) {
                    reached.or(targets[components.of(graph.successor(node, way))]);
                }
            }
            if (reached.isEmpty()) {
                reached.set(part.made(members.successor(component, 0)));
            }
        }
    }

    private final class Visits implements Digraph {
        @Override
        public int degree(int node) {
            return endsVisit(node) ? 0 : graph.degree(node);
        }

        @Override
        public int successor(int node, int way) {
            return graph.successor(node, way);
        }
    }
}
