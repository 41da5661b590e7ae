package dev.gridsolve.task.reduce;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Adjacency;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.graph.VertexCut;
import dev.gridsolve.search.BitLayout;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Finds the independent parts of a lone player's task, from the task alone. Arcs that share a counter belong together.
 * Round each such group goes the nearest smallest cut that parts it from far-off places, which is as a rule the doors of
 * its room. What the cut encloses is a {@link Part}, less any arc that depends on the world outside.
 */
final class PartFinder {
    private static final int MAX_OUTPUTS = 6;

    /** Of arcs times counters. */
    private static final long MAX_TABLE = 1L << 27;

    /** The most that a part's counters may be guessed to hold. */
    private static final int MAX_BITS = 24;

    /** How often a candidate grows to take in the rest of a group that it has cut through. */
    private static final int MAX_GROWTH = 4;

    /** To list a part that is the task's only puzzle gains nothing, unless that is quickly done. */
    private static final int SMALL_BITS = 12;

    private static final int MAX_STATES = 400_000;

    private final Task task;
    private final int mostPorts;
    private final Budget budget;
    private final Footprints footprints;
    private final Adjacency entering;
    private final VertexCut cuts;
    private final Flood nearness;

    private record Candidate(BitSet arcs, BitSet ports, Map<Integer, List<Effect>> outputs, int bits) {}

    private PartFinder(Task task, int mostPorts, Budget budget) {
        this.task = task;
        this.mostPorts = mostPorts;
        this.budget = budget;
        footprints = new Footprints(task);
        entering = task.entering();
        cuts = new VertexCut(task.places(), place -> !task.isForced(place));
        nearness = new Flood(task.places());
        IntStream.range(0, task.arcs())
                .filter(arc -> !task.rule(arc).isBarred())
                .forEach(arc -> cuts.addEdge(task.tail(arc), task.head(arc)));
    }

    /**
     * Parts that share no arc.
     *
     * @param stops the places where a part is to list its states, besides its ports and wherever something happens
     */
    static List<Part> find(Task task, int mostPorts, BitSet stops, Budget budget) {
        boolean suits =
                task.players() == 1 && (long) task.arcs() * task.counters().size() <= MAX_TABLE;
        return suits ? new PartFinder(task, mostPorts, budget).parts(stops) : List.of();
    }

    private List<Part> parts(BitSet stops) {
        List<Candidate> candidates = new ArrayList<>();
        BitSet seeded = new BitSet();
        for (int arc = 0; arc < task.arcs(); arc = seeded.nextClearBit(arc + 1)) {
            if (footprints.ties(arc).length > 0) {
                BitSet group = groupOf(arc);
                group.stream()
                        .filter(member -> footprints.ties(member).length > 0)
                        .forEach(seeded::set);
                propose(group, candidates);
            }
        }
        // A port more makes more ways through a part than a bit more makes states.
        candidates.sort(
                Comparator.comparingInt(candidate -> 3 * candidate.ports().cardinality() - candidate.bits()));
        List<Part> parts = new ArrayList<>();
        Set<BitSet> tried = new HashSet<>();
        for (Candidate next : candidates) {
            if (parts.stream().noneMatch(part -> part.arcs.intersects(next.arcs())) && tried.add(next.arcs())) {
                budget.attempt(
                                MAX_STATES,
                                share -> new Part(task, next.arcs(), next.ports(), stops, next.outputs(), share))
                        .ifPresent(parts::add);
            }
        }
        return parts;
    }

    /** With every arc that has to do with a counter that one of the group's is tied to, and the rest of each ride. */
    private BitSet groupOf(int first) {
        BitSet group = new BitSet();
        group.set(first);
        BitSet followed = new BitSet();
        for (int known = -1; known != group.cardinality(); ) {
            known = group.cardinality();
            for (int arc = group.nextSetBit(0); arc >= 0; arc = group.nextSetBit(arc + 1)) {
                for (int counter : footprints.ties(arc)) {
                    if (!followed.get(counter) && !footprints.writers[counter].isEmpty()) {
                        followed.set(counter);
                        group.or(footprints.readers[counter]);
                        group.or(footprints.writers[counter]);
                    }
                }
                ride(arc).forEach(group::set);
            }
        }
        return group;
    }

    /** The arcs that can come just before or after this one within a move. */
    private IntStream ride(int arc) {
        return IntStream.of(task.tail(arc), task.head(arc))
                .filter(task::isForced)
                .flatMap(this::arcsAt);
    }

