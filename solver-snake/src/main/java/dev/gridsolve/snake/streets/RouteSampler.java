package dev.gridsolve.snake.streets;

import static dev.gridsolve.snake.cycle.Cycle.NONE;
import static dev.gridsolve.snake.streets.Streets.FORKS;
import static dev.gridsolve.snake.streets.Streets.SIDES;

import dev.gridsolve.random.SplitMix;

/**
 * Lays routes to the food on a timeline: fresh ones, and variations on a draft. Those that return false got nowhere.
 */
final class RouteSampler {
    /** How long after the earliest arrival each street guide aims to arrive, in board sides. Even ones are tidy. */
    private static final float[] DELAYS = {0, 0, 0.45f, 1.3f};

    private static final int PLAIN_MANNER = 1;
    private static final int WANDER_PERCENT = 85;
    private static final int LATE_REJOIN_PERCENT = 10;
    private static final int HUG_PERCENT = 60;

    // A step goes to the stop with the lowest rank. Rejoining the draft beats the guide, which beats the rest.
    private static final int NOISE_BITS = 3;
    private static final int HUG_BONUS = 8;
    private static final int MIN_STRAIGHT_BONUS = -4;
    private static final int MAX_STRAIGHT_BONUS = 7;
    private static final int RANKS_PER_MOVE = 32;
    private static final int UNTIDY_PENALTY = TimedDistances.FAR * RANKS_PER_MOVE / 2;
    private static final int NO_REJOIN = Integer.MAX_VALUE;

    private final Streets streets;
    private final Timeline timeline;
    private final CurrentRoute draft;
    private final SplitMix random;
    private final QueueWait flood;
    private final TimedDistances[] streetGuides = new TimedDistances[DELAYS.length];
    private final TimedDistances strayGuide;
    private final TimedDistances scratchGuide;
    private int food;
    private boolean mayStray;

    // The manner of the present walk.
    private TimedDistances guide;
    private boolean strays;
    private boolean hugs;
    private int straightBonus;

    RouteSampler(Streets streets, Timeline timeline, CurrentRoute draft, SplitMix random) {
        this.streets = streets;
        this.timeline = timeline;
        this.draft = draft;
        this.random = random;
        flood = new QueueWait(streets, timeline);
        for (int i = 0; i < streetGuides.length; i++) {
            streetGuides[i] = new TimedDistances(timeline, i % 2 == 0);
        }
        strayGuide = new TimedDistances(timeline, false);
        scratchGuide = new TimedDistances(timeline, false);
        guide = scratchGuide;
    }

    /** Call when the timeline holds a new body. */
    void prepare(int food, boolean mayStray) {
        this.food = food;
        this.mayStray = mayStray;
        draft.reset();
        int earliest = flood.movesTo(food);
        for (int i = 0; i < DELAYS.length; i++) {
            streetGuides[i].aim(food, streets.entries, FORKS, earliest + (int) (DELAYS[i] * streets.side));
        }
        if (mayStray) {
            strayGuide.aim(food, streets.neighbours, SIDES, streets.board.distance(timeline.head(), food));
        }
    }

    /** Heads for the food: by each guide in turn on the first attempts, and after wandering on later ones. */
    boolean fresh(int attempt) {
        draft.rewind(draft.start());
        chooseManner(attempt % manners());
        int wander = attempt < 2 * DELAYS.length ? 0 : random.nextInt(streets.side);
        return walk(wander, NO_REJOIN, longest());
    }

    /**
     * Leaves the draft at an index and goes by way of a random stop, which finds ways round the body that no small change
     * would.
     */
    boolean detour(int fork) {
        draft.rewind(fork);
        int via = random.nextInt(timeline.visits.length);
        while (timeline.visits[via] >= timeline.tail() + 2 * streets.side) {
            via = (via + 1) % timeline.visits.length;
        }
        chooseManner(PLAIN_MANNER);
        guide = scratchGuide;
        int moves = flood.movesTo(via);
        guide.aim(via, streets.entries, FORKS, moves);
        int maxSize = Math.min(fork + moves + 2 * streets.side, longest());
        while (timeline.head() != via && !hasArrived() && timeline.size() < maxSize) {
            int next = choose(NONE, true, NO_REJOIN);
            if (next == NONE) {
                return false;
            }
            timeline.push(next);
        }
        guide.aim(food, streets.entries, FORKS, flood.movesTo(food));
        return walk(0, fork, longest());
    }

