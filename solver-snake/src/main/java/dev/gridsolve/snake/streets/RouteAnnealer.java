package dev.gridsolve.snake.streets;

import dev.gridsolve.collect.StateTable;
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
    private static final int TRIALS_PER_RUN = 100;

    private static final int TRIALS_PER_FRESH_ROUTE = 12;
    private static final int MIN_FRESH_ROUTES = 2;
    private static final int MAX_FRESH_ROUTES = 12;
    private static final int FRESH_ROUTES_IF_ALL_FAIL = 100;
    private static final int DETOURS_PER_KICK = 4;

    /** How often a detour starts at the head. The others keep the first part of the route. */
    private static final int WHOLE_KICK_PERCENT = 40;

    /** How much worse a draft may get in one trial at the start of a run, in board sides. */
    private static final float HEAT = 0.08f;

    /** The moves and the wait after them of an ordinary route, in board sides. */
    private static final float USUAL_SIZE = 2.4f;

    /** By how much the price of a variation's body or tail is seldom below the draft's, in board sides. */
    private static final float DOUBT = 0.04f;

    /** The room that {@link #tried} starts with. */
    private static final int USUAL_ROUTES = 256;

    private final Streets streets;
    private final Budget budget;
    private final SplitMix random = new SplitMix(0);
    private final Timeline timeline;
    private final CurrentRoute draft;
    private final RouteSampler sampler;
    private final Pockets pockets;
    private final ValueFunction value;
    private final BestRoute best;

    private RouteScore draftScore = RouteScore.WORST;
    /** The hashes of the routes tried for this food. A clash costs no more than a trial. */
    private StateTable tried = new StateTable();

    RouteAnnealer(Streets streets, ValueWeights weights, @Nullable Perceptron network, Budget budget) {
        this.streets = streets;
        this.budget = budget;
        timeline = new Timeline(streets);
        draft = new CurrentRoute(streets, timeline);
        sampler = new RouteSampler(streets, timeline, draft, random);
        pockets = new Pockets(streets, timeline, draft);
        value = new ValueFunction(streets, timeline, weights);
        best = new BestRoute(streets, timeline, value, network, random);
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
        best.clear();
        tried = new StateTable(USUAL_ROUTES);
        begin(Math.max(MIN_FRESH_ROUTES, Math.min(trials / TRIALS_PER_FRESH_ROUTE, MAX_FRESH_ROUTES)), onStreets);
        int runs = Math.max(1, trials / TRIALS_PER_RUN);
        for (int run = 0; run < runs && best.route() != null && budget.spend(); run++) {
            resume(best.route());
            // The first run and the last fifth polish the best route so far.
            if (run > 0 && run < runs - (runs + 3) / 5) {
                kick();
            }
            anneal(trials / runs);
            fillPockets();
        }
        return best.route();
    }

    /** The work of the last search for each trial that it was granted, in moves simulated. */
    float workPerTrial() {
        return difficulty() * (best.size() + value.work(best.size()));
    }

    private void begin(int routes, boolean onStreets) {
        for (int attempt = 0; attempt < (best.route() == null ? FRESH_ROUTES_IF_ALL_FAIL : routes); attempt++) {
            if (!budget.spend() || (onStreets && attempt == MAX_FRESH_ROUTES)) {
                break;
            }
            if (sampler.fresh(attempt) && (isNew() || best.route() == null)) {
                startDraft();
            }
        }
        if (best.route() == null && onStreets) {
            sampler.surely();
            startDraft();
        }
    }

    /** Makes the best of a few detours the draft, however bad: iterated local search (Lourenço, Martin and Stützle 2003). */
    private void kick() {
        int fork = random.nextInt(100) < WHOLE_KICK_PERCENT ? draft.start() : draft.pickFork(random, true);
        float bound = Float.POSITIVE_INFINITY;
        for (int attempt = 0; attempt < DETOURS_PER_KICK && budget.spend(); attempt++) {
            if (sampler.detour(fork) && isNew() && consider(bound, false)) {
                bound = draftScore.total();
            }
        }
    }

    private void resume(SafeRoute route) {
        draft.rewind(draft.start());
        for (int stop : route.stops()) {
            timeline.push(stop);
        }
        draft.adopt();
        draftScore = best.score();
    }

    private void anneal(int trials) {
        for (int trial = 0; trial < trials * difficulty() && budget.spend(); trial++) {
            if (sampler.vary() && isNew()) {
                float heat = HEAT * streets.side * (1 - trial / (trials * difficulty()));
                consider(draftScore.total() + heat * (float) random.nextDouble(), true);
            }
        }
    }

    /** A fresh route cannot be judged until its pockets are filled. */
    private void startDraft() {
        if (consider(Float.POSITIVE_INFINITY, false)) {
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

    /** Whether the route on the timeline is one that has not been tried. */
    private boolean isNew() {
        int known = tried.size();
        return tried.intern(timeline.hashFrom(draft.start())) == known;
    }

    private float difficulty() {
        return best.size() / (USUAL_SIZE * streets.side);
    }

    /**
     * Makes the route on the timeline the draft if it scores below the bound.
     *
     * @param isVariation whether it is so like the draft that its dearer prices can be guessed from the draft's. Most
     *     variations are turned down on that guess
     */
    private boolean consider(float bound, boolean isVariation) {
        timeline.grow(1);
        RouteScore score = score(bound, isVariation);
        boolean isTaken = score.total() < bound && best.offer(score);
        if (isTaken) {
            draft.adopt();
            draftScore = score;
        }
        timeline.grow(-1);
        return isTaken;
    }

    private RouteScore score(float bound, boolean isVariation) {
        int moves = timeline.size() - draft.start();
        if (timeline.length() == streets.board.area()) {
            return new RouteScore(moves, 0, 0, 0);
        }
        float doubt = isVariation ? DOUBT * streets.side : Float.POSITIVE_INFINITY;
        float leastTail = Math.max(0, draftScore.tail() - doubt);
        // Moves that fill a gap can pay for themselves.
        float leastBody = draftScore.body() - doubt - Math.max(0, moves - draftScore.moves());
        float headBound = bound - moves - leastBody - leastTail;
        float head = headBound < 0 ? 0 : value.headPrice(headBound);
        if (head > headBound) {
            return RouteScore.WORST;
        }
        float body = value.bodyPrice();
        float tailBound = bound - moves - head - body;
        return leastTail > tailBound ? RouteScore.WORST : new RouteScore(moves, head, body, value.tailPrice(tailBound));
    }
}
