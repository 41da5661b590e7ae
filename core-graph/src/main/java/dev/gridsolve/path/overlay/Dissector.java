package dev.gridsolve.path.overlay;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.Box;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.search.Budget;

/**
 * Cuts a map in two along its best seam, and each half again, until the regions are small enough to search: a nested
 * dissection (George 1973).
 */
final class Dissector {
    private static final int MAX_LEAF_AREA = 1024;

    /** A leaf is searched once from each cell that borders it. This bounds the cells visited in all. */
    private static final int MAX_LEAF_VISITS = 1500;

    /** Larger leaves are slower to repair but take less memory, so both bounds grow with each so many cells. */
    private static final int CELLS_PER_LEAF_SCALE = 1 << 21;

    /** An open cell counts as this many walls when a region is halved. */
    private static final int OPEN_MASS = 16;

    private final CostMap map;
    private final Budget budget;

    // For each cell of the framed map, the number of its region so far, and 1 if it is open.
    private final Box framed;
    private final int[] regions;
    private final byte[] open;

    private final SeamFinder seams;
    private Forecast forecast;

    Dissector(CostMap map, Budget budget) {
        this.map = map;
        this.budget = budget;
        forecast = new Forecast(0, 0, 0, (long) Integer.BYTES * map.cells.area(), 0);
        framed = map.cells.grown(1);
        regions = new int[framed.area()];
        open = new byte[framed.area()];
        seams = new SeamFinder(regions, open);
    }

    Overlay dissect() {
        // The root has no seam, and all the cells in one half. It is there so that links have somewhere to go.
        int whole = 2 * Region.ROOT;
        for (int y = 1; y <= map.cells.bottom(); y++) {
            for (int x = 1, index = y * framed.width() + 1; x <= map.cells.right(); x++, index++) {
                open[index] = (byte) (map.rows.get(y, x) ? 1 : 0);
                regions[index] = whole;
            }
        }
        IntList linked = new IntList();
        for (int link = 0; link < map.links.size(); link++) {
            linked.add(map.links.from(link));
        }
        forecast = forecast.plusSeam(linked.size(), 0, 1);
        RegionNode empty = new RegionNode(new Region(whole + 1, new Box(1, 1, 0, 0)));
        RegionNode root = new RegionNode(new Region(Region.ROOT, map.cells), cut(whole, map.cells, linked), empty);
        return new Overlay(map, regions, forecast, root, 0);
    }

    /** The region's cells lie somewhere in the given box, and its border among the given points. */
    private RegionNode cut(int number, Box loose, IntList around) {
        budget.charge();
        int[] columnMass = new int[loose.width()];
        int[] rowMass = new int[loose.height()];
        int openCells = weigh(number, loose, columnMass, rowMass);
        Box box = new Box(
                loose.left() + quantile(columnMass, 0),
                loose.top() + quantile(rowMass, 0),
                loose.left() + quantile(columnMass, 1),
                loose.top() + quantile(rowMass, 1));
        IntList border = bordering(number, around);
        double share = openCells / (map.openCells + 1.0);
        long visits = (long) openCells * border.size();
        int scale = 1 + map.cells.area() / CELLS_PER_LEAF_SCALE;
        boolean small = box.area() <= MAX_LEAF_AREA * scale && visits <= (long) MAX_LEAF_VISITS * scale;
        if (small || Math.max(box.width(), box.height()) < 3 || Region.depth(number) == Region.MAX_DEPTH) {
            forecast = forecast.plusLeaf(box, openCells, border.size(), share);
            return new RegionNode(new Region(number, box));
        }
        int origin = framed.indexOf(Points.at(box.left(), box.top()));
        SeamFinder.Seam upright = seam(
                number,
                new SeamFinder.Lines(origin, box.height(), framed.width(), box.width(), 1),
                columnMass,
                box.left() - loose.left());
        SeamFinder.Seam level = seam(
                number,
                new SeamFinder.Lines(origin, box.width(), 1, box.height(), framed.width()),
                rowMass,
                box.top() - loose.top());
        int borderSize = border.size();
        int[] seam = halve(number, upright.cost() <= level.cost() ? upright : level, border);
        forecast = forecast.plusSeam(border.size() - borderSize, borderSize, share);
        return new RegionNode(
                new Region(number, box, seam), cut(2 * number, box, border), cut(2 * number + 1, box, border));
    }

    /** Adds up the mass of each column and row of a region, and returns how many of its cells are open. */
    private int weigh(int number, Box box, int[] columnMass, int[] rowMass) {
        int openCells = 0;
        for (int row = 0; row < rowMass.length; row++) {
            int first = framed.indexOf(Points.at(box.left(), box.top() + row));
            int sum = 0;
            for (int column = 0; column < columnMass.length; column++) {
                if (regions[first + column] == number) {
                    int mass = 1 + (OPEN_MASS - 1) * open[first + column];
                    columnMass[column] += mass;
                    sum += mass;
                    openCells += open[first + column];
                }
            }
            rowMass[row] = sum;
        }
        return openCells;
    }

    /** The first position up to which there is some mass, and at least the given share of it. */
    private static int quantile(int[] masses, double share) {
        int total = 0;
        for (int mass : masses) {
            total += mass;
        }
        int position = 0;
        for (int sum = masses[0]; sum == 0 || sum < share * total; sum += masses[position]) {
            position++;
        }
        return position;
    }

    private IntList bordering(int number, IntList points) {
        IntList border = new IntList();
        for (int i = 0; i < points.size(); i++) {
            for (int direction = 0; direction < map.metric.directions(); direction++) {
                int index = framed.indexOf(Points.step(points.get(i), direction));
                if (regions[index] == number && open[index] != 0) {
                    border.add(points.get(i));
                    break;
                }
            }
        }
        return border;
    }

    /** The best seam through the middle third of the mass. It costs too much to be chosen if there is no room. */
    private SeamFinder.Seam seam(int number, SeamFinder.Lines lines, int[] masses, int firstMass) {
        if (lines.length() < 3 || 3 * lines.length() < lines.count()) {
            return new SeamFinder.Seam(lines, new int[0], new int[0], Integer.MAX_VALUE);
        }
        int low = Math.max(1, Math.min(quantile(masses, 1 / 3.0) - firstMass, lines.length() - 2));
        int high = Math.max(low, Math.min(quantile(masses, 2 / 3.0) - firstMass, lines.length() - 2));
        return seams.find(number, lines, low, high);
    }

    /** Gives a region's cells to its halves, adds the open ones of the seam to the border, and returns all of those. */
    private int[] halve(int number, SeamFinder.Seam seam, IntList border) {
        SeamFinder.Lines lines = seam.lines();
        IntList points = new IntList();
        for (int line = 0; line < lines.count(); line++) {
            int first = seam.firsts()[line];
            int last = seam.lasts()[line];
            for (int position = 0; position < lines.length(); position++) {
                int index = lines.index(line, position);
                if (regions[index] != number) {
                    continue;
                }
                if (position < first || position > last) {
                    regions[index] = 2 * number + (position < first ? 0 : 1);
                } else {
                    regions[index] = -number;
                    points.add(framed.pointAt(index));
                    if (open[index] != 0) {
                        border.add(points.last());
                    }
                }
            }
        }
        return points.toArray();
    }
}
