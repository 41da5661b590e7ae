package dev.gridsolve.search;

import java.util.Arrays;

/** A* from both ends. The first meeting need not be the best, so it goes on until either side's bound reaches it. */
final class Bidirectional extends SearchRun {
    private final Frontier forward;
    private final Frontier backward;
    private long bestCost = PackedSpace.HOPELESS;
    private long meeting;

    Bidirectional(ReversibleSpace space, Budget budget) {
        super(space, budget);
        forward = new Frontier(space, true, this::reachedForward);
        backward = new Frontier(space.reversed(), true, this::reachedBackward);
    }

    @Override
    Outcome<PackedPath> search() {
        forward.openStart();
        backward.openStart();
        while (true) {
            long bound = Math.max(forward.bound(), backward.bound());
            if (bound >= bestCost) {
                return bestCost == PackedSpace.HOPELESS ? exhausted() : found(joinedStates(), bestCost);
            }
            lowerBound = Math.max(lowerBound, bound);
            if (!mayExpand()) {
                return stopped();
            }
            Frontier smaller = forward.tree.size() <= backward.tree.size() ? forward : backward;
            smaller.expandBest();
            smaller.followEdges();
        }
    }

    private void reachedForward(int node) {
        meet(forward, node, backward);
    }

    private void reachedBackward(int node) {
        meet(backward, node, forward);
    }

    private void meet(Frontier side, int node, Frontier otherSide) {
        long state = side.tree.state(node);
        int twin = otherSide.tree.find(state);
        long cost = twin < 0 ? bestCost : extend(side.cost(node), otherSide.cost(twin));
        if (cost < bestCost) {
            bestCost = cost;
            meeting = state;
        }
    }

    private long[] joinedStates() {
        long[] fromStart = forward.tree.statesTo(forward.tree.find(meeting));
        long[] fromGoal = backward.tree.statesTo(backward.tree.find(meeting));
        long[] states = Arrays.copyOf(fromStart, fromStart.length + fromGoal.length - 1);
        for (int i = 0; i < fromGoal.length; i++) {
            states[states.length - 1 - i] = fromGoal[i];
        }
        return states;
    }

    @Override
    long stored() {
        return (long) forward.tree.size() + backward.tree.size();
    }

    @Override
    long bytes() {
        return forward.bytes() + backward.bytes();
    }
}
