package dev.gridsolve.path.map;

import java.util.Arrays;

/** The weights of the open cells. Rows in which every weight is 1 share one array. Immutable once filled. */
@SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
record WeightRows(byte[][] excess, int[] cellsOfWeight) {
    /** For a grid with no open cell yet; sizes include the frame. */
    WeightRows(int rows, int columns) {
        this(new byte[rows][], new int[CostMap.MAX_WEIGHT + 1]);
        Arrays.fill(excess, new byte[columns]);
    }

    int at(int point) {
        return Byte.toUnsignedInt(excess[Points.y(point)][Points.x(point)]) + 1;
    }

    /** Records a cell heavier than 1 while the grid is being filled. */
    void addHeavy(int x, int y, int weight) {
        if (excess[y] == excess[0]) {
            excess[y] = excess[0].clone();
        }
        excess[y][x] = (byte) (weight - 1);
        cellsOfWeight[weight]++;
    }

    /** Ends the filling: every open cell that was not recorded has weight 1. */
    void finish(int openCells) {
        cellsOfWeight[1] = openCells - Arrays.stream(cellsOfWeight).sum();
    }

    /** A copy with one cell changed, which shares every other row. A cell that is blocked keeps its weight. */
    WeightRows with(int point, int oldWeight, int weight) {
        int[] counts = cellsOfWeight.clone();
        counts[oldWeight]--;
        counts[weight]++;
        if (weight == CostMap.BLOCKED || weight == at(point)) {
            return new WeightRows(excess, counts);
        }
        byte[][] rows = excess.clone();
        int y = Points.y(point);
        rows[y] = rows[y].clone();
        rows[y][Points.x(point)] = (byte) (weight - 1);
        return new WeightRows(rows, counts);
    }

    /** The least weight in use, or 1 if no cell is open. */
    int lightest() {
        for (int weight = 1; weight < cellsOfWeight.length; weight++) {
            if (cellsOfWeight[weight] > 0) {
                return weight;
            }
        }
        return 1;
    }
}
