package dev.gridsolve.snake.streets;

import java.util.Arrays;

/**
 * Measures what the body has on either hand, and how it bends, all the way from tail to head. From each cell it looks
 * left and right, over any free cells, to the first wall or other part of the body. The board must not wrap.
 */
final class BodyProfile {
    /** The measures are means round so many evenly spaced places along the body. */
    private static final int KNOTS = 10;

    /** The cells of a slice share their weights, so that each need not be added to two knots. */
    private static final int SLICES = 2 * (KNOTS - 1);

    private static final int MEASURES_PER_HAND = 6;
    private static final int MEASURES = 2 * MEASURES_PER_HAND + 4;

    static final int FEATURES = MEASURES * KNOTS;

    private final Timeline timeline;
    private final Streets streets;
    private final int stride;
    private final float perSide;
    /** By a step between neighbours, plus a stride: the step to its right. */
    private final int[] rightTurns;

    private final float[] sums = new float[MEASURES];

    BodyProfile(Streets streets, Timeline timeline) {
        this.timeline = timeline;
        this.streets = streets;
        stride = streets.stride;
        perSide = 1f / streets.side;
        rightTurns = new int[2 * stride + 1];
        rightTurns[stride + 1] = stride;
        rightTurns[2 * stride] = -1;
        rightTurns[stride - 1] = -stride;
        rightTurns[0] = 1;
    }

    /** Writes the features from an index on. */
    void measure(float[] features, int first) {
        Arrays.fill(features, first, first + FEATURES, 0);
        int links = timeline.length() - 1;
        float perCell = (KNOTS - 1f) / Math.max(links, 1);
        for (int slice = 0; slice < SLICES; slice++) {
            int from = timeline.tail() + 1 + slice * links / SLICES;
            int to = timeline.tail() + 1 + (slice + 1) * links / SLICES;
            look(from, to, 1, 0);
            look(from, to, -1, MEASURES_PER_HAND);
            trace(from, to, 2 * MEASURES_PER_HAND);
            int knot = first + slice / 2 * MEASURES;
            float later = perCell * (slice % 2 == 0 ? 0.25f : 0.75f);
            for (int measure = 0; measure < MEASURES; measure++) {
                features[knot + measure] += (perCell - later) * sums[measure];
                features[knot + MEASURES + measure] += later * sums[measure];
            }
        }
    }

    /** Sums what lies on one hand of a slice: 1 for the right and -1 for the left. */
    private void look(int from, int to, int hand, int first) {
        int[] stops = timeline.stops;
        int[] visits = timeline.visits;
        int tail = timeline.tail();
        int open = 0;
        float room = 0;
        int facesWall = 0;
        int gapAcross = 0;
        int newer = 0;
        int older = 0;
        for (int index = from; index < to; index++) {
            int step = hand * rightTurns[stride + stops[index] - stops[index - 1]];
            int visit = visits[stops[index] + step];
            if (visit >= tail) {
                int gap = visit == Timeline.WALL ? 0 : visit - index;
                newer += Math.max(gap, 0);
                older += Math.max(-gap, 0);
                continue;
            }
            int free = 0;
            while (visit < tail) {
                visit = visits[stops[index] + (++free + 1) * step];
            }
            open++;
            room += (float) Math.sqrt(free * perSide);
            facesWall += visit == Timeline.WALL ? 1 : 0;
            gapAcross += visit == Timeline.WALL ? 0 : Math.abs(visit - index);
        }
        float perLength = 1f / timeline.length();
        sums[first] = open;
        sums[first + 1] = room;
        sums[first + 2] = facesWall;
        sums[first + 3] = gapAcross * perLength;
        sums[first + 4] = newer * perLength;
        sums[first + 5] = older * perLength;
    }

    /** Sums how far a slice lies from the middle and from the head, how far it goes round the middle, and its turns. */
    private void trace(int from, int to, int first) {
        int[] stops = timeline.stops;
        float headX = streets.across[timeline.head()];
        float headY = streets.down[timeline.head()];
        float fromMiddle = 0;
        float fromHead = 0;
        float round = 0;
        int turns = 0;
        for (int index = from; index < to; index++) {
            int stop = stops[index];
            int previous = stops[index - 1];
            float x = streets.across[stop];
            float y = streets.down[stop];
            fromMiddle += Math.abs(x + y) + Math.abs(x - y);
            fromHead += Math.abs(x - headX) + Math.abs(y - headY);
            round += streets.across[previous] * y - streets.down[previous] * x;
            int right = rightTurns[stride + stop - previous];
            int onward = stops[Math.min(index + 1, timeline.size() - 1)] - stop;
            turns += (onward == right ? 1 : 0) - (onward == -right ? 1 : 0);
        }
        sums[first] = fromMiddle * perSide;
        sums[first + 1] = fromHead * perSide;
        sums[first + 2] = round * perSide;
        sums[first + 3] = turns * timeline.length() * perSide * perSide * perSide;
    }
}
