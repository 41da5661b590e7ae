package dev.gridsolve.snake.streets;

import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Searches, by simulated annealing (Kirkpatrick, Gelatt and Vecchi 1983), for the route to the food with the lowest
 * score: its own moves plus the {@link ValueFunction}'s forecast for the rest of the game.
 */
final class RouteAnnealer {
    /** The snake may stray from the streets until it is this many board sides long. Later, that saves nothing. */
    private static final int STRAYING_SIDES = 4;

    /** Routes go round the body in different ways, and many short runs find more of those than one long run. */
    private static final int TRIALS_PER_RUN = 130;

    private static final int TRIALS_PER_FRESH_ROUTE = 12;
    private static final int MIN_FRESH_ROUTES = 2;
    private static final int MAX_FRESH_ROUTES = 12;
    private static final int FRESH_ROUTES_IF_ALL_FAIL = 100;
    private static final int RESTART_ROUTES = 8;

    /** How much worse a draft may get in one trial at the start of a run, in board sides. */
    private static final float HEAT = 0.12f;

    /** The moves and the wait after them of an ordinary route, in board sides. */
    private static final float USUAL_SIZE = 2.4f;

    /** By how much the price of a variation's body or tail is seldom below the draft's, in board sides. */
    private static final float DOUBT = 0.04f;

    private final Streets streets;
    private final Budget budget;
    private final SplitMix random = new SplitMix(0);
    private final Timeline timeline;
    private final CurrentRoute draft;
    private final RouteSampler sampler;
    private final Pockets pockets;
    private final ValueFunction value;
    private final EscapeFinder escapes;

    private Score draftScore = Score.WORST;
    private @Nullable SafeRoute best;
    private Score bestScore = Score.WORST;
    /** The moves of the best route plus the wait after it. */
    private float size;

    RouteAnnealer(Streets streets, ValueWeights weights, Budget budget) {
        this.streets = streets;
        this.budget = budget;
        timeline = new Timeline(streets);
        draft = new CurrentRoute(streets, timeline);
        sampler = new RouteSampler(streets, timeline, draft, random);
        pockets = new Pockets(streets, timeline, draft);
        value = new ValueFunction(streets, timeline, weights);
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
        value.prepare(body.length + 1, mayStray || !onStreets);
        sampler.prepare(food, mayStray);
        best = null;
        bestScore = Score.WORST;
        begin(Math.max(MIN_FRESH_ROUTES, Math.min(trials / TRIALS_PER_FRESH_ROUTE, MAX_FRESH_ROUTES)), onStreets);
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
        return difficulty() * (size + value.work(size));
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
        draftScore = Score.WORST;
        for (int attempt = 0; attempt < RESTART_ROUTES && budget.spend(); attempt++) {
            if (attempt % 2 == 0 ? sampler.detour() : sampler.fresh(random.nextInt(FRESH_ROUTES_IF_ALL_FAIL))) {
                consider(draftScore.total(), false);
            }
        }
        return draftScore.total() < Float.POSITIVE_INFINITY;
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
            if (sampler.vary()) {
                float heat = HEAT * streets.side * (1 - trial / (trials * difficulty()));
                consider(draftScore.total() + heat * (float) random.nextDouble(), true);
            }
        }
    }

    /** A fresh route cannot be judged until its pockets are filled. */
    private void startDraft() {
        draftScore = Score.WORST;
        consider(draftScore.total(), false);
        if (draftScore.total() < Float.POSITIVE_INFINITY) {
            fillPockets();
        }
    }

    private void fillPockets() {
        for (Pockets.Excursion tour : pockets.find()) {
            if (tour.index() < draft.end() && budget.spend() && sampler.splice(tour)) {
                consider(draftScore.total(), false);
            }
        }
    }

    private float difficulty() {
        return size / (USUAL_SIZE * streets.side);
    }

    /**
     * Makes the route on the timeline the draft if it scores below the bound.
     *
     * @param isVariation whether it is so like the draft that its dearer prices can be guessed from the draft's. Most
     *     variations are turned down on that guess
     */
    private void consider(float bound, boolean isVariation) {
        timeline.grow(1);
        Score score = score(bound, isVariation);
        if (score.total() < bound && (score.total() >= bestScore.total() || keepIfSafe(score))) {
            draft.adopt();
            draftScore = score;
        }
        timeline.grow(-1);
    }

    private Score score(float bound, boolean isVariation) {
        int moves = timeline.size() - draft.start();
        if (wins()) {
            return new Score(moves, 0, 0, 0);
        }
        float doubt = isVariation ? DOUBT * streets.side : Float.POSITIVE_INFINITY;
        float leastTail = Math.max(0, draftScore.tail() - doubt);
        // Moves that fill a gap can pay for themselves.
        float leastBody = draftScore.body() - doubt - Math.max(0, moves - draftScore.moves());
        float headBound = bound - moves - leastBody - leastTail;
        float head = headBound < 0 ? 0 : value.headPrice(headBound);
        if (head > headBound) {
            return Score.WORST;
        }
        float body = value.bodyPrice();
        float tailBound = bound - moves - head - body;
        return leastTail > tailBound ? Score.WORST : new Score(moves, head, body, value.tailPrice(tailBound));
    }

    private boolean wins() {
        return timeline.length() == streets.board.area();
    }

    private boolean keepIfSafe(Score score) {
        Escape escape = wins() ? Escape.NEEDLESS : escapes.find();
        if (escape == null) {
            return false;
        }
        best = new SafeRoute(timeline.from(draft.start()), true, escape);
        bestScore = score;
        size = score.moves() + (wins() ? 0 : value.lastWait());
        return true;
    }

    private record Score(int moves, float head, float body, float tail) {
        static final Score WORST = new Score(0, Float.POSITIVE_INFINITY, 0, 0);

        float total() {
            return moves + head + body + tail;
        }
    }
}
