package dev.gridsolve.snowbros.reach;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.stage.Physics;
import dev.gridsolve.snowbros.stage.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;

/**
 * Finds the least jump and drift that would win a level that cannot be won. More of either never does harm, but one can
 * make up for the other, so the answer is a Pareto front.
 */
public final class LeastJump {
    private static final int ENDLESS = Integer.MAX_VALUE;
    private static final int MAX_TOLD = 3;

    // The most that advice may take: states searched, and poses laid out in all of its trials. Each is a few seconds.
    private static final long MAX_STATES = 1_000_000;
    private static final long MAX_POSES = 1L << 27;

    private record Movement(int jump, int drift) {}

    private final Stage stage;
    private final BiPredicate<Stage, Budget> canBeWon;
    private final Budget budget;
    private long poses;

    private LeastJump(Stage stage, BiPredicate<Stage, Budget> canBeWon, Budget budget) {
        this.stage = stage;
        this.canBeWon = canBeWon;
        this.budget = budget;
    }

    /**
     * "; the least that would win it is jump 4 and drift 1". Empty if nothing would, or if the budget is too short to
     * tell.
     *
     * @param canBeWon gives a proof or throws {@link Budget.Spent}
     */
    public static String advice(Stage stage, BiPredicate<Stage, Budget> canBeWon, Budget budget) {
        Budget share = budget.share(MAX_STATES);
        Physics given = stage.physics;
        List<String> nearest = new LeastJump(stage, canBeWon, share)
                .front().stream()
                        .sorted(Comparator.comparingLong(least ->
                                (long) Math.max(least.jump(), given.jump()) + Math.max(least.drift(), given.drift())))
                        .limit(MAX_TOLD)
                        .map(least -> "jump " + least.jump() + " and drift " + least.drift())
                        .toList();
        return nearest.isEmpty() ? "" : "; the least that would win it is " + String.join(", or ", nearest);
    }

    /** From the least drift to the least jump, as far as the budget goes. */
    private List<Movement> front() {
        List<Movement> front = new ArrayList<>();
        try {
            for (int mostJump = ENDLESS; mostJump >= 0 && wins(mostJump, ENDLESS); ) {
                int allowed = mostJump;
                int drift = least(tried -> wins(allowed, tried));
                int jump = least(tried -> wins(tried, drift));
                front.add(new Movement(jump, drift));
                mostJump = jump - 1;
            }
        } catch (Budget.Spent | OutOfMemoryError unfinished) {
            return front;
        }
        return front;
    }

    private boolean wins(int jump, int drift) {
        poses += (long) stage.width
                * stage.height
                * (jump == ENDLESS ? 2 : jump + 1)
                * (drift == ENDLESS ? 2 : drift + 1);
        if (poses > MAX_POSES) {
            throw new Budget.Spent(Stop.GAVE_UP);
        }
        return canBeWon.test(stage.withJump(jump, drift), budget);
    }

    /** By doubling and then halving, since small numbers are much the quickest to try. */
    static int least(IntPredicate isEnough) {
        int tooLittle = -1;
        int enough = 0;
        while (!isEnough.test(enough)) {
            tooLittle = enough;
            enough = 2 * enough + 1;
        }
        while (enough - tooLittle > 1) {
            int middle = (tooLittle + enough) >>> 1;
            if (isEnough.test(middle)) {
                enough = middle;
            } else {
                tooLittle = middle;
            }
        }
        return enough;
    }
}
