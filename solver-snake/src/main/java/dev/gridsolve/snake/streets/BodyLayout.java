package dev.gridsolve.snake.streets;

/**
 * Measures how the body lies on the board as a whole. It is cut into stretches; their centroids, the head and the
 * centroid of the free cells are the <em>marks</em>. The features are the spread of each stretch, the distance of each
 * mark from the middle of the board and from each other mark, and how far round the middle one lies from the other.
 */
final class BodyLayout {
    /** Where the stretches end, as shares of the length from the tail. */
    private static final float[] CUTS = {0, 0.08f, 0.22f, 0.45f, 0.7f, 0.9f, 1};

    private static final int STRETCHES = CUTS.length - 1;
    private static final int MARKS = STRETCHES + 2;

    static final int FEATURES = STRETCHES + MARKS * MARKS;

    private final Timeline timeline;
    private final int area;
    private final int side;
    private final float[] across;
    private final float[] down;
    // For each index of the timeline, sums over the stops before it.
    private final double[] sumsAcross;
    private final double[] sumsDown;
    private final double[] sumsOfSquares;
    private final float[] x = new float[MARKS];
    private final float[] y = new float[MARKS];

    BodyLayout(Streets streets, Timeline timeline) {
        this.timeline = timeline;
        area = streets.board.area();
        side = streets.side;
        across = streets.across;
        down = streets.down;
        sumsAcross = new double[timeline.stops.length + 1];
        sumsDown = new double[sumsAcross.length];
        sumsOfSquares = new double[sumsAcross.length];
    }

    /** Takes in the timeline from the first index at which it may have changed. */
    void update(int fromIndex) {
        for (int index = fromIndex; index < timeline.size(); index++) {
            float x = across[timeline.stops[index]];
            float y = down[timeline.stops[index]];
            sumsAcross[index + 1] = sumsAcross[index] + x;
            sumsDown[index + 1] = sumsDown[index] + y;
            sumsOfSquares[index + 1] = sumsOfSquares[index] + (x * x + y * y);
        }
    }

    /** Writes the features from an index on. */
    void measure(float[] features, int first) {
        int feature = first;
        int tail = timeline.tail();
        int length = timeline.length();
        for (int stretch = 0; stretch < STRETCHES; stretch++) {
            int from = tail + (int) (CUTS[stretch] * length);
            int to = Math.max(from + 1, tail + (int) (CUTS[stretch + 1] * length));
            float share = 1f / (to - from);
            x[stretch] = share * (float) (sumsAcross[to] - sumsAcross[from]);
            y[stretch] = share * (float) (sumsDown[to] - sumsDown[from]);
            float meanSquare = share * (float) (sumsOfSquares[to] - sumsOfSquares[from]);
            features[feature++] = (float) Math.sqrt(Math.abs(meanSquare - square(x[stretch], y[stretch])));
        }
        x[STRETCHES] = across[timeline.head()];
        y[STRETCHES] = down[timeline.head()];
        int free = Math.max(1, area - length);
        x[STRETCHES + 1] = (float) (sumsAcross[tail] - sumsAcross[tail + length]) / free;
        y[STRETCHES + 1] = (float) (sumsDown[tail] - sumsDown[tail + length]) / free;
        float perSide = 1f / side;
        for (int mark = 0; mark < MARKS; mark++) {
            features[feature++] = (float) Math.sqrt(square(x[mark], y[mark]));
            for (int other = 0; other < mark; other++) {
                features[feature++] = (float) Math.sqrt(square(x[mark] - x[other], y[mark] - y[other]));
                features[feature++] = (x[other] * y[mark] - y[other] * x[mark]) * perSide;
            }
        }
    }

    private static float square(float x, float y) {
        return x * x + y * y;
    }
}