    private void propose(BitSet group, List<Candidate> candidates) {
        budget.check();
        BitSet far = farFrom(ends(group));
        for (int growth = 0; growth <= MAX_GROWTH; growth++) {
            Optional<BitSet> side = cuts.nearSide(ends(group), far, mostPorts);
            if (side.isEmpty()) {
                break;
            }
            BitSet enclosed = side.get().stream().flatMap(this::arcsAt).collect(BitSet::new, BitSet::set, BitSet::or);
            enclosed.or(group);
            BitSet local = local(enclosed);
            candidate(local).ifPresent(candidates::add);
            enclosed.andNot(local);
            if (!grow(group, enclosed, far)) {
                break;
            }
        }
    }

    /** Takes in the groups of the foreign arcs, unless they reach far. Returns whether there were any. */
    private boolean grow(BitSet seed, BitSet foreign, BitSet far) {
        int before = seed.cardinality();
        for (int arc = foreign.nextSetBit(0); arc >= 0; arc = foreign.nextSetBit(arc + 1)) {
            BitSet group = groupOf(arc);
            foreign.andNot(group);
            if (!ends(group).intersects(far)) {
                seed.or(group);
            }
        }
        return seed.cardinality() > before;
    }

    /** The start, the exits, and all but the nearest two thirds of the places. */
    private BitSet farFrom(BitSet places) {
        nearness.startAt(places.stream().toArray());
        for (int place = nearness.next(); place != NONE; place = nearness.next()) {
            arcsAt(place).forEach(arc -> {
                nearness.reach(task.tail(arc), NONE);
                nearness.reach(task.head(arc), NONE);
            });
        }
        BitSet far = task.finishesAnywhere()
                ? new BitSet()
                : (BitSet) task.finishes(0).clone();
        far.set(task.places(task.start())[0]);
        IntStream.range(2 * nearness.size() / 3, nearness.size())
                .map(nearness::node)
                .forEach(far::set);
        return far;
    }

    /** The arcs that are left once all that depend on others are out. A ride is in or out as a whole. */
    private BitSet local(BitSet enclosed) {
        BitSet arcs = (BitSet) enclosed.clone();
        for (int known = -1; known != arcs.cardinality(); ) {
            known = arcs.cardinality();
            for (int arc = arcs.nextSetBit(0); arc >= 0; arc = arcs.nextSetBit(arc + 1)) {
                boolean whole = ride(arc).allMatch(arcs::get);
                arcs.set(arc, whole && (task.rule(arc).isFree() || footprints.isLocal(arc, arcs)));
            }
        }
        return arcs;
    }

    private Optional<Candidate> candidate(BitSet arcs) {
        int start = task.places(task.start())[0];
        BitSet ports = ends(arcs).stream()
                .filter(place ->
                        place == start || task.isExit(place) || !arcsAt(place).allMatch(arcs::get))
                .collect(BitSet::new, BitSet::set, BitSet::or);
        Map<Integer, List<Effect>> outputs = new TreeMap<>();
        BitSet things = new BitSet();
        BitSet switched = new BitSet();
        for (int arc = arcs.nextSetBit(0); arc >= 0; arc = arcs.nextSetBit(arc + 1)) {
            Rule rule = task.rule(arc);
            rule.effects().forEach(effect -> switched.set(effect.counter()));
            if (rule.thing() != NONE && !things.get(rule.thing())) {
                things.set(rule.thing());
                footprints.gifts(rule.thing(), arcs).ifPresent(gifts -> outputs.put(rule.thing(), gifts));
            }
        }
        int bits = things.cardinality() + bits(switched);
        boolean worthIt = bits > outputs.size() && bits <= MAX_BITS && outputs.size() <= MAX_OUTPUTS;
        boolean isAll =
                IntStream.range(0, task.arcs()).allMatch(arc -> arcs.get(arc) || footprints.ties(arc).length == 0);
        return worthIt && !(isAll && bits > SMALL_BITS) && !ports.isEmpty() && ports.cardinality() <= mostPorts
                ? Optional.of(new Candidate(arcs, ports, outputs, bits))
                : Optional.empty();
    }

    /** A bit for each counter, unless there are so many that they must be the cells of a few blocks. */
    private int bits(BitSet switched) {
        long[] start = task.start();
        int count = switched.cardinality();
        long raised = switched.stream()
                .filter(counter -> task.counters().get(start, counter) != 0)
                .count();
        return (int) Math.min(count, (raised + 1) * BitLayout.width(count + 1));
    }

    private BitSet ends(BitSet arcs) {
        BitSet ends = new BitSet();
        arcs.stream().forEach(arc -> {
            ends.set(task.tail(arc));
            ends.set(task.head(arc));
        });
        return ends;
    }

    private IntStream arcsAt(int place) {
        return IntStream.concat(IntStream.range(task.firstArc(place), task.firstArc(place + 1)), entering.of(place))
                .filter(arc -> !task.rule(arc).isBarred());
    }
}
