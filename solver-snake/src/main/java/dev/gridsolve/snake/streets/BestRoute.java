package dev.gridsolve.snake.streets;

import dev.gridsolve.random.SplitMix;
import org.jspecify.annotations.Nullable;

/** The best safe route that a search has found so far. */
final class BestRoute {
    /** The correction seldom makes up for a score that is worse by more than this, in board sides. */
    private static final float CLOSE = 0.2f;

    private final Timeline timeline;
    private final ValueFunction value;
    private final @Nullable Correction correction;
    private final EscapeFinder escapes;
    private final int area;
    private final float margin;

    private @Nullable SafeRoute route;
    private RouteScore score = RouteScore.WORST;
    private float correctedTotal;
    private float size;

    BestRoute(Streets streets, Timeline timeline, ValueFunction value, @Nullable Perceptron network, SplitMix random) {
        this.timeline = timeline;
        this.value = value;
        correction = network == null ? null : new Correction(streets, timeline, network);
        escapes = new EscapeFinder(streets, timeline, random);
        area = streets.board.area();
        margin = network == null ? 0 : CLOSE * streets.side;
    }

    void clear() {
        route = null;
        score = RouteScore.WORST;
        correctedTotal = Float.POSITIVE_INFINITY;
    }

    /**
     * Takes the route on the timeline, which has just been scored, if it is better and safe.
     *
     * @return false if it is better but not safe, and so must not lead the search on
     */
    boolean offer(RouteScore offered) {
        if (offered.total() >= score.total() + margin) {
            return true;
        }
        boolean wins = timeline.length() == area;
        float total = offered.total() + (wins || correction == null ? 0 : correction.moves(value.outline()));
        if (total >= correctedTotal) {
            return true;
        }
        Escape escape = wins ? Escape.NEEDLESS : escapes.find();
        if (escape == null) {
            return false;
        }
        route = new SafeRoute(timeline.from(timeline.size() - offered.moves()), true, escape);
        score = offered;
        correctedTotal = total;
        size = offered.moves() + (wins ? 0 : value.lastWait());
        return true;
    }

    @Nullable
    SafeRoute route() {
        return route;
    }

    RouteScore score() {
        return score;
    }

    /** The moves of the route plus the wait after it. */
    float size() {
        return size;
    }
}
