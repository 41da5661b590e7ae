package dev.gridsolve.snowbros.astar;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.model.WinningRoute;
import dev.gridsolve.snowbros.model.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The routes that could beat the best so far, a subgoal to an edge. A state is the pieces left and, for each player,
 * the spot of the last subgoal and the ticks since; subgoals are added in the order in which they happen.
 *
 * <p>It is exact if the {@linkplain Model#walksAreIndependent walks are independent}. If not, a snowball that has gone
 * is taken to have gone just when that helped, which gives a lower bound.
 */
public final class SubgoalSpace implements PackedSpace {
    // About how many nanoseconds they take, estimates aside.
    private static final long EFFORT_PER_STATE = 400;
    private static final long EFFORT_PER_EDGE = 16;

    private static final long WON = Integer.MAX_VALUE;
    private static final int IDLE_SHIFT = Integer.SIZE;
    /** Marks the word of the player who acted last. */
    private static final long ACTED_LAST = 1L << 31;

    private final Model model;
    private final AdditiveHeuristic heuristic;
    private final Incumbent<WinningRoute> best;
    private final long costToBeat;
    private final Action[] actions;

    private final int pieceWords;
    private final WideStates states;
    // By state.
    private long[] costs = new long[64];
    private long[] estimates = new long[64];

    // The state being expanded, and its successor.
    private final long[] words;
    private final long[] nextWords;
    private final int[] spots;
    private final int[] idle;
    private int lastPlayer;

    public SubgoalSpace(Model model, AdditiveHeuristic heuristic, Incumbent<WinningRoute> best) {
        this.model = model;
        this.heuristic = heuristic;
        this.best = best;
        costToBeat = best.cost();
        actions = model.actions.toArray(new Action[0]);

        pieceWords = model.pieces.size() / Long.SIZE + 1;
        states = new WideStates(pieceWords + model.players);
        words = new long[pieceWords + model.players];
        nextWords = Arrays.copyOf(model.start().left().toLongArray(), words.length);
        spots = new int[model.players];
        idle = new int[model.players];
        for (int player = 0; player < model.players; player++) {
            nextWords[pieceWords + player] = player | (player == model.players - 1 ? ACTED_LAST : 0);
        }
        states.intern(nextWords);
        estimates[0] = estimateNext();
    }

    /** On average half of the actions are still possible. */
    public long effortPerState() {
        return EFFORT_PER_STATE + (long) actions.length * model.players / 2 * (EFFORT_PER_EDGE + heuristic.work());
    }

    /** Searches, and tells the best so far what it finds. A route may need repair unless the walks are independent. */
    public Outcome<List<Subgoal>> solve(Search search, Budget budget) {
        best.raiseBound(estimates[0]);
        Outcome<List<Subgoal>> outcome = search.run(this, budget).map(this::route);
        if (outcome instanceof Outcome.Found<List<Subgoal>> found) {
            best.raiseBound(found.cost());
            if (model.walksAreIndependent()) {
                best.offer(new WinningRoute(found.path()), found.cost());
            }
        } else {
            best.raiseBound(outcome instanceof Outcome.Stopped<?> stopped ? stopped.lowerBound() : costToBeat);
        }
        return outcome;
    }

    @Override
    public long start() {
        return 0;
    }

    @Override
    public boolean isGoal(long state) {
        return state == WON;
    }

    @Override
    public long estimate(long state) {
        return state == WON ? 0 : estimates[(int) state];
    }

    @Override
    public long bytes() {
        return states.bytes() + 2L * Long.BYTES * costs.length + heuristic.bytes() + model.worlds.bytes();
    }

    @Override
    public void expand(long state, Edges edges) {
        states.read(state, words);
        World world = world();
        long rate = 1;
        boolean cleared = true;
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            rate += isLeft(target) ? model.threats[target] : 0;
            cleared &= !isLeft(target);
        }
        for (int player = 0; player < model.players; player++) {
            lastPlayer = (words[pieceWords + player] & ACTED_LAST) != 0 ? player : lastPlayer;
        }
        if (cleared) {
            finish(costs[(int) state], world, edges);
        }
        for (int player = 0; player < model.players && (!cleared || model.snowballs > 0); player++) {
            int[] distances = world.from(spotOf(words, player));
            for (Action action : actions) {
                long ticks = isWorthwhile(action, distances) ? ticksUntil(player, action, distances) : -1;
                if (ticks >= 0) {
                    prepareNext(player, action, ticks);
                    addNext(costs[(int) state], rate * ticks, model.number(player, action), edges);
                }
            }
        }
    }

    private World world() {
        World world = model.snowballs == 0 ? model.worlds.start() : model.worlds.of(BitSet.valueOf(words));
        return model.walksAreIndependent() ? world : world.inHindsight();
    }

    private void finish(long costSoFar, World world, Edges edges) {
        long ticks = 0;
        for (int player = 0; player < model.players; player++) {
            int distance = model.hasExits() ? world.from(spotOf(words, player))[model.exitColumn()] : 0;
            if (distance == World.FAR) {
                return;
            }
            ticks = Math.max(ticks, distance - idleOf(words, player));
        }
        if (costSoFar + ticks < costToBeat) {
            edges.add(WON, ticks);
        }
    }

    private boolean isWorthwhile(Action action, int[] distances) {
        int distance = distances[action.spot];
        return isLeft(action.piece)
                && distance < World.FAR
                && (action.blocker < 0 || !isLeft(action.blocker))
                && !model.spots.get(action.spot).outdone(distances, distance);
    }

    /** From the last subgoal to this one; negative if it is better run before that. */
    private long ticksUntil(int player, Action action, int[] distances) {
        long arrival = (long) distances[action.spot] + action.ticks - idleOf(words, player);
        long nextTurn = player > lastPlayer ? 0 : 1;
        if (arrival >= nextTurn) {
            return arrival;
        }
        // Snowballs aside, a kick is held back only if it would have swept what another was about to kick.
        boolean heldBack = !model.walksAreIndependent();
        for (int piece : action.removes) {
            heldBack |= !isLeft(piece);
        }
        return heldBack ? nextTurn : -1;
    }

    private void prepareNext(int player, Action action, long ticks) {
        System.arraycopy(words, 0, nextWords, 0, pieceWords);
        for (int piece : action.removes) {
            nextWords[piece >>> 6] &= ~(1L << piece);
        }
        for (int other = 0; other < model.players; other++) {
            nextWords[pieceWords + other] = (words[pieceWords + other] & ~ACTED_LAST) + (ticks << IDLE_SHIFT);
        }
        nextWords[pieceWords + player] = action.spot | ACTED_LAST;
    }

    /** One player's estimate is quick enough to keep a state from being stored; several players' is read only once. */
    private void addNext(long costSoFar, long edgeCost, int label, Edges edges) {
        long cost = costSoFar + edgeCost;
        long quickEstimate = model.players == 1 ? estimateNext() : 0;
        if (cost + quickEstimate >= costToBeat) {
            return;
        }
        int fresh = states.size();
        int next = states.intern(nextWords);
        if (next == fresh) {
            if (next == costs.length) {
                costs = Arrays.copyOf(costs, 2 * next);
                estimates = Arrays.copyOf(estimates, 2 * next);
            }
            costs[next] = cost;
            if (model.players > 1) {
                model.budget().check();
            }
            estimates[next] = model.players == 1 ? quickEstimate : estimateNext();
        }
        costs[next] = Math.min(costs[next], cost);
        if (cost + estimates[next] < costToBeat) {
            edges.add(next, edgeCost, label);
        }
    }

    private long estimateNext() {
        for (int player = 0; player < model.players; player++) {
            spots[player] = spotOf(nextWords, player);
            idle[player] = idleOf(nextWords, player);
        }
        return heuristic.estimate(nextWords, spots, idle);
    }

    private List<Subgoal> route(PackedPath path) {
        List<Subgoal> route = new ArrayList<>();
        for (int i = 0; i < path.length() - 1; i++) {
            route.add(model.subgoal(path.move(i)));
        }
        return route;
    }

    private boolean isLeft(int piece) {
        return (words[piece >>> 6] & (1L << piece)) != 0;
    }

    private int spotOf(long[] state, int player) {
        return (int) (state[pieceWords + player] & (ACTED_LAST - 1));
    }

    private int idleOf(long[] state, int player) {
        return (int) (state[pieceWords + player] >>> IDLE_SHIFT);
    }
}
