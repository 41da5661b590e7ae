package dev.gridsolve.path.map;

import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The cells of a grid at one moment. A change makes a new map, so a search never sees half of one. */
public final class CostMap {
    public static final int BLOCKED = 0;
    public static final int MAX_WEIGHT = 255;

    private static final int CELLS_LABELLED_PER_EXPANSION = 128;

    /** One cell in so many may be heavier than the rest of a map that is nearly uniform. */
    private static final int CELLS_PER_HEAVY_CELL = 50;

    public final Metric metric;

    /** Every point but those of the frame. */
    public final Box cells;

    /** The open cells, frame included, by row and by column. */
    public final BitLines rows;

    public final BitLines columns;
    public final int openCells;

    /** How many of the two cells beside a diagonal step may be blocked. */
    public final int cornersCut;

    public final Links links;

    /** The least weight of any open cell. */
    public final int lightest;

    private final WeightRows weights;
    private final int patience;
    private volatile @Nullable ConnectedAreas areas;

    private CostMap(
            Metric metric,
            BitLines rows,
            BitLines columns,
            int openCells,
            WeightRows weights,
            int cornersCut,
            Links links) {
        this.metric = metric;
        this.cells = new Box(1, 1, rows.length() - 2, rows.count() - 2);
        this.rows = rows;
        this.columns = columns;
        this.openCells = openCells;
        this.weights = weights;
        this.cornersCut = metric.hasDiagonals() ? cornersCut : 0;
        this.links = links;
        this.lightest = weights.lightest();
        this.patience = rows.count() * rows.length() / CELLS_LABELLED_PER_EXPANSION;
    }

    public static CostMap of(int width, int height, Metric metric, IntBinaryOperator cells) {
        BitLines rows = new BitLines(height + 2, width + 2);
        WeightRows weights = new WeightRows(height + 2, width + 2);
        int openCells = 0;
        for (int y = 1; y <= height; y++) {
            long[] words = rows.words(y);
            for (int word = 0; word < words.length; word++) {
                words[word] = read(cells, y, Math.max(word << 6, 1), Math.min(word << 6 | 63, width), weights);
                openCells += Long.bitCount(words[word]);
            }
        }
        weights.finish(openCells);
        return new CostMap(metric, rows, rows.transposed(), openCells, weights, 0, Links.NONE);
    }

    private static long read(IntBinaryOperator cells, int y, int firstX, int lastX, WeightRows weights) {
        long open = 0;
        for (int x = firstX; x <= lastX; x++) {
            int weight = cells.applyAsInt(y - 1, x - 1);
            if (weight >>> 1 != 0) {
                weights.addHeavy(x, y, checkWeight(weight, Points.at(x, y)));
                weight = 1;
            }
            open |= (long) weight << x;
        }
        return open;
    }

    private static int checkWeight(int weight, int point) {
        if (weight < BLOCKED || weight > MAX_WEIGHT) {
            throw new IllegalArgumentException("the weight of " + Points.cell(point) + " is " + weight
                    + ", but must be 0 (blocked) or from 1 to " + MAX_WEIGHT);
        }
        return weight;
    }

    /** The map with one cell changed. */
    public CostMap with(int point, int weight) {
        int oldWeight = weightAt(point);
        if (weight == oldWeight) {
            return this;
        }
        WeightRows changed = weights.with(point, oldWeight, checkWeight(weight, point));
        if (oldWeight == BLOCKED || weight == BLOCKED) {
            int open = openCells + (weight == BLOCKED ? -1 : 1);
            return new CostMap(metric, rows.flipped(point), columns.flipped(point), open, changed, cornersCut, links);
        }
        CostMap reweighted = new CostMap(metric, rows, columns, openCells, changed, cornersCut, links);
        reweighted.areas = areas;
        return reweighted;
    }

    /** The map in which a cell has the weight that it had when it was last open, or else 1. */
    public CostMap opened(int point) {
        return with(point, weights.at(point));
    }

    /** The map with another cost for a link; {@link Metric#UNREACHED} takes it away. */
    public CostMap linked(int one, int other, long cost) {
        return cost == links.costBetween(one, other) ? this : withRules(cornersCut, links.with(one, other, cost));
    }

