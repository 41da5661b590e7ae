package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Flood;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.relax.RelaxedReach;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A task as a series of decisions. Between two of them each player roams a <em>zone</em>, which is all that they can
 * walk to and back from, and picks up everything in it. So neither the order in which keys are found nor the place
 * within a zone makes a new state. A player's place in a state is only an anchor for their zone.
 *
 * <p>It takes a decision to go down a {@linkplain Drops drop}, to change something volatile, or to make the first entry
 * to a <em>barrier</em>: a lock, or a thing that it may matter to leave behind.
 */
final class Zones {
    final Task task;
    final Counters counters;
    final BitSet barriers;
    final Drops drops;

    private final GatedFlood flood;
    private @Nullable BitSet wanted;

    /**
     * What lies beyond a decision, with every door open.
     *
     * @param things those still to be had there, apart from barriers
     */
    record Beyond(Flood places, BitSet things) {}

    Zones(Task task, BitSet barriers, Drops drops) {
        this.task = task;
        this.barriers = barriers;
        this.drops = drops;

        counters = task.counters();
        flood = new GatedFlood(task);
    }

    Trail begin() {
        return new Trail(settled(task.start()));
    }

    /** A copy in which all that lies in the zones is picked up. */
    long[] settled(long[] state) {
        long[] settled = state.clone();
        roam(settled, task.places(settled));
        return settled;
    }

    /** Picks up all that lies in the zones of these places, and returns them. They hold until this is next used. */
    Flood roam(long[] state, int... anchors) {
        return flood.run(anchors, arc -> {
            if (task.rule(arc).isFree() && !drops.contains(arc)) {
                return true;
            }
            boolean free = isFree(state, arc);
            if (free) {
                counters.take(state, task.rule(arc).thing());
            }
            return free;
        });
    }

    /** Whether the arc can be taken, and without a decision. */
    boolean isFree(long[] state, int arc) {

        if (!drops.contains(arc)) {
            return isQuiet(state, arc);
        }
        return isQuiet(state, arc) && drops.undoing(arc) != NONE && isQuiet(state, drops.undoing(arc));
    }

    /** Whether a settled state is won with no further decision. */
    boolean wins(long[] state) {
        return counters.holds(state, task.goal()) && canFinish(state);
    }

    boolean canFinish(long[] state) {
        for (int player = 0; player < task.players(); player++) {
            if (!RelaxedReach.hasFinish(task, roam(state, counters.place(state, player)), player)) {
                return false;
            }
        }
        return true;
    }

    /** The decisions open in a settled state, nearer ones first. */
    List<Decision> decisions(long[] state) {
        List<Decision> decisions = new ArrayList<>();
        for (int player = 0; player < task.players(); player++) {
            BitSet outcomes = new BitSet();
            Flood zone = roam(state, counters.place(state, player));
            for (int i = 0; i < zone.size(); i++) {
                for (int arc = task.firstArc(zone.node(i)); arc < task.firstArc(zone.node(i) + 1); arc++) {
                    if (!isFree(state, arc) && counters.admits(state, task.rule(arc)) && !outcomes.get(outcome(arc))) {
                        outcomes.set(outcome(arc));
                        decisions.add(new Decision(player, arc));
                    }
                }
            }
        }
        return decisions;
    }

    /** Empty if the move turns out to be illegal. */
    Optional<Trail> after(Trail trail, Decision decision) {
        long[] next = trail.state.clone();
        if (!movesAnchor(decision.arc())) {
            counters.take(next, thing(decision));
        } else if (task.move(next, decision.player(), decision.arc()) == Task.ILLEGAL) {
            return Optional.empty();
        }
        roam(next, task.places(next));
        return Optional.of(new Trail(next, trail, decision));
    }

    int thing(Decision decision) {
        return task.rule(decision.arc()).thing();
    }

    /** Equal for decisions that come to the same, such as two sides of one lock. */
    int outcome(int arc) {
        return movesAnchor(arc) ? counters.size() + arc : task.rule(arc).thing();
    }

    boolean movesAnchor(int arc) {
        return drops.contains(arc);
    }

    /** Goes no further than the player's zone and, if asked, than other barriers. Holds until this is next used. */
    Beyond beyond(long[] state, Decision decision, boolean pastBarriers) {
        BitSet zone = roam(state, counters.place(state, decision.player())).nodes();
        BitSet things = new BitSet();
        IntPredicate pass = arc -> {
            int thing = task.rule(arc).thing();
            if (counters.isFresh(state, thing)) {
                if (barriers.get(thing) && thing != thing(decision) && !pastBarriers) {
                    return false;
                }
                things.set(thing, !barriers.get(thing) || givesOrIsWanted(thing));
            }
            return !zone.get(task.head(arc));
        };
        int[] landing = zone.stream()
                .flatMap(place -> IntStream.range(task.firstArc(place), task.firstArc(place + 1)))
                .filter(arc -> outcome(arc) == outcome(decision.arc()) && pass.test(arc))
                .map(task::head)
                .toArray();
        return new Beyond(flood.run(landing, pass), things);
    }

    /** Whether entering the barrier does more than use up keys. */
    boolean givesOrIsWanted(int barrier) {
        return !counters.hasPrice(barrier)
                || isWanted(barrier)
                || counters.firstEntry(barrier).stream().anyMatch(effect -> !effect.isPrice());
    }

    /** Whether the goal or some arc asks for this very thing. */
    boolean isWanted(int thing) {
        if (wanted == null) {
            BitSet asked = new BitSet();
            Stream.concat(
                            task.goal().stream(),
                            IntStream.range(0, task.arcs())
                                    .boxed()
                                    .flatMap(arc -> task.rule(arc).requirements().stream()))
                    .forEach(requirement -> requirement.ranges().forEach(range -> asked.set(range.counter())));
            wanted = asked;
        }
        return wanted.get(thing);
    }

    /** Whether the arc can be taken, and changes nothing but by a gain that takes no decision. */
    boolean isQuiet(long[] state, int arc) {
        Rule rule = task.rule(arc);
        return rule.isFree()
                || (!(counters.isFresh(state, rule.thing()) && barriers.get(rule.thing()))
                        && counters.admits(state, rule)
                        && counters.isIdle(state, rule));
    }
}
