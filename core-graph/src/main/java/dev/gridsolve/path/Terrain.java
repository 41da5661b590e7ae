package dev.gridsolve.path;

import org.jspecify.annotations.Nullable;

/** The cells of a grid at one moment. A change makes a new terrain, so a search never sees half of one. */
final class Terrain {
    private static final int CELLS_LABELLED_PER_EXPANSION = 128;

    final Metric metric;

    /** The open cells, frame included, by row and by column. */
    final BitLines rows;

    final BitLines columns;

    /** Whether any cell weighs more than 1. */
    final boolean weighted;

    private final Weights weights;
    private final int lightest;
    private final int patience;
    private volatile @Nullable Regions regions;

    private Terrain(Metric metric, BitLines rows, BitLines columns, Weights weights) {
        this.metric = metric;
        this.rows = rows;
        this.columns = columns;
        this.weights = weights;
        this.weighted = weights.leastFrom(2) != 0;
        this.lightest = weights.leastFrom(1);
        this.patience = rows.count() * rows.length() / CELLS_LABELLED_PER_EXPANSION;
    }

    static Terrain of(int width, int height, Moves moves, PathGrid.CellWeights cells) {
        BitLines rows = new BitLines(height + 2, width + 2);
        Weights weights = new Weights(height + 2, width + 2);
        int openCells = 0;
        for (int y = 1; y <= height; y++) {
            long[] words = rows.words(y);
            for (int word = 0; word < words.length; word++) {
                words[word] = read(cells, y, Math.max(word << 6, 1), Math.min(word << 6 | 63, width), weights);
                openCells += Long.bitCount(words[word]);
            }
        }
        weights.finish(openCells);
        return new Terrain(Metric.of(moves), rows, rows.transposed(), weights);
    }

    private static long read(PathGrid.CellWeights cells, int y, int firstX, int lastX, Weights weights) {
        long open = 0;
        for (int x = firstX; x <= lastX; x++) {
            int weight = cells.weightAt(y - 1, x - 1);
            if (weight >>> 1 != 0) {
                weights.addHeavy(x, y, checkWeight(weight, Points.at(x, y)));
                weight = 1;
            }
            open |= (long) weight << x;
        }
        return open;
    }

    private static int checkWeight(int weight, int point) {
        if (weight < PathGrid.BLOCKED || weight > PathGrid.MAX_WEIGHT) {
            throw new IllegalArgumentException("the weight of " + Points.cell(point) + " is " + weight
                    + ", but must be 0 (blocked) or from 1 to " + PathGrid.MAX_WEIGHT);
        }
        return weight;
    }

    /** A copy in which a cell has another weight than now. */
    Terrain with(int point, int weight) {
        int oldWeight = weightAt(point);
        Weights changed = weights.with(point, oldWeight, checkWeight(weight, point));
        if (oldWeight == PathGrid.BLOCKED || weight == PathGrid.BLOCKED) {
            return new Terrain(metric, rows.flipped(point), columns.flipped(point), changed);
        }
        Terrain reweighted = new Terrain(metric, rows, columns, changed);
        reweighted.regions = regions;
        return reweighted;
    }

    /** A copy in which a blocked cell has the weight that it had when it was last open, or else 1. */
    Terrain opened(int point) {
        return with(point, weights.at(point));
    }

    boolean isOpen(int point) {
        return rows.get(Points.y(point), Points.x(point));
    }

    int weightAt(int point) {
        return isOpen(point) ? weights.at(point) : PathGrid.BLOCKED;
    }

    boolean canStepDiagonally(int x, int y, int dx, int dy) {
        return rows.get(y, x + dx) && rows.get(y + dy, x) && rows.get(y + dy, x + dx);
    }

    /** The cost of an unobstructed leg, which on weighted terrain must be a single step. */
    long legCost(int from, int to) {
        long distance = metric.distance(from, to);
        return weighted ? distance / 2 * (weights.at(from) + weights.at(to)) : distance;
    }

    /** No path between two points costs less. */
    long lowerBound(int from, int to) {
        return metric.distance(from, to) * lightest;
    }

    /** Whether the leg between two open points meets no wall. */
    boolean isLegOpen(int from, int to) {
        int bend = metric.bend(from, to);
        int steps = Math.abs(Points.y(bend) - Points.y(from));
        return isOpen(bend) && isStraightOpen(bend, to) && clearance(from, to, steps) == steps;
    }

    /** How many steps, up to a limit, can be taken in the direction in which the leg between two points starts. */
    int clearance(int from, int to, int limit) {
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
    Regions regions() {
        Regions known = regions;
        if (known == null) {
            known = new Regions(rows);
            regions = known;
        }
        return known;
    }

    /**
     * Whether a search that has made so many expansions has no path to find. It is checked once, when the search has
     * cost about as much as labelling the regions will.
     */
    boolean provesHopeless(int expansions, int from, int to) {
        return expansions == patience && regions().of(from) != regions().of(to);
    }

    /** Whether the regions are labelled already and part two open points. */
    boolean knownApart(int from, int to) {
        Regions known = regions;
        return known != null && known.of(from) != known.of(to);
    }
}
