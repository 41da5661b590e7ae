package dev.gridsolve.path;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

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
 * and none made after. Which of several shortest paths it gives depends only on the cells, the method and the number
 * of queries prepared for.
 */
public final class PathGrid {
    /** The weight of a cell that no path may enter. */
    public static final int BLOCKED = 0;

    /** The greatest weight that a cell may have. */
    public static final int MAX_WEIGHT = 255;

    private static final int DEFAULT_QUERIES = 10_000;

    private final Size size;
    private final PathMethod method;
    private final AtomicReference<State> state;
    private final Queue<Workspace> idleWorkspaces = new ConcurrentLinkedQueue<>();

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

    /** An index is only ever paired with the terrain that it was built for, so no answer can be stale. */
    private record State(Terrain terrain, @Nullable PathIndex index) {}

    private PathGrid(Size size, PathMethod method, State state) {
        this.size = size;
        this.method = method;
        this.state = new AtomicReference<>(state);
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
        return new PathGrid(size, PathMethod.AUTO, new State(Terrain.of(width, height, moves, cells), null));
    }

    /** A grid with the same cells and preparation, whose changes are its own. It takes constant time. */
    public PathGrid copy() {
        return new PathGrid(size, method, state());
    }

    /** A {@linkplain #copy() copy} that searches by the given method and is not yet prepared. */
    public PathGrid using(PathMethod method) {
        return new PathGrid(size, method, new State(state().terrain, null));
    }

    public Size size() {
        return size;
    }

    public boolean contains(Cell cell) {
        return cell.floor() == 0
                && cell.row() >= 0
                && cell.row() < size.height()
                && cell.column() >= 0
                && cell.column() < size.width();
    }

    public boolean isOpen(Cell cell) {
        return weight(cell) != BLOCKED;
    }

    public int weight(Cell cell) {
        return state().terrain.weightAt(pointOf(cell));
    }

    public void block(Cell cell) {
        setWeight(cell, BLOCKED);
    }

    /** Gives a cell weight 1. */
    public void open(Cell cell) {
        setWeight(cell, 1);
    }

    /**
     * Changes one cell, at the cost of copying a row and a column. Queries stay exact, and go at the speed of a grid
     * that is not prepared until it is {@linkplain #prepare() prepared} again.
     */
    public void setWeight(Cell cell, int weight) {
        int point = pointOf(cell);
        state.updateAndGet(
                now -> now.terrain.weightAt(point) == weight ? now : new State(now.terrain.with(point, weight), null));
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
        Terrain terrain = state().terrain;
        try {
            terrain.regions();
            boolean indexed = method == PathMethod.SUBGOAL
                    || (method == PathMethod.AUTO && queries >= PathIndex.BREAK_EVEN_QUERIES);
            State prepared = new State(terrain, indexed ? indexIfItFits(terrain, queries, budget) : null);
            state.updateAndGet(now -> now.terrain == terrain ? prepared : now);
        } catch (Meter.Spent | OutOfMemoryError e) {
            // An index only saves time: every query can be answered without it.
        }
        return this;
    }

    private static @Nullable PathIndex indexIfItFits(Terrain terrain, int queries, Budget budget) {
        Subgoals subgoals = new Subgoals(terrain);
        return budget.fits(subgoals.count() * PathIndex.BYTES_PER_SUBGOAL)
                ? new PathIndex(terrain, subgoals, queries, new Meter(budget))
                : null;
    }

    /**
     * A shortest path, or nothing if an end is blocked or walls part the two.
     *
     * @throws IllegalArgumentException if an end is outside the grid
     */
    public Optional<GridPath> find(Cell from, Cell to) {
        return Optional.ofNullable(search(pointOf(from), pointOf(to), Meter.FREE));
    }

    /** {@linkplain #find(Cell, Cell) Finds} a path within a budget, which counts the nodes expanded. */
    public PathOutcome find(Cell from, Cell to, Budget budget) {
        try {
            GridPath path = search(pointOf(from), pointOf(to), new Meter(budget));
            return path == null ? new PathOutcome.NoPath() : path;
        } catch (Meter.Spent e) {
            return new PathOutcome.Stopped(budget.stop());
        } catch (OutOfMemoryError e) {
            return new PathOutcome.Stopped(Stop.MEMORY);
        }
    }

    private @Nullable GridPath search(int start, int goal, Meter meter) {
        State now = state();
        Terrain terrain = now.terrain;
        if (!terrain.isOpen(start) || !terrain.isOpen(goal) || terrain.knownApart(start, goal)) {
            return null;
        }
        if (!terrain.weighted && !searchesByStep() && terrain.isLegOpen(start, goal)) {
            return new GridPath(terrain.metric, new int[] {start, goal}, terrain.legCost(start, goal));
        }
        Workspace idle = idleWorkspaces.poll();
        Workspace workspace = idle == null ? new Workspace() : idle;
        GridPath path = now.index == null
                ? cellSearch(terrain, goal, workspace).from(start, meter)
                : workspace.searchOf(now.index).find(start, goal, meter);
        // A search that was cut short does not get here, which frees what it had taken.
        idleWorkspaces.add(workspace);
        return path;
    }

    private CellSearch cellSearch(Terrain terrain, int goal, Workspace workspace) {
        return terrain.weighted || searchesByStep()
                ? new StepSearch(terrain, goal, workspace, method != PathMethod.DIJKSTRA)
                : new JumpSearch(terrain, goal, workspace);
    }

    private boolean searchesByStep() {
        return method == PathMethod.DIJKSTRA || method == PathMethod.ASTAR;
    }

    private State state() {
        return Objects.requireNonNull(state.get());
    }

    private int pointOf(Cell cell) {
        if (!contains(cell)) {
            throw new IllegalArgumentException(cell + " is outside the grid, whose rows are 0 to " + (size.height() - 1)
                    + " and columns 0 to " + (size.width() - 1));
        }
        return Points.of(cell);
    }
}
