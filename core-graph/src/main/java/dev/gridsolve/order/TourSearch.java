package dev.gridsolve.order;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.SplitMix;

/** Iterated local search: disturb the tour in one place, descend, and keep the result if no worse. */
final class TourSearch {
    private static final int LONGEST_STRETCH = 30;

    /** After this many kicks per target with no gain, a worse tour is accepted. */
    private static final int PATIENCE = 2;

    private final OrderProblem problem;
    private final Incumbent best;
    private final Budget budget;
    private final SplitMix random = new SplitMix(1);
    private final Tour tour;
    private final Tour accepted;
    private final Descent descent;
    private long acceptedCost = Long.MAX_VALUE;
    private int fruitlessKicks;

    TourSearch(OrderProblem problem, int[] first, Incumbent best, Budget budget) {
        this.problem = problem;
        this.best = best;
        this.budget = budget;
        long rate = 1 + problem.totalWeight();
        long penalty = Math.min((problem.longestTour() + 1) * rate, Long.MAX_VALUE / 8 / rate / problem.size());
        tour = new Tour(problem, penalty);
        accepted = new Tour(problem, penalty);
        descent = problem.isWeighted() ? new LatencyDescent(problem, tour) : new LengthDescent(problem, tour);
        improve(first);
    }

    /** Descends from a tour that was found elsewhere, and goes on from it if it is no worse than the present one. */
    void improve(int[] order) {
        tour.set(order);
        for (int position = 0; position < tour.length; position += 2) {
            descent.touch(position);
        }
        descend(false);
    }

    void kick(long times) {
        for (long i = 0; i < times && canKick(); i++) {
            kickOnce();
        }
    }

    /** Searches until it has done this much work in all. */
    void catchUp(long totalWork) {
        while (work() < totalWork && canKick()) {
            kickOnce();
        }
    }

    long work() {
        return descent.work();
    }

    private boolean canKick() {
        return problem.targets() >= 3 && !best.isClosed() && budget.spend();
    }

    /** The double bridge: three stretches change places in a way that no single move of the descent undoes. */
    private void kickOnce() {
        tour.copyFrom(accepted);
        int longest = Math.min(LONGEST_STRETCH, problem.targets() / 3);
        int first = 1 + random.nextInt(longest);
        int second = 1 + random.nextInt(longest);
        int third = 1 + random.nextInt(longest);
        int cut = random.nextInt(tour.length - first - second - third);
        int end = cut + first + second + third;
        descent.touch(cut);
        descent.touch(cut + first);
        descent.touch(end - third);
        descent.touch(end);
        tour.swap(cut, cut + first, end);
        tour.swap(cut, cut + second, end - first);
        descend(++fruitlessKicks > PATIENCE * tour.length);
    }

    private void descend(boolean acceptAnyway) {
        long cost = descent.run();
        if (cost < acceptedCost || acceptAnyway) {
            fruitlessKicks = 0;
        }
        if (cost <= acceptedCost || acceptAnyway) {
            accepted.copyFrom(tour);
            acceptedCost = cost;
        }
        if (cost < best.cost()) {
            best.offer(tour.toArray());
        }
    }
}
