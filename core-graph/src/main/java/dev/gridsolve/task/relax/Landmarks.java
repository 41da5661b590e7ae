package dev.gridsolve.task.relax;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What every play must have entered before it gets somewhere (Hoffmann, Porteous and Sebastia 2004). A thing is a
 * landmark of a fact if a relaxed play that is kept off the thing does not achieve it. A <em>fact</em> is a place, the
 * entry to a thing, or the win. Each is worked out when it is first asked for.
 */
public final class Landmarks {
    private final Task task;
    private final Budget budget;
    private final long[] start;
    private final RelaxedReach open;
    private final RelaxedReach scratch;
    private final @Nullable BitSet[] factsWithout;
    private final Map<Integer, BitSet> landmarks = new HashMap<>();

    /** By counter: the things that add to it, in the order in which a relaxed play finds them. */
    private final Map<Integer, IntList> suppliers = new HashMap<>();

    private long bytes;

    /** For plays from the task's start. */
    public Landmarks(Task task, Budget budget) {
        this.task = task;
        this.budget = budget;
        start = task.start();
        open = new RelaxedReach(task).run(start);
        scratch = new RelaxedReach(task);
        factsWithout = new BitSet[task.counters().size()];
        for (int i = 0; i < open.places().size(); i++) {
            int place = open.places().node(i);
            for (int arc = task.firstArc(place); arc < task.firstArc(place + 1); arc++) {
                int thing = task.thing(arc);
                if (thing != NONE && open.entry(thing) == arc) {
                    noteSupplier(thing);
                }
            }
        }
    }

    /** The fact that a thing has been entered. A place is its own fact. */
    public int entered(int thing) {
        return task.places() + thing;
    }

    /** False if no play achieves it. */
    public boolean isPossible(int fact) {
        return fact < task.places() ? open.places().reached(fact) : open.entry(fact - task.places()) != NONE;
    }

    /** The places that are. */
    public BitSet possiblePlaces() {
        return open.places().nodes();
    }

    public boolean isLandmark(int thing, int fact) {
        return fact == entered(thing) || !without(thing).get(fact);
    }

    /** Whether every win enters the thing, if it was not entered before the start. */
    public boolean isVital(int thing) {
        return open.entry(thing) != NONE && isLandmark(thing, win());
    }

    /** A landmark lies on every way to the fact, so it is enough to try what lies on one. Not to be changed. */
    public BitSet of(int fact) {
        BitSet known = landmarks.get(fact);
        if (known == null) {
            IntList facts = new IntList();
            facts.add(fact);
            known = onOneWayTo(facts);
            for (int thing = known.nextSetBit(0); thing >= 0; thing = known.nextSetBit(thing + 1)) {
                known.set(thing, isLandmark(thing, fact));
            }
            landmarks.put(fact, known);
        }
        return known;
    }

    /** The things of one relaxed play that takes the arc. */
    public BitSet onOneWayThrough(int arc) {
        IntList facts = new IntList();
        facts.add(task.tail(arc));
        addSuppliers(task.rule(arc), facts);
        return onOneWayTo(facts);
    }

    private int win() {
        return entered(task.counters().size());
    }

    private void noteSupplier(int thing) {
        suppliers(thing).add(thing);
        for (Effect effect : task.counters().firstEntry(thing)) {
            if (!effect.isPrice()) {
                suppliers(effect.counter()).add(thing);
            }
        }
    }

    private IntList suppliers(int counter) {
        return suppliers.computeIfAbsent(counter, unseen -> new IntList(1));
    }

    /** The things that the open run entered to get there, with those that it entered for their keys. */
    private BitSet onOneWayTo(IntList waiting) {
        BitSet seen = new BitSet();
        while (!waiting.isEmpty()) {
            int fact = waiting.removeLast();
            if (seen.get(fact) || !isPossible(fact)) {
                continue;
            }
            seen.set(fact);
            int arc = fact < task.places() ? open.places().entry(fact) : open.entry(fact - task.places());
            if (arc != NONE) {
                waiting.add(task.tail(arc));
                addSuppliers(task.rule(arc), waiting);
            }
        }
        return seen.get(task.places(), win());
    }

    private void addSuppliers(Rule rule, IntList facts) {
        for (Requirement.Range range : rule.ranges()) {
            addSuppliers(range.counter(), range.min(), facts);
        }
        if (rule.thing() != NONE) {
            facts.add(entered(rule.thing()));
            for (Effect effect : task.counters().firstEntry(rule.thing())) {
                addSuppliers(effect.counter(), -effect.value(), facts);
            }
        }
    }

    private void addSuppliers(int counter, int amount, IntList facts) {
        for (int i = 0; i < amount && i < suppliers(counter).size(); i++) {
            facts.add(entered(suppliers(counter).get(i)));
        }
    }

    private BitSet without(int thing) {
        BitSet facts = factsWithout[thing];
        if (facts == null) {
            budget.charge();
            bytes += win() / Byte.SIZE;
            budget.reserve(bytes);
            facts = scratch.run(start, arc -> task.thing(arc) != thing).places().nodes();
            for (int other = 0; other < task.counters().size(); other++) {
                if (scratch.entry(other) != NONE) {
                    facts.set(entered(other));
                }
            }
            facts.set(win(), scratch.mayWin());
            factsWithout[thing] = facts;
        }
        return facts;
    }
}
