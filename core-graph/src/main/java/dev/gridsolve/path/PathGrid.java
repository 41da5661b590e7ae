package dev.gridsolve.path;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.path.map.Box;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.path.map.SightLines;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/**
 * A grid of open, blocked and weighted cells that finds shortest paths.
 *
 * <pre>{@code
 * PathGrid grid = PathGrid.of(width, height, Moves.EIGHT, (row, column) -> !walls[row][column]);
 * Optional<GridPath> path = grid.find(new Cell(0, 0), new Cell(40, 25));
 * }</pre>
 *
 * <p>A grid answers from the moment it is made; {@link #prepare()} makes it much faster at many queries. Any number of
 * threads may query and change it at once, and none waits for another. A query sees every change made before it began
 * and none made after. Which of several shortest paths it gives depends only on the calls that made, changed and
 * prepared it, and never on the machine, the thread or earlier queries.
 */
public final class PathGrid {
    /** The weight of a cell that no path may enter. */
    public static final int BLOCKED = CostMap.BLOCKED;

    /** The greatest weight that a cell may have. */
    public static final int MAX_WEIGHT = CostMap.MAX_WEIGHT;

    /** The greatest cost that a link may have. */
    public static final int MAX_LINK_COST = 100_000;

    private static final int DEFAULT_QUERIES = 10_000;

    private final Box cells;
    private final int unit;

    /** Shared by the views for all sizes of unit. */
    private final AtomicReference<GridState> state;

    /** Tells which cells are open. */
    @FunctionalInterface
    public interface OpenCells {
        boolean isOpen(int row, int column);
    }

    /** Tells each cell's weight: {@link #BLOCKED}, or from 1 to {@link #MAX_WEIGHT}. */
    @FunctionalInterface
    public interface CellWeights {
        int weightAt(int row, int column);
    }

    private PathGrid(AtomicReference<GridState> state, int unit) {
        this.state = state;
        this.unit = unit;
        cells = state().map().cells;
    }

    private PathGrid(CostMap map, PathMethod method, int unit) {
        this(new AtomicReference<>(new GridState(Map.of(1, new Strategy(map, method))).including(unit)), unit);
    }

    /** A grid whose open cells all weigh 1. The cells are read once, now. */
    public static PathGrid of(int width, int height, Moves moves, OpenCells cells) {
        return weighted(width, height, moves, (row, column) -> cells.isOpen(row, column) ? 1 : BLOCKED);
    }

    /** A grid on which a step costs its length times the mean weight of its two cells. They are read once, now. */
    public static PathGrid weighted(int width, int height, Moves moves, CellWeights cells) {
        Size size = new Size(width, height);
        if (Math.min(width, height) < 1 || Math.max(width, height) > Size.MAX_SIDE) {
            throw new IllegalArgumentException(
                    "a grid's sides must be from 1 to " + Size.MAX_SIDE + " cells, but this one is " + size);
        }
        Metric metric = moves == Moves.EIGHT ? Metric.OCTILE : Metric.MANHATTAN;
        return new PathGrid(CostMap.of(width, height, metric, cells::weightAt), PathMethod.AUTO, 1);
    }

    /** A grid with the same cells and preparation, whose changes are its own. It takes constant time. */
    public PathGrid copy() {
        return new PathGrid(new AtomicReference<>(state()), unit);
    }

    /** A {@linkplain #copy() copy} that searches by the given method and is not yet prepared. */
    public PathGrid using(PathMethod method) {
        return new PathGrid(state().map(), method, unit);
    }

    /** A {@linkplain #copy() copy} with another rule for diagonal steps, which is not yet prepared. */
    public PathGrid cutting(Corners corners) {
        CostMap map = state().map();
        return new PathGrid(
                map.withRules(corners.ordinal(), map.links), strategy().method(), unit);
    }

    /**
     * This same grid as a square unit sees it, placed by its top left cell. A place is open if the whole unit fits
     * there, and weighs as much as the heaviest cell under it. A change through either grid is to a single cell, and
     * shows in both at once. Each size is {@linkplain #prepare() prepared} on its own.
     */
    public PathGrid forUnit(int side) {
        if (side < 1 || side > Size.MAX_SIDE) {
            throw new IllegalArgumentException(
                    "a unit's side must be from 1 to " + Size.MAX_SIDE + " cells, not " + side);
        }
        state.updateAndGet(now -> now.including(side));
        return new PathGrid(state, side);
    }

    public Size size() {
        return new Size(cells.width(), cells.height());
    }

    public boolean contains(Cell cell) {
        return Points.isInside(cell, cells);
    }

    public boolean isOpen(Cell cell) {
        return weight(cell) != BLOCKED;
    }

    public int weight(Cell cell) {
        return strategy().map().weightAt(pointOf(cell));
    }

    public void block(Cell cell) {
        setWeight(cell, BLOCKED);
    }

    /** Undoes {@link #block}: the cell gets back its weight, or 1 if it has never been open. */
    public void open(Cell cell) {
        int point = pointOf(cell);
        state.updateAndGet(now -> now.reweighted(now.map().opened(point), point));
    }

    /** Changes one cell. A prepared grid stays prepared: the next query that needs to repairs the index round it. */
    public void setWeight(Cell cell, int weight) {
        int point = pointOf(cell);
        state.updateAndGet(now -> now.reweighted(now.map().with(point, weight), point));
    }

