package dev.gridsolve.tomb.check;

import static dev.gridsolve.tomb.check.RegionGraph.NONE;

import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.check.Trail.Crossing;
import dev.gridsolve.tomb.model.Finish;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Looks for a way to run out of small keys, in a level that can be won and has no drop.
 *
 * <p>There every soft-lock can be played on until no key is left, and what is within reach depends only on the set of
 * open locks. So this is branch and bound over such sets: a lock is opened now or shunned for good, and a branch ends
 * when {@link KeySupply} shows that its keys cannot run out.
 */
final class LockHunt {
    private final RegionGraph graph;
    private final Roaming roaming;
    private final BitSet havens;
    private final KeySupply supply;
    private final Flood flood;
    private final Deque<Branch> branches = new ArrayDeque<>();

    private record Branch(Trail trail, BitSet shunned) {}

    /**
     * Prepares one hunt.
     *
     * @param havens nodes that it is as good to reach as to win
     */
    LockHunt(Roaming roaming, Landmarks landmarks, BitSet havens) {
        this.havens = havens;
        this.graph = roaming.graph;
        this.roaming = roaming;
        this.supply = new KeySupply(roaming, landmarks, havens);
        this.flood = new Flood(graph);
    }

    Optional<Trail> find(Trail from, Budget budget) {
        branches.push(new Branch(from, new BitSet()));
        while (!branches.isEmpty()) {
            OutOfBudget.charge(budget);
            Branch branch = branches.pop();
            Situation situation = branch.trail().situation;
            if (roaming.wins(situation)
                    || (!havens.isEmpty() && roaming.zones(situation).reachedAny(havens))) {
                continue;
            }
            if (situation.spare == 0) {
                return Optional.of(branch.trail());
            }
            split(branch, budget);
        }
        return Optional.empty();
    }

    private void split(Branch branch, Budget budget) {
        Situation situation = branch.trail().situation;
        List<Crossing> options = roaming.crossings(situation);
        options.removeIf(option -> branch.shunned().get(lock(option)));
        for (Crossing option : options) {
            if (options.size() == 1 || isNoHelp(situation, option)) {
                open(branch, option);
                return;
            }
        }
        flood.run(situation, arc -> !branch.shunned().get(graph.head(arc)));
        BitSet ahead = situation.untaken(graph.locks);
        ahead.and(flood.nodes());
        BitSet starving = options.isEmpty() ? new BitSet() : supply.starving(situation, ahead, budget);
        if (!starving.isEmpty()) {
            Crossing chosen = towards(starving, options);
            BitSet shunned = (BitSet) branch.shunned().clone();
            shunned.set(lock(chosen));
            branches.push(new Branch(branch.trail(), shunned));
            open(branch, chosen);
        }
    }

    private void open(Branch branch, Crossing lock) {
        branches.push(new Branch(roaming.cross(branch.trail(), lock), branch.shunned()));
    }

    /**
     * Whether the lock can never give more than its own key back. Whoever can be stranded without opening it can be
     * stranded after opening it, so that is the only branch to try.
     */
    private boolean isNoHelp(Situation situation, Crossing option) {
        if (graph.maze.explorers() > 1 && graph.maze.finish() == Finish.EXIT) {
            // It may let one explorer through to another's exit.
            return false;
        }
        BitSet zone = roaming.zone(situation, option.explorer()).nodes();
        flood.run(new int[] {lock(option)}, Flood.EVERY_KEY, situation.taken, arc -> {
            int head = graph.head(arc);
            return !zone.get(head) && !roaming.barriers.stops(head, situation);
        });
        int smallKeys = 0;
        for (int i = 0; i < flood.size(); i++) {
            int node = flood.node(i);
            if (graph.isWorthTaking(node) && !situation.taken.get(node)) {
                if (!graph.smallKeys.get(node) || graph.wanted.get(node) || ++smallKeys > 1) {
                    return false;
                }
            }
        }
        return !flood.reachedAny(havens) && !(graph.hasFinish() && flood.reachedFinish(option.explorer()));
    }

    /** Deciding on any other lock would leave the bound where it is. Reads the ways that the last flood took. */
    private Crossing towards(BitSet starving, List<Crossing> options) {
        BitSet onTheWay = new BitSet();
        for (int lock = starving.nextSetBit(0); lock >= 0; lock = starving.nextSetBit(lock + 1)) {
            for (int node = lock;
                    flood.entry(node) != NONE && !onTheWay.get(node);
                    node = graph.tail(flood.entry(node))) {
                onTheWay.set(node);
            }
        }
        return options.stream()
                .filter(option -> onTheWay.get(lock(option)))
                .findFirst()
                .orElse(options.get(0));
    }

    private int lock(Crossing crossing) {
        return graph.head(crossing.arc());
    }
}
