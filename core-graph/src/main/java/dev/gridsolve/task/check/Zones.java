package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A task as a series of decisions. Between two of them each player roams a <em>zone</em>, which is all that they can
 * walk to and back from, and picks up everything in it. So neither the order in which keys are found nor the place
 * within a zone makes a new state. A player's place in a state is only an anchor for their zone.
 *
 * <p>It takes a decision to go down a {@linkplain Drops drop}, to change something volatile, or to make the first entry
 * to a <em>barrier</em>: a lock, or a thing that it may matter to leave behind.
 */
final class Zones {
    private static final long[] NO_STATE = {};

    final Analysis analysis;
    final Task task;
    final Counters counters;
    final BitSet barriers;
    final Drops drops;

    /** The zones that were last roamed, and the arcs from there that are not free. A result holds until the next query. */
    private final Flood flood;

    private final IntList refused = new IntList();
    private boolean gained;

    /** Whose zones those are, and whose they were before they were last extended. A settled state is never changed. */
    private long[] roamed = NO_STATE;

    private long[] base = NO_STATE;
    private int baseSize;
    private final IntList baseRefused = new IntList();

    Zones(Analysis analysis, BitSet barriers, Drops drops) {
        this.analysis = analysis;
        this.barriers = barriers;
        this.drops = drops;
        task = analysis.task;
        counters = task.counters();
        flood = new Flood(task.places());
    }

    Trail begin() {
        return new Trail(settled(task.start()));
    }

    /** A copy in which all that lies in the zones is picked up. */
    long[] settled(long[] state) {
        long[] settled = state.clone();
        of(settled);
        return settled;
    }

    /** The zones of all the players. What lies there is picked up, unless the state is settled already. */
    Flood of(long[] state) {
        if (state != roamed && state == base) {
            flood.truncate(baseSize);
            refused.clear();
            refused.addRange(baseRefused, 0, baseRefused.size(), false);
        } else if (state != roamed) {
            roam(state, task.places(state));
        }
        roamed = state;
        return flood;
    }

    Flood of(long[] state, int player) {
        return task.players() == 1 ? of(state) : roam(state, counters.place(state, player));
    }

    /** The zones of a settled state as they grow in one that has entered more things, and has been to more places. */
    Flood extend(long[] settled, long[] more, int... places) {
        baseSize = of(settled).size();
        base = settled;
        baseRefused.clear();
        baseRefused.addRange(refused, 0, refused.size(), false);
        for (int place : places) {
            flood.reach(place, NONE);
        }
        return spread(more);
    }

    /** The arcs from the zones of the last query that take a decision, or are shut. */
    IntStream frontier() {
        return Arrays.stream(refused.toArray());
    }

    /** Whether the arc can be taken, and without a decision. */
    boolean isFree(long[] state, int arc) {
        return isQuiet(state, arc)
                && (!drops.arcs.get(arc) || (drops.undoing(arc) != NONE && isQuiet(state, drops.undoing(arc))));
    }

    /** Whether the arc can be taken, and changes nothing but by a gain that takes no decision. */
    boolean isQuiet(long[] state, int arc) {
        Rule rule = task.rule(arc);
        return rule.isFree()
                || (!(counters.isFresh(state, rule.thing()) && barriers.get(rule.thing()))
                        && counters.admits(state, rule)
                        && counters.isIdle(state, rule));
    }

    /** Whether a settled state is won with no further decision. */
    boolean wins(long[] state) {
        return counters.holds(state, task.goal()) && canFinish(state);
    }

    boolean canFinish(long[] state) {
        for (int player = 0; player < task.players(); player++) {
            if (!of(state, player).reachedAny(task.finishes(player))) {
                return false;
            }
        }
        return true;
    }

    /** The decisions open in a settled state, in the order in which they were come to. */
    List<Decision> decisions(long[] state) {
        List<Decision> decisions = new ArrayList<>();
        for (int player = 0; player < task.players(); player++) {
            BitSet outcomes = new BitSet();
            of(state, player);
            for (int i = 0; i < refused.size(); i++) {
                int arc = refused.get(i);
                if (task.admits(state, arc) && !outcomes.get(outcome(arc))) {
                    outcomes.set(outcome(arc));
                    decisions.add(new Decision(player, arc));
                }
            }
        }
        return decisions;
    }

    /** Empty if the move turns out to be illegal. */
    Optional<Trail> after(Trail trail, Decision decision) {
        long[] next = trail.state().clone();
        if (!drops.arcs.get(decision.arc())) {
            counters.take(next, thing(decision));
            extend(trail.state(), next);
            roamed = next;
        } else if (task.move(next, decision.player(), decision.arc()) == Task.ILLEGAL) {
            return Optional.empty();
        }
        of(next);
        return Optional.of(new Trail(next, trail, decision));
    }

    int thing(Decision decision) {
        return task.thing(decision.arc());
    }

    /** Equal for decisions that come to the same, such as two sides of one lock. */
    int outcome(int arc) {
        return drops.arcs.get(arc) ? counters.size() + arc : task.thing(arc);
    }

    private Flood roam(long[] state, int... anchors) {
        base = NO_STATE;
        flood.startAt(anchors);
        refused.clear();
        return spread(state);
    }

    /** An arc that is refused is tried again once a thing has been picked up. */
    private Flood spread(long[] state) {
        roamed = NO_STATE;
        do {
            gained = false;
            int left = 0;
            for (int i = 0; i < refused.size(); i++) {
                if (!pass(state, refused.get(i))) {
                    refused.set(left++, refused.get(i));
                }
            }
            refused.truncate(left);
            for (int place = flood.next(); place != NONE; place = flood.next()) {
                for (int arc = task.firstArc(place), end = task.firstArc(place + 1); arc < end; arc++) {
                    if (!pass(state, arc)) {
                        refused.add(arc);
                    }
                }
            }
        } while (gained);
        return flood;
    }

    private boolean pass(long[] state, int arc) {
        Rule rule = task.rule(arc);
        boolean plain =
                !drops.arcs.get(arc) && (rule.isFree() || (rule.thing() == NONE && flood.reached(task.head(arc))));
        if (!plain && !isFree(state, arc)) {
            return false;
        }
        gained |= counters.take(state, rule.thing());
        flood.reach(task.head(arc), arc);
        return true;
    }
}
