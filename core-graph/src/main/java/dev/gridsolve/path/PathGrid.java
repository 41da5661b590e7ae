package dev.gridsolve.path;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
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
    public static final int BLOCKED = CostMap.BLOCKED;

    /** The greatest weight that a cell may have. */
    public static final int MAX_WEIGHT = CostMap.MAX_WEIGHT;

    private static final int DEFAULT_QUERIES = 10_000;

    private final Size size;
    private final PathMethod method;
    private final AtomicReference<Strategy> strategy;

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

    private PathGrid(Size size, PathMethod method, Strategy strategy) {
        this.size = size;
        this.method = method;
        this.strategy = new AtomicReference<>(strategy);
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
        CostMap map =
                CostMap.of(width, height, moves == Moves.EIGHT ? Metric.OCTILE : Metric.MANHATTAN, cells::weightAt);
        return new PathGrid(size, PathMethod.AUTO, Strategy.unprepared(map, PathMethod.AUTO));
    }

    /** A grid with the same cells and preparation, whose changes are its own. It takes constant time. */
    public PathGrid copy() {
        return new PathGrid(size, method, strategy());
    }

    /** A {@linkplain #copy() copy} that searches by the given method and is not yet prepared. */
    public PathGrid using(PathMethod method) {
        return new PathGrid(size, method, Strategy.unprepared(strategy().map, method));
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
        return strategy().map.weightAt(pointOf(cell));
    }

    public void block(Cell cell) {
        setWeight(cell, BLOCKED);
    }

    /** Undoes {@link #block}: the cell gets back its weight, or 1 if it has never been open. */
    public void open(Cell cell) {
        int point = pointOf(cell);
        strategy.updateAndGet(now -> now.map.isOpen(point) ? now : Strategy.unprepared(now.map.opened(point), method));
    }

    /**
     * Changes one cell, at the cost of copying a row and a column. Queries stay exact, and go at the speed of a grid
     * that is not prepared until it is {@linkplain #prepare() prepared} again.
     */
    public void setWeight(Cell cell, int weight) {
        int point = pointOf(cell);
        strategy.updateAndGet(now ->
                now.map.weightAt(point) == weight ? now : Strategy.unprepared(now.map.with(point, weight), method));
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
        CostMap map = strategy().map;
        try {
            Strategy prepared = new StrategyChooser(map, queries, budget).strategy(method);
            strategy.updateAndGet(now -> now.map == map ? prepared : now);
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
        return Optional.ofNullable(strategy().find(pointOf(from), pointOf(to), null));
    }

    /** {@linkplain #find(Cell, Cell) Finds} a path within a budget, which counts the nodes expanded. */
    public PathOutcome find(Cell from, Cell to, Budget budget) {
        try {
            GridPath path = strategy().find(pointOf(from), pointOf(to), budget);
            return path == null ? new PathOutcome.NoPath() : path;
        } catch (Budget.Spent e) {
            return new PathOutcome.Stopped(budget.stop());
        } catch (OutOfMemoryError e) {
            return new PathOutcome.Stopped(Stop.MEMORY);
        }
    }

    private Strategy strategy() {
        return Objects.requireNonNull(strategy.get());
    }

    private int pointOf(Cell cell) {
        if (!contains(cell)) {
            throw new IllegalArgumentException(cell + " is outside the grid, whose rows are 0 to " + (size.height() - 1)
                    + " and columns 0 to " + (size.width() - 1));
        }
        return Points.of(cell);
    }
}
