package dev.gridsolve.task.solve;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.check.TaskChecker;
import dev.gridsolve.task.reduce.Part;
import dev.gridsolve.task.reduce.PartFinder;
import dev.gridsolve.task.reduce.Reduction;
import dev.gridsolve.task.reduce.Shortcuts;
import dev.gridsolve.task.relax.Monotonicity;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Finds the cheapest win of any task. It tries each method briefly: A* as the task is, A* over its rooms, and
 * {@link Sublimation}. Then it decides whether the task can be won, which gives a route, and only then improves that.
 * Each stage gets a share that is counted in states, so the
 * answer is the same on every machine. Every method may throw {@link Budget.Spent}.
 */
public final class TaskSolver {
    private static final long FIRST_TRY_STATES = 2_000;
    private static final long FIRST_WIDTH = 4_000;
    private static final long DECIDING_STATES = 2_000_000;

    /** With more things to collect, a quick proof is unlikely, and weighted A* may take long to find any route. */
    private static final int MANY_THINGS = 24;

    private final Task task;
    private final Attempts attempts;
    private final Budget budget;

    public TaskSolver(Task task, Attempts attempts, Budget budget) {
        this.task = task;
        this.attempts = attempts;
        this.budget = budget;
    }

    public void solve() {
        BitSet vital = TourBound.vitalThings(task, budget);
        Supplier<WalkSpace> flat = flat(vital);
        attempts.exact(flat, FIRST_TRY_STATES);
        if (attempts.best().isClosed()) {
            return;
        }
        if (vital.cardinality() > MANY_THINGS) {
            decide();
        }
        List<PriceLists> rooms = rooms(vital);
        decoupled(task, rooms, vital, budget).ifPresent(space -> attempts.exact(space, 3 * FIRST_TRY_STATES));
        if (attempts.best().isClosed()) {
            return;
        }
        Sublimation sublimation = new Sublimation(task, rooms, attempts, budget);
        sublimation.run(FIRST_WIDTH);
        sublimation.run(4 * FIRST_WIDTH);
        if (attempts.best().isClosed()) {
            return;
        }
        Supplier<WalkSpace> space = decoupled(task, vital, budget).orElse(flat);
        attempts.exact(space, 3 * FIRST_TRY_STATES);
        decide();
        sublimation.run(16 * FIRST_WIDTH);
        if (vital.cardinality() > MANY_THINGS && !attempts.areOver()) {
            attempts.inexact(new FlatSpace(Reduction.none(task), state -> nearestFirst(vital, state)), DECIDING_STATES);
        }
        attempts.hurry(space);
        attempts.prove(states -> Math.max(sublimation.run(states), attempts.exact(space, states)));
    }

    /** {@link Sublimation} alone, with abstractions of at most so many nodes. */
    public void sublimate(long width) {
        new Sublimation(task, rooms(TourBound.vitalThings(task, budget)), attempts, budget).run(width);
    }

    /** Finds some win, or proves that there is none; unless that is known, or takes as long as finding the best. */
    public void decide() {
        if (attempts.best().isClosed() || attempts.best().solution().isPresent()) {
            return;
        }
        budget.attempt(
                        DECIDING_STATES,
                        share -> new TaskChecker(task, share).win().map(Supplier::get))
                .ifPresent(win ->
                        win.ifPresentOrElse(walk -> attempts.offer(walk, walk.cost(task)), attempts.best()::close));
    }

    /** An estimate that makes A* always go on to the nearest thing, and turn back only from a dead end. */
    private long nearestFirst(BitSet vital, long[] state) {
        return vital.stream()
                        .filter(thing -> task.counters().isFresh(state, thing))
                        .count()
                << Integer.SIZE;
    }

    private List<PriceLists> rooms(BitSet vital) {
        return prices(task, PartFinder.findRooms(task, new Monotonicity(task), budget), vital);
    }

    private Supplier<WalkSpace> flat(BitSet vital) {
        Shortcuts moves = new Shortcuts(task, arc -> true, new BitSet(), budget);
        TourBound tour = new TourBound(task, vital, task::cost, budget);
        return () -> new FlatSpace(moves, tour::of);
    }

    /**
     * The task over its parts, if it has any. The tour is bounded twice: as a whole, and outside the parts, which then add
     * their own exact costs.
     *
     * @param vital as from {@link TourBound#vitalThings}
     */
    public static Optional<Supplier<WalkSpace>> decoupled(Task task, BitSet vital, Budget budget) {
        List<Part> parts = PartFinder.find(task, new Monotonicity(task), true, budget);
        return decoupled(task, prices(task, parts, vital), vital, budget);
    }

    private static List<PriceLists> prices(Task task, List<Part> parts, BitSet vital) {
        return parts.stream()
                .map(part -> new PriceLists(part, vital, task.finishesAnywhere()))
                .toList();
    }

    private static Optional<Supplier<WalkSpace>> decoupled(
            Task task, List<PriceLists> prices, BitSet vital, Budget budget) {
        if (prices.isEmpty()) {
            return Optional.empty();
        }
        BitSet inside = new BitSet();
        BitSet noticed = (BitSet) vital.clone();
        for (PriceLists lists : prices) {
            Part part = lists.part;
            inside.or(part.arcs());
            part.arcs().stream()
                    .map(arc -> task.rule(arc).thing())
                    .filter(thing -> thing != NONE)
                    .forEach(noticed::clear);
            IntStream.range(0, part.outputs())
                    .map(part::thing)
                    .filter(vital::get)
                    .forEach(noticed::set);
        }
        Shortcuts centre = PriceLists.centre(task, prices, budget);
        TourBound whole = new TourBound(task, noticed, task::cost, budget);
        TourBound outside = new TourBound(task, noticed, arc -> inside.get(arc) ? 0 : task.cost(arc), budget);
        return Optional.of(() -> new DecoupledSpace(centre, prices, state -> {
            long within = DecoupledSpace.insideParts(state, prices);
            long tour = whole.of(state);
            return within == PackedSpace.HOPELESS || tour == PackedSpace.HOPELESS
                    ? PackedSpace.HOPELESS
                    : Math.max(tour, within + outside.of(state));
        }));
    }
}
