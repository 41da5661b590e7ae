package dev.gridsolve.path;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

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
    private final AtomicReference<Plan> plan;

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

    private PathGrid(Size size, PathMethod method, Plan plan) {
        this.size = size;
        this.method = method;
        this.plan = new AtomicReference<>(plan);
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
        Terrain terrain = Terrain.of(width, height, moves, cells);
        return new PathGrid(size, PathMethod.AUTO, Plan.unprepared(terrain, PathMethod.AUTO));
    }

    /** A grid with the same cells and preparation, whose changes are its own. It takes constant time. */
    public PathGrid copy() {
        return new PathGrid(size, method, plan());
    }

    /** A {@linkplain #copy() copy} that searches by the given method and is not yet prepared. */
    public PathGrid using(PathMethod method) {
        return new PathGrid(size, method, Plan.unprepared(plan().terrain, method));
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
        return plan().terrain.weightAt(pointOf(cell));
    }

    public void block(Cell cell) {
        setWeight(cell, BLOCKED);
    }

    /** Undoes {@link #block}: the cell gets back its weight, or 1 if it has never been open. */
    public void open(Cell cell) {
        int point = pointOf(cell);
        plan.updateAndGet(now -> now.terrain.isOpen(point) ? now : Plan.unprepared(now.terrain.opened(point), method));
    }

    /**
     * Changes one cell, at the cost of copying a row and a column. Queries stay exact, and go at the speed of a grid
     * that is not prepared until it is {@linkplain #prepare() prepared} again.
     */
    public void setWeight(Cell cell, int weight) {
        int point = pointOf(cell);
        plan.updateAndGet(now ->
                now.terrain.weightAt(point) == weight ? now : Plan.unprepared(now.terrain.with(point, weight), method));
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
        Terrain terrain = plan().terrain;
        try {
            Plan prepared = new Planner(terrain, queries, budget).plan(method);
            plan.updateAndGet(now -> now.terrain == terrain ? prepared : now);
        } catch (Meter.Spent | OutOfMemoryError e) {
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
        return Optional.ofNullable(plan().find(pointOf(from), pointOf(to), Meter.FREE));
    }

    /** {@linkplain #find(Cell, Cell) Finds} a path within a budget, which counts the nodes expanded. */
    public PathOutcome find(Cell from, Cell to, Budget budget) {
        try {
            GridPath path = plan().find(pointOf(from), pointOf(to), new Meter(budget));
            return path == null ? new PathOutcome.NoPath() : path;
        } catch (Meter.Spent e) {
            return new PathOutcome.Stopped(budget.stop());
        } catch (OutOfMemoryError e) {
            return new PathOutcome.Stopped(Stop.MEMORY);
        }
    }

    private Plan plan() {
        return Objects.requireNonNull(plan.get());
    }

    private int pointOf(Cell cell) {
        if (!contains(cell)) {
            throw new IllegalArgumentException(cell + " is outside the grid, whose rows are 0 to " + (size.height() - 1)
                    + " and columns 0 to " + (size.width() - 1));
        }
        return Points.of(cell);
    }
}
