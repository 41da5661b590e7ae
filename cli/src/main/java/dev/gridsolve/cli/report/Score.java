package dev.gridsolve.cli.report;

import com.google.common.math.StatsAccumulator;
import dev.gridsolve.text.Words;
import java.time.Duration;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** One algorithm's results over many games. */
public final class Score {
    /** Student's t for 95% confidence, by degrees of freedom from 1. */
    private static final double[] SMALL_SAMPLE_T = {12.706, 4.303, 3.182, 2.776};

    private final StatsAccumulator costs = new StatsAccumulator();
    private long games;
    private long expanded;
    private Duration time = Duration.ZERO;

    public void add(OptionalLong cost, long expanded, Duration time) {
        games++;
        cost.ifPresent(costs::add);
        this.expanded += expanded;
        this.time = this.time.plus(time);
    }

    public long games() {
        return games;
    }

    long wins() {
        return costs.count();
    }

    /** Over the games that were won. */
    OptionalDouble meanCost() {
        return wins() == 0 ? OptionalDouble.empty() : OptionalDouble.of(costs.mean());
    }

    /** Half the width of the 95% confidence interval on the mean cost. */
    OptionalDouble margin() {
        return wins() < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of(
                        studentT(wins() - 1) * costs.sampleStandardDeviation() / Math.sqrt((double) wins()));
    }

    long meanExpanded() {
        return expanded / Math.max(games, 1);
    }

    Duration meanTime() {
        return time.dividedBy(Math.max(games, 1));
    }

    /** Wins, the mean and spread of their cost, and the time a game. */
    public String summary() {
        String line = "won " + Words.number(wins()) + " of " + Words.count(games, "game");
        if (wins() > 0) {
            line += "; mean cost " + Words.decimal(costs.mean());
        }
        if (wins() > 1) {
            line += " (standard deviation " + Words.decimal(costs.sampleStandardDeviation()) + ", from "
                    + Words.number((long) costs.min()) + " to " + Words.number((long) costs.max()) + ")";
        }
        return line + "; " + Words.time(meanTime()) + " a game";
    }

    /** Past the table, the Cornish-Fisher expansion is within 0.2%. */
    private static double studentT(long freedom) {
        if (freedom <= SMALL_SAMPLE_T.length) {
            return SMALL_SAMPLE_T[(int) freedom - 1];
        }
        return 1.95996 + (2.37227 + (2.82250 + 2.55585 / freedom) / freedom) / freedom;
    }
}
