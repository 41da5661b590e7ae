package dev.gridsolve.snake.streets;

import dev.gridsolve.search.Budget;

/**
 * Decides how many trials each food gets. An effort has a number of trials, and an allowance of work for the whole game
 * that only large boards run into. Both are counts. The clock has a say only when the time limit is in danger.
 */
public final class Pace {
    private static final int THOROUGH_TRIALS = 100;

    /** The share of a running mean that the latest food has. */
    private static final float RECENCY = 1 / 32f;

    /** The clock is ignored until this share of the time limit has gone. */
    private static final double CAREFREE_SHARE = 0.3;

    /** The share of the time left that the remaining foods may take. */
    private static final double SAFE_SHARE = 0.8;

    private static final double SLOWDOWN = 0.9;
    private static final double RECOVERY = 1.02;
    private static final double MIN_THROTTLE = 1e-4;

    private final Budget budget;
    private final int trials;
    private final float workPerFood;
    private float workPerTrial;
    private double nanosPerFood;
    private long lastNanos;
    private double throttle = 1;
    private boolean hurried;

    public Pace(int trials, float workPerFood, Budget budget) {
        this.trials = trials;
        this.workPerFood = workPerFood;
        this.budget = budget;
        lastNanos = budget.elapsed().toNanos();
    }

    /** Whether the effort finds enough good routes for the {@link Correction} to choose among. */
    boolean isThorough() {
        return trials >= THOROUGH_TRIALS;
    }

    int trials() {
        return (int) (throttle * (workPerTrial == 0 ? 1 : Math.min(trials, workPerFood / workPerTrial)));
    }

    /** Takes account of one search. */
    void record(float work, int foodsLeft) {
        workPerTrial += (work - workPerTrial) * (workPerTrial == 0 ? 1 : RECENCY);
        long nanos = budget.elapsed().toNanos();
        double nanosLeft = (double) budget.remaining().toNanos();
        nanosPerFood += (nanos - lastNanos - nanosPerFood) * RECENCY;
        lastNanos = nanos;
        if (nanos > CAREFREE_SHARE * (nanos + nanosLeft) && nanosPerFood * foodsLeft > SAFE_SHARE * nanosLeft) {
            throttle = Math.max(MIN_THROTTLE, throttle * SLOWDOWN);
            nanosPerFood *= SLOWDOWN;
            hurried = true;
        } else {
            throttle = Math.min(1, throttle * RECOVERY);
        }
    }

    /** Whether the time limit has changed how the game is played. */
    boolean wasHurried() {
        return hurried;
    }
}