    /** Leaves the draft at a random fork, wanders a little, and then heads for the food until it meets the draft. */
    boolean vary() {
        chooseManner(random.nextInt(manners()));
        int fork = draft.pickFork(random, !strays);
        draft.rewind(fork);
        int turn = choose(draft.stop(fork), false, NO_REJOIN);
        if (turn == NONE) {
            return false;
        }
        timeline.push(turn);
        int wander = chance(WANDER_PERCENT) ? 1 + random.nextInt(1 + streets.side * 3 / 4) : 0;
        int rejoinPast = chance(LATE_REJOIN_PERCENT) ? fork + random.nextInt(draft.end() - fork) : fork - 1;
        return walk(wander, rejoinPast, Math.min(draft.end() + 2 * streets.side, longest()));
    }

    /** Follows the draft with a tour put into it. */
    boolean splice(Pockets.Excursion tour) {
        draft.rewind(tour.index());
        for (int stop : tour.stops()) {
            if (!timeline.isClear(stop) || !streets.leads(timeline.head(), stop) || timeline.size() == longest()) {
                return false;
            }
            timeline.push(stop);
        }
        chooseManner(PLAIN_MANNER);
        return walk(0, tour.index() - 1, longest());
    }

    /**
     * Lays the route that cannot fail while the body lies along the streets. Always taking the exit that was visited
     * longest ago retraces the body, and so passes the mouth of every free region within a lap; at the food's region it
     * follows the guide in. Food at a covered twin stop is passed until the loop is longer than the snake.
     */
    void surely() {
        draft.rewind(draft.start());
        if (timeline.visits[food] == Timeline.NEVER) {
            scratchGuide.aim(food, streets.entries, FORKS, 0);
        } else {
            scratchGuide.clear();
        }
        do {
            int first = streets.exits[FORKS * timeline.head()];
            int second = streets.exits[FORKS * timeline.head() + 1];
            int farther = scratchGuide.distance(first) - scratchGuide.distance(second);
            boolean older = timeline.visits[first] <= timeline.visits[second];
            timeline.push(farther < 0 || (farther == 0 && older) ? first : second);
        } while (!hasArrived());
    }

    private int longest() {
        return draft.start() + 2 * streets.cycle.length();
    }

    /** One for each street guide, and as many again that stray. */
    private int manners() {
        return mayStray ? 2 * DELAYS.length : DELAYS.length;
    }

    private void chooseManner(int manner) {
        strays = manner >= DELAYS.length;
        guide = strays ? strayGuide : streetGuides[manner];
        hugs = chance(HUG_PERCENT);
        straightBonus = MIN_STRAIGHT_BONUS + random.nextInt(MAX_STRAIGHT_BONUS - MIN_STRAIGHT_BONUS + 1);
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private boolean walk(int wander, int rejoinPast, int maxSize) {
        int joined = rejoinPast;
        for (int steps = 0; !hasArrived(); steps++) {
            boolean guided = steps >= wander;
            int next = timeline.size() < maxSize ? choose(NONE, guided, guided ? joined : NO_REJOIN) : NONE;
            if (next == NONE) {
                return false;
            }
            timeline.push(next);
            if (guided && draft.indices[next] > joined) {
                joined = draft.follow(draft.indices[next], food, maxSize);
            }
        }
        return true;
    }

    /** The next stop, or {@code NONE} at a dead end. */
    private int choose(int barred, boolean guided, int rejoinPast) {
        int[] ways = strays ? streets.neighbours : streets.exits;
        int width = strays ? SIDES : FORKS;
        int head = timeline.head();
        int straight = 2 * head - timeline.stops[Math.max(timeline.size() - 2, 0)];
        int noise = (int) random.nextLong();
        int choice = NONE;
        int lowest = Integer.MAX_VALUE;
        for (int slot = width * head; slot < width * (head + 1); slot++, noise >>>= NOISE_BITS) {
            int next = ways[slot];
            if (next != barred && timeline.isClear(next)) {
                int rank = (noise & ((1 << NOISE_BITS) - 1)) - (next == straight ? straightBonus : 0);
                rank -= hugs && isSnug(next) ? HUG_BONUS : 0;
                rank += guided ? RANKS_PER_MOVE * guide.distance(next) : 0;
                rank += guide.tidy && !timeline.isTidy(head, next, timeline.tail() + 1) ? UNTIDY_PENALTY : 0;
                rank = draft.indices[next] > rejoinPast ? -RANKS_PER_MOVE - draft.indices[next] : rank;
                choice = rank < lowest ? next : choice;
                lowest = Math.min(lowest, rank);
            }
        }
        return choice;
    }

    /** Whether a wall or the body shuts one of the stop's exits. */
    private boolean isSnug(int stop) {
        return !timeline.isClear(streets.exits[FORKS * stop]) || !timeline.isClear(streets.exits[FORKS * stop + 1]);
    }

    private boolean hasArrived() {
        return timeline.head() == food && timeline.size() > draft.start() && timeline.canEat();
    }
}
