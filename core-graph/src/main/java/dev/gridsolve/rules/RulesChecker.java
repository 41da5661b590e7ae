package dev.gridsolve.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.StateGraph;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Checks any game by exploring its states, move by move. Only {@code sound} needs them all: each time the graph has
 * doubled it is searched for a soft-lock, and so are a few random plays that run far ahead of it.
 */
public final class RulesChecker<S> {
    private static final long FIRST_ROUND_STATES = 1 << 12;
    /** Random plays get this fraction of each round. */
    private static final int SAMPLER_DIVISOR = 4;
    /** Looking for what is out of reach may take this many states, or as many again as the verdict did. */
    private static final long MIN_SURVEY_STATES = 1 << 16;

    private final Rules<S> rules;
    private final @Nullable Blueprint blueprint;
    private final Budget budget;
    private final RulesSpace<S> space;
    private final StateGraph graph;
    private final SoftLockSampler<S> sampler;

    private RulesChecker(Rules<S> rules, @Nullable Blueprint blueprint, Budget budget) {
        this.blueprint = blueprint;
        this.rules = rules;
        this.budget = budget;
        this.space = new RulesSpace<>(rules);
        this.graph = new StateGraph(space);
        this.sampler = new SoftLockSampler<>(rules);
    }

    /** Gives the verdict, and lists nothing as out of reach. */
    public static <S> Verdict check(Rules<S> rules, Budget budget) {
        return check(rules, null, budget);
    }

    /**
     * Gives the verdict.
     *
     * @param blueprint what the level was read from: its exits, targets and pieces are listed if no play touches them
     */
    public static <S> Verdict check(Rules<S> rules, @Nullable Blueprint blueprint, Budget budget) {
        try {
            return new RulesChecker<>(rules, blueprint, budget).check();
        } catch (OutOfMemoryError statesFilledTheHeap) {
            // Only here, with the graph out of reach, is there room for an answer.
            return new Verdict.Unknown(Stop.MEMORY);
        }
    }

    private Verdict check() {
        for (long states = FIRST_ROUND_STATES; ; states *= 2) {
            Optional<Stop> stop = graph.explore(budget.share(states));
            if (stop.isEmpty() && !graph.hasGoal()) {
                return unsolvable();
            }
            Optional<List<Move>> lost = nearestLoss();
            if (lost.isEmpty() && stop.isPresent()) {
                lost = sampler.find(budget.share(states / SAMPLER_DIVISOR));
            }
            if (lost.isPresent()) {
                return softLockIfWinnable(stop.isEmpty() ? lost.get() : sampler.cutShort(lost.get(), budget));
            }
            if (stop.isEmpty()) {
                return new Verdict.Sound(unreachable());
            }
            if (budget.exhausted() || stop.get() != Stop.STATES) {
                return new Verdict.Unknown(budget.exhausted() ? budget.stop() : stop.get());
            }
        }
    }

    private Optional<List<Move>> nearestLoss() {
        return graph.doomed().stream()
                .filter(node -> rules.settled(space.decode(graph.state(node))))
                .mapToObj(node -> space.moves(graph.pathTo(node)))
                .findFirst();
    }

    private Verdict softLockIfWinnable(List<Move> lost) {
        if (!graph.hasGoal()) {
            Outcome<?> win = new Continuations<>(rules).anyWin(rules.start(), budget);
            if (win instanceof Outcome.Stopped<?> stopped) {
                return new Verdict.Unknown(stopped.reason());
            }
            if (win instanceof Outcome.Exhausted) {
                return unsolvable();
            }
        }
        SoftLockStory<S> told = new SoftLockStory<>(rules, lost, this::place);
        return new Verdict.SoftLock(rules.syntax().write(lost), told.story(), told.stranded(budget), unreachable());
    }

    private Verdict unsolvable() {
        List<Unreachable> unreachable = unreachable();
        String hint = unreachable.stream()
                .map(thing -> ", and none touches the " + thing.what() + " at " + place(thing.at()))
                .findFirst()
                .orElse("");
        return new Verdict.Unsolvable("no sequence of moves wins" + hint, unreachable);
    }

    private String place(Cell cell) {
        return blueprint == null ? cell.toString() : blueprint.place(cell);
    }

    private List<Unreachable> unreachable() {
        return blueprint == null
                ? List.of()
                : Untouched.find(rules, blueprint, budget.share(MIN_SURVEY_STATES + graph.size()));
    }
}