    public CostMap withRules(int cornersCut, Links links) {
        return new CostMap(metric, rows, columns, openCells, weights, cornersCut, links);
    }

    /** How many open cells weigh more than the lightest. */
    public int heavyCells() {
        return openCells - weights.cellsOfWeight()[lightest];
    }

    /** Whether most shortest paths turn only at the corners of walls, as jump points and subgoals take for granted. */
    public boolean turnsAtCorners() {
        return cornersCut == 0 && links.isEmpty() && heavyCells() <= openCells / CELLS_PER_HEAVY_CELL;
    }

    public boolean isOpen(int point) {
        return rows.get(Points.y(point), Points.x(point));
    }

    public int weightAt(int point) {
        return isOpen(point) ? weights.at(point) : BLOCKED;
    }

    /**
     * For a row, each cell's weight less 1, as an unsigned byte that means nothing for a wall. Not to be written to.
     */
    public byte[] excessWeights(int y) {
        return weights.excess()[y];
    }

    /** Whether a diagonal step is open and cuts no corner. */
    public boolean canStepDiagonally(int x, int y, int dx, int dy) {
        return rows.get(y, x + dx) && rows.get(y + dy, x) && rows.get(y + dy, x + dx);
    }

    /** Whether the rules allow the step from an open point to a neighbour. */
    public boolean canStep(int from, int to) {
        // Beside a straight step, these are its own two ends.
        int walls = (rows.get(Points.y(from), Points.x(to)) ? 0 : 1) + (rows.get(Points.y(to), Points.x(from)) ? 0 : 1);
        return walls <= cornersCut && isOpen(to);
    }

    /** The cost of a step that is allowed. */
    public long stepCost(int from, int to) {
        return metric.distance(from, to) / 2 * (weights.at(from) + weights.at(to));
    }

    /** The cost of the cheapest step or link from an open point to another, or {@link Metric#UNREACHED}. */
    public long moveCost(int from, int to) {
        long step = metric.areNeighbours(from, to) && canStep(from, to) ? stepCost(from, to) : Metric.UNREACHED;
        return Math.min(step, links.costBetween(from, to));
    }

    /** Whether the leg between two open points meets no wall. */
    public boolean isLegOpen(int from, int to) {
        int bend = metric.bend(from, to);
        int steps = Math.abs(Points.y(bend) - Points.y(from));
        return isOpen(bend) && isStraightOpen(bend, to) && clearance(from, to, steps) == steps;
    }

    /** How many steps, up to a limit, can be taken in the direction in which the leg between two points starts. */
    public int clearance(int from, int to, int limit) {
        int x = Points.x(from);
        int y = Points.y(from);
        int dx = Points.x(to) < x ? -1 : 1;
        int dy = Points.y(to) < y ? -1 : 1;
        if (!metric.hasDiagonals()) {
            return Math.min(columns.run(x, y, dy) - 1, limit);
        }
        int steps = 0;
        while (steps < limit && canStepDiagonally(x + steps * dx, y + steps * dy, dx, dy)) {
            steps++;
        }
        return steps;
    }

    private boolean isStraightOpen(int from, int to) {
        BitLines lines = Points.y(from) == Points.y(to) ? rows : columns;
        int first = lines.positionOf(Math.min(from, to));
        return first + lines.run(lines.lineOf(from), first, 1) > lines.positionOf(Math.max(from, to));
    }

    /** Labelled on first use. Threads that race here make equal labels, so none needs to wait. */
    public ConnectedAreas areas() {
        ConnectedAreas known = areas;
        if (known == null) {
            known = new ConnectedAreas(this);
            areas = known;
        }
        return known;
    }

    /**
     * Whether a search that has made so many expansions has no path to find. It is checked once, when the search has
     * cost about as much as labelling the areas will.
     */
    public boolean provesHopeless(int expansions, int from, int to) {
        return expansions == patience && areas().of(from) != areas().of(to);
    }

    /** Whether the areas are labelled already and part two open points. */
    public boolean knownApart(int from, int to) {
        ConnectedAreas known = areas;
        return known != null && known.of(from) != known.of(to);
    }
}
