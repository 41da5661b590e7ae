package dev.gridsolve.cli.report;

import static java.util.Objects.requireNonNull;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Stops;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.paint.Curve;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.text.Words;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A solver's answer, after the replay.
 *
 * @param time parsing and solving, without the replay
 * @param <L> the game's level
 */
public record Solution<L>(Puzzle<L> puzzle, String algorithm, Answer answer, long expanded, Duration time)
        implements Answered {
    /** Solves, and lets a win stand only if the game's rules agree with its moves and its cost. */
    public static <L> Solution<L> find(Puzzle<L> puzzle, Solver<L> solver, Budget budget) {
        Answer answer;
        try {
            answer = requireNonNull(
                    puzzle.spawns().solve(solver, budget), () -> "its solver '" + solver.name() + "' returned null");
        } catch (OutOfMemoryError e) {
            answer = new Answer.Unknown(Stop.MEMORY);
        }
        Duration time = budget.elapsed();
        Optional<String> fault =
                answer instanceof Answer.Win win ? puzzle.spawns().fault(win) : Optional.empty();
        if (fault.isPresent()) {
            answer = new Answer.Unknown(
                    Stop.GAVE_UP,
                    "the " + puzzle.game().id() + " solver '" + solver.name() + "' gave a wrong answer: "
                            + fault.get());
        }
        return new Solution<>(puzzle, solver.name(), answer, budget.expanded(), time);
    }

    @Override
    public Status status() {
        if (answer instanceof Answer.Win) {
            return answer instanceof Answer.Optimal ? Status.OPTIMAL : Status.FEASIBLE;
        }
        return answer instanceof Answer.Unsolvable ? Status.UNSOLVABLE : Status.UNKNOWN;
    }

    public OptionalLong cost() {
        return answer instanceof Answer.Win win ? OptionalLong.of(win.cost()) : OptionalLong.empty();
    }

    @Override
    public boolean starved() {
        return answer instanceof Answer.Unknown unknown && unknown.reason() == Stop.MEMORY;
    }

    @Override
    public JsonLine json() {
        return describe(puzzle.json(), true).putIfAny("goal", puzzle.goal());
    }

    /** Adds the answer's members to an object. */
    JsonLine describe(JsonLine json, boolean withMoves) {
        json.put("status", status().toString());
        if (answer instanceof Answer.Win win) {
            json.put("cost", win.cost());
            win.lowerBound().ifPresent(bound -> json.put("lowerBound", bound));
            if (withMoves) {
                json.put("moves", win.moves());
            }
        } else if (answer instanceof Answer.Unsolvable unsolvable) {
            json.put("reason", unsolvable.reason());
        } else if (answer instanceof Answer.Unknown unknown) {
            json.put("reason", Stops.reason(unknown.reason()));
        }
        return json.putIfAny("note", note())
                .put("algorithm", algorithm)
                .put("expanded", expanded)
                .put("millis", time);
    }

    @Override
    public String line() {
        return puzzle.heading() + ": " + summary() + (note().isEmpty() ? "" : "; " + note()) + puzzle.goalClause();
    }

    @Override
    public String page(boolean colour) {
        return puzzle.page(this, colour)
                .fact("Note", note())
                .steps()
                .moves(moves())
                .fact("Search", algorithm + ", " + Words.count(expanded, "state") + ", " + Words.time(time))
                .toString();
    }

    @Override
    public Optional<Story> story() {
        return Optional.of(puzzle.story(summary(), moves(), List.of(), List.of()));
    }

    /** What the game charts of a win. */
    Optional<Curve> curve() {
        return answer instanceof Answer.Win win ? puzzle.game().curve(puzzle.level(), win.moves()) : Optional.empty();
    }

    /** Why there is no win, or how good the win is known to be. */
    String remark() {
        if (answer instanceof Answer.Feasible feasible) {
            OptionalLong bound = feasible.lowerBound();
            return "not proven best"
                    + (bound.isPresent() ? "; nothing costs less than " + Words.number(bound.getAsLong()) : "");
        }
        if (answer instanceof Answer.Unsolvable unsolvable) {
            return unsolvable.reason();
        }
        return answer instanceof Answer.Unknown unknown ? Stops.describe(unknown.reason()) : "proven best";
    }

    private String moves() {
        return answer instanceof Answer.Win win ? win.moves() : "";
    }

    @Override
    public String summary() {
        return answer instanceof Answer.Win win
                ? status() + ", cost " + Words.number(win.cost()) + " (" + remark() + ")"
                : status() + ": " + remark();
    }

    String note() {
        if (answer instanceof Answer.Feasible feasible) {
            return feasible.note();
        }
        return answer instanceof Answer.Unknown unknown ? unknown.note() : "";
    }
}
