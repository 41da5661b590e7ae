package dev.gridsolve.snake.streets;

import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Searches, by simulated annealing (Kirkpatrick, Gelatt and Vecchi 1983), for the route to the food with the lowest score: its own moves plus the {@link
 * ValueFunction}'s forecast for the rest of the game.
 */
final class RouteAnnealer {
    /** The snake may stray from the streets until it is this many board sides long. Later, that saves nothing. */
    private static final int STRAYING_SIDES = 4;

    /** Routes go round the body in different ways, and many short runs find more of those than one long run. */
    private static final int TRIALS_PER_RUN = 200;

    private static final int TRIALS_PER_SWEEP = 50;
    private static final int MIN_FRESH_ROUTES = 3;
    private static final int MAX_FRESH_ROUTES = 12;
    private static final int FRESH_ROUTES_IF_ALL_FAIL = 100;
    private static final int RESTART_ROUTES = 8;

    /** How much worse a draft may get in one trial at the start of a run, in board sides. */
    private static final float HEAT = 0.12f;

    /** The moves and the wait after them of an ordinary route, in board sides. */
    private static final float USUAL_SIZE = 2.4f;

    private final Streets streets;
    private final ValueWeights weights;
    private final Budget budget;
    private final SplitMix random = new SplitMix(0);
    private final Timeline timeline;
    private final CurrentRoute draft;
    private final RouteSampler sampler;
    private final Pockets pockets;
    private final ValueFunction value;
    private final EscapeFinder escapes;

    private float draftScore;
    private @Nullable SafeRoute best;
    private float bestScore;
    /** The moves of the best route plus the wait after it. */
    private float size;

    RouteAnnealer(Streets streets, ValueWeights weights, Budget budget) {
        this.streets = streets;
        this.weights = weights;
        this.budget = budget;
        timeline = new Timeline(streets);
        draft = new CurrentRoute(streets, timeline);
        sampler = new RouteSampler(streets, timeline, draft, random);
        pockets = new Pockets(streets, timeline, draft);
        value = new ValueFunction(streets, timeline);
        escapes = new EscapeFinder(streets, timeline, random);
    }

    /**
     * The best safe route that it finds.
     *
     * @param body from tail to head
     * @param onStreets whether the body lies along the streets, in which case there is always a route
     * @param trials how many variations to try on an ordinary route; long and awkward ones get more
     */
    @Nullable
    SafeRoute search(int[] body, int food, boolean onStreets, int trials) {
        timeline.load(body);
        boolean mayStray = body.length < STRAYING_SIDES * streets.side;
        value.prepare(weights.at((float) body.length / streets.board.area()), body.length + 1, mayStray || !onStreets);
        sampler.prepare(food, mayStray);
        best = null;
        bestScore = Float.POSITIVE_INFINITY;
        begin(Math.min(MIN_FRESH_ROUTES + trials / 16, MAX_FRESH_ROUTES), onStreets);
        int runs = Math.max(1, trials / TRIALS_PER_RUN);
        for (int run = 0; run < runs && best != null && budget.spend(); run++) {
            // The first run and the last fifth start from the best route so far.
            if (run == 0 || run >= runs - (runs + 3) / 5 || !restart()) {
                resume(best);
            }
            anneal(trials / runs);
            fillPockets();
        }
        return best;
    }

    /** The work of the last search for each trial that it was granted, in moves simulated. */
    float workPerTrial() {
        return difficulty() * (size + value.floodWork(size));
    }

    private void begin(int routes, boolean onStreets) {
        for (int attempt = 0; attempt < (best == null ? FRESH_ROUTES_IF_ALL_FAIL : routes); attempt++) {
            if (!budget.spend() || (onStreets && attempt == MAX_FRESH_ROUTES)) {
                break;
            }
            if (sampler.fresh(attempt)) {
                startDraft();
            }
        }
        if (best == null && onStreets) {
            sampler.surely();
            startDraft();
        }
    }

    private boolean restart() {
        draftScore = Float.POSITIVE_INFINITY;
        for (int attempt = 0; attempt < RESTART_ROUTES && budget.spend(); attempt++) {
            if (attempt % 2 == 0 ? sampler.detour() : sampler.fresh(random.nextInt(FRESH_ROUTES_IF_ALL_FAIL))) {
                consider(draftScore);
            }
        }
        return draftScore < Float.POSITIVE_INFINITY;
    }

    private void resume(SafeRoute route) {
        draft.rewind(draft.start());
        for (int stop : route.stops()) {
            timeline.push(stop);
        }
        draft.adopt();
        draftScore = bestScore;
    }

    private void anneal(int trials) {
        for (int trial = 0; trial < trials * difficulty() && budget.spend(); trial++) {
            if (trial % TRIALS_PER_SWEEP == TRIALS_PER_SWEEP - 1) {
                fillPockets();
            }
            if (sampler.vary()) {
                float heat = HEAT * streets.side * (1 - trial / (trials * difficulty()));
                consider(draftScore + heat * (float) random.nextDouble());
            }
        }
    }

    /** A fresh route cannot be judged until its pockets are filled. */
    private void startDraft() {
        draftScore = Float.POSITIVE_INFINITY;
        consider(draftScore);
        if (draftScore < Float.POSITIVE_INFINITY) {
            fillPockets();
        }
    }

    private void fillPockets() {
        for (Pockets.Excursion tour : pockets.find()) {
            if (tour.index() < draft.end() && budget.spend() && sampler.splice(tour)) {
                consider(draftScore);
            }
        }
    }

    private float difficulty() {
        float ratio = size / (USUAL_SIZE * streets.side);
        return ratio * (float) Math.sqrt(ratio);
    }

    /** Makes the route on the timeline the draft if it scores below the bound. */
    private void consider(float bound) {
        int moves = timeline.size() - draft.start();
        timeline.grow(1);
        boolean wins = timeline.length() == streets.board.area();
        float score = moves + (wins ? 0 : value.forecast(bound - moves));
        if (score < bound && (score >= bestScore || keepIfSafe(score, wins))) {
            draft.adopt();
            draftScore = score;
        }
        timeline.grow(-1);
    }

    private boolean keepIfSafe(float score, boolean wins) {
        Escape escape = wins ? Escape.NEEDLESS : escapes.find();
        if (escape == null) {
            return false;
        }
        int[] stops = timeline.from(draft.start());
        best = new SafeRoute(stops, true, escape);
        bestScore = score;
        size = stops.length + (wins ? 0 : value.lastWait());
        return true;
    }
}