    /**
     * Lets paths go from either cell straight to the other while both are open, as by a portal or stairs. This replaces
     * any link between the two.
     *
     * @param cost from 0 to {@link #MAX_LINK_COST}, whatever the cells weigh
     */
    public void link(Cell one, Cell other, double cost) {
        if (!(cost >= 0 && cost <= MAX_LINK_COST)) {
            throw new IllegalArgumentException("a link's cost must be from 0 to " + MAX_LINK_COST + ", not " + cost);
        }
        if (one.equals(other)) {
            throw new IllegalArgumentException(one + " cannot be linked to itself");
        }
        state.updateAndGet(now -> now.linked(pointOf(one), pointOf(other), Math.round(cost * Metric.STRAIGHT)));
    }

    public void unlink(Cell one, Cell other) {
        state.updateAndGet(now -> now.linked(pointOf(one), pointOf(other), Metric.UNREACHED));
    }

    /** Prepares for thousands of queries, and returns this grid. */
    public PathGrid prepare() {
        return prepare(DEFAULT_QUERIES);
    }

    /** Does as much ahead as about this many queries will repay, and returns this grid. */
    public PathGrid prepare(int queries) {
        return prepare(queries, Budget.unlimited());
    }

    /**
     * {@linkplain #prepare(int) Prepares} within a budget. If time or memory runs short, or another thread changes a
     * cell meanwhile, the grid goes on answering as it would have without this call.
     */
    public PathGrid prepare(int queries, Budget budget) {
        if (queries < 0) {
            throw new IllegalArgumentException("the number of queries cannot be negative: " + queries);
        }
        Strategy before = strategy();
        try {
            Strategy prepared = new StrategyChooser(before.map(), before.method(), queries, budget).choose();
            state.updateAndGet(now -> now.strategy(unit).map() == before.map() ? now.with(unit, prepared) : now);
        } catch (Budget.Spent | OutOfMemoryError e) {
            // An index only saves time: every query can be answered without it.
        }
        return this;
    }

    /**
     * A shortest path, or nothing if an end is blocked or walls part the two.
     *
     * @throws IllegalArgumentException if an end is outside the grid
     */
    public Optional<GridPath> find(Cell from, Cell to) {
        return pathIn(strategy().find(pointOf(from), pointOf(to), null));
    }

    /**
     * {@linkplain #find(Cell, Cell) Finds} a path within a budget, which counts the nodes expanded, or says why not.
     */
    public PathOutcome find(Cell from, Cell to, Budget budget) {
        return orStopped(() -> strategy().find(pointOf(from), pointOf(to), budget));
    }

    /** A search for a shortest path, which does nothing until it is {@linkplain PathSearch#resume resumed}. */
    public PathSearch search(Cell from, Cell to) {
        return new PathSearch(strategy(), pointOf(from), pointOf(to));
    }

    /**
     * A shortest path to the goal or, if that is blocked or walled off, to the reachable cell that is nearest to it in
     * a straight line; of several such cells, to the cheapest. There is none only if the start is blocked.
     */
    public Optional<GridPath> findNearest(Cell from, Cell to) {
        return pathIn(strategy().findNearest(pointOf(from), pointOf(to), null));
    }

    /** {@linkplain #findNearest(Cell, Cell) Gets as near as it can} within a budget. */
    public PathOutcome findNearest(Cell from, Cell to, Budget budget) {
        return orStopped(() -> strategy().findNearest(pointOf(from), pointOf(to), budget));
    }

    /** A shortest path to whichever goal is cheapest to reach, or nothing if none can be reached. */
    public Optional<GridPath> findAny(Cell from, Collection<Cell> goals) {
        return pathIn(strategy().findAny(pointOf(from), pointsOf(goals).toArray(), null));
    }

    /** The way from every cell to the nearest of the sources. Blocked sources are left out. */
    public DistanceField distanceField(Collection<Cell> sources) {
        return distanceField(sources, Double.POSITIVE_INFINITY);
    }

    /** A {@linkplain #distanceField(Collection) field} of the cells that cost no more than a limit. */
    public DistanceField distanceField(Collection<Cell> sources, double maxCost) {
        if (!(maxCost >= 0)) {
            throw new IllegalArgumentException("the limit on cost must be 0 or more, not " + maxCost);
        }
        return strategy().distanceField(pointsOf(sources), maxCost);
    }

    /**
     * Whether the line between the centres of two cells enters no blocked cell. Where it goes exactly through a corner,
     * the rule for {@link Corners} decides.
     */
    public boolean hasLineOfSight(Cell from, Cell to) {
        return Double.isFinite(SightLines.cost(strategy().map(), pointOf(from), pointOf(to)));
    }

    /**
     * Straightens a path into lines at any angle.
     *
     * @throws IllegalArgumentException if the path is not open on this grid as it is now
     */
    public SmoothPath smooth(GridPath path) {
        return SmoothPath.of(path, strategy().map());
    }

    private static Optional<GridPath> pathIn(PathOutcome outcome) {
        return outcome instanceof GridPath path ? Optional.of(path) : Optional.empty();
    }

    private static PathOutcome orStopped(Supplier<PathOutcome> search) {
        try {
            return search.get();
        } catch (Budget.Spent e) {
            return new PathOutcome.Stopped(e.reason());
        } catch (OutOfMemoryError e) {
            return new PathOutcome.Stopped(Stop.MEMORY);
        }
    }

    private GridState state() {
        return Objects.requireNonNull(state.get());
    }

    private Strategy strategy() {
        return state().strategy(unit);
    }

    private int pointOf(Cell cell) {
        return Points.of(cell, cells);
    }

    private IntList pointsOf(Collection<Cell> many) {
        IntList points = new IntList(many.size() + 1);
        many.forEach(cell -> points.add(pointOf(cell)));
        return points;
    }
}
