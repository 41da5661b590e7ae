package dev.gridsolve.path.overlay;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.Metric;
import java.util.Arrays;

/**
 * The costs of a region with two halves. The open cells of its seam end the front, and are contracted from the last
 * one back: a row holds the cheapest ways that pass only through the halves and through later places.
 */
final class SeamCosts extends RegionCosts {
    /** No place. */
    static final int NONE = -1;

    final RegionCosts[] halves;

    /** For each half, the place here of each place on its border; and the other way round, or {@link #NONE}. */
    final int[][] placeOfInner;

    final int[][] innerOfPlace;

    private SeamCosts(int[] front, int border, RegionCosts[] halves) {
        super(front, border, new long[front.length][]);
        this.halves = halves;
        placeOfInner = new int[halves.length][];
        innerOfPlace = new int[halves.length][front.length];
        for (int place = 0; place < front.length; place++) {
            rows[place] = new long[place];
            Arrays.fill(rows[place], Metric.UNREACHED);
        }
    }

    /** The same costs, over halves that look the same as the old ones. */
    SeamCosts(SeamCosts old, RegionCosts[] halves) {
        super(old.front, old.border, old.rows);
        this.halves = halves;
        placeOfInner = old.placeOfInner;
        innerOfPlace = old.innerOfPlace;
    }

    static SeamCosts of(Overlay overlay, Region region, RegionCosts[] halves) {
        int[] seam = overlay.openSeam(region);
        IntList moves = overlay.movesUp(seam, region.number());
        IntList outside = new IntList();
        for (int i = 1; i < moves.size(); i += 2) {
            outside.add(moves.get(i));
        }
        for (RegionCosts half : halves) {
            for (int inner = 0; inner < half.border; inner++) {
                outside.add(half.front[inner]);
            }
        }
        int[] border = overlay.distinct(outside, owner -> owner != region.number());
        int[] front = Arrays.copyOf(border, border.length + seam.length);
        System.arraycopy(seam, 0, front, border.length, seam.length);
        SeamCosts costs = new SeamCosts(front, border.length, halves);
        for (int i = 0; i < moves.size(); i += 2) {
            costs.lower(
                    moves.get(i),
                    costs.placeOf(moves.get(i + 1)),
                    overlay.map().moveCost(seam[moves.get(i)], moves.get(i + 1)));
        }
        for (int half = 0; half < halves.length; half++) {
            costs.addHalf(half);
        }
        costs.contract();
        return costs;
    }

    /** The place of a point of the front. */
    int placeOf(int point) {
        int place = Arrays.binarySearch(front, border, front.length, point);
        return place >= 0 ? place : Arrays.binarySearch(front, 0, border, point);
    }

    private void lower(int onSeam, int place, long cost) {
        rows[Math.max(border + onSeam, place)][Math.min(border + onSeam, place)] = cost;
    }

    private void addHalf(int half) {
        RegionCosts costs = halves[half];
        int[] places = new int[costs.border];
        placeOfInner[half] = places;
        Arrays.fill(innerOfPlace[half], NONE);
        for (int inner = 0; inner < places.length; inner++) {
            int place = placeOf(costs.front[inner]);
            places[inner] = place;
            innerOfPlace[half][place] = inner;
            long[] innerRow = costs.rows[inner];
            for (int other = 0; other < inner; other++) {
                long[] row = rows[Math.max(place, places[other])];
                int column = Math.min(place, places[other]);
                row[column] = Metric.min(row[column], innerRow[other]);
            }
        }
    }

    private void contract() {
        for (int place = front.length - 2; place > 0; place--) {
            for (int via = Math.max(place + 1, border); via < front.length; via++) {
                if (rows[via][place] != Metric.UNREACHED) {
                    relax(rows[place], rows[via][place], rows[via], place);
                }
            }
        }
    }

    /** Lowers the first so many costs to those by way of a place. Nearly all the time of a repair is spent here. */
    static void relax(long[] costs, long toVia, long[] fromVia, int count) {
        for (int place = 0; place < count; place++) {
            costs[place] = Metric.min(costs[place], toVia + fromVia[place]);
        }
    }

    @Override
    void unpack(int from, int to, IntList points) {
        long cost = cost(from, to);
        for (int half = 0; half < halves.length; half++) {
            int innerFrom = innerOfPlace[half][from];
            int innerTo = innerOfPlace[half][to];
            if (innerFrom != NONE && innerTo != NONE && halves[half].cost(innerFrom, innerTo) == cost) {
                halves[half].unpack(innerFrom, innerTo, points);
                return;
            }
        }
        for (int via = Math.max(Math.max(from, to) + 1, border); via < front.length; via++) {
            if (rows[via][from] + rows[via][to] == cost) {
                unpack(from, via, points);
                unpack(via, to, points);
                return;
            }
        }
        points.add(front[to]);
    }
}
