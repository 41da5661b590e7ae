package dev.gridsolve.cli.report;

import static java.util.Objects.requireNonNull;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Stops;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.fix.FixSearch;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.text.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A checker's verdict, after the replay of its witness.
 *
 * @param advice if fixes were asked for, and there is a fault to fix
 * @param <L> the game's level
 */
public record Inspection<L>(Puzzle<L> puzzle, Verdict verdict, long expanded, Duration time, Optional<Advice> advice)
        implements Answered {
    private static final int MAX_UNREACHABLE_LISTED = 50;

    public static <L> Inspection<L> of(Puzzle<L> puzzle, Checker<L> checker, Budget budget) {
        Verdict verdict = requireNonNull(
                puzzle.spawns().check(checker, budget), () -> checker.getClass().getName() + ".check returned null");
        Duration time = budget.elapsed();
        if (!(verdict instanceof Verdict.SoftLock lock)
                || puzzle.spawns().replay(lock.stuckMoves()) instanceof Replay.Unfinished) {
            return new Inspection<>(puzzle, verdict, budget.expanded(), time, Optional.empty());
        }
        Puzzle<L> judged = new Puzzle<>(
                puzzle.name(),
                puzzle.game(),
                puzzle.blueprint(),
                puzzle.spawns().judged(checker),
                puzzle.ignored());
        Replay replay = judged.spawns().replay(lock.stuckMoves());
        if (!(replay instanceof Replay.Unfinished)) {
            throw new IllegalStateException("its checker's witness of a soft-lock is wrong: " + replay.describe());
        }
        return new Inspection<>(judged, verdict, budget.expanded(), time, Optional.empty());
    }

    /** This report with fixes for its fault, as far as the rest of the budget finds them. */
    public Inspection<L> withFixes(Budget budget) {
        if (!(verdict instanceof Verdict.SoftLock || verdict instanceof Verdict.Unsolvable)) {
            return this;
        }
        Advice fixes = new Advice(puzzle, FixSearch.suggest(puzzle.game(), puzzle.blueprint(), verdict, budget));
        return new Inspection<>(puzzle, verdict, budget.expanded(), budget.elapsed(), Optional.of(fixes));
    }

    @Override
    public Status status() {
        if (verdict instanceof Verdict.Sound) {
            return Status.SOUND;
        }
        if (verdict instanceof Verdict.SoftLock) {
            return Status.SOFT_LOCK;
        }
        return verdict instanceof Verdict.Unsolvable ? Status.UNSOLVABLE : Status.UNKNOWN;
    }

    @Override
    public boolean starved() {
        return verdict instanceof Verdict.Unknown unknown && unknown.reason() == Stop.MEMORY;
    }

    @Override
    public JsonLine json() {
        JsonLine json = puzzle.json().put("verdict", status().toString());
        if (verdict instanceof Verdict.SoftLock lock) {
            json.put("reason", lock.story()).put("stuckMoves", lock.stuckMoves());
        } else if (verdict instanceof Verdict.Unsolvable unsolvable) {
            json.put("reason", unsolvable.reason());
        } else if (verdict instanceof Verdict.Unknown unknown) {
            json.put("reason", Stops.reason(unknown.reason()));
        }
        advice.ifPresent(fixes -> fixes.addTo(json));
        List<JsonLine> unreachable = new ArrayList<>();
        for (Unreachable thing : verdict.unreachable()) {
            unreachable.add(puzzle.locate(new JsonLine().put("what", thing.what()), thing.at())
                    .put("why", thing.why()));
        }
        return json.putIfAny("note", note())
                .putIfAny("goal", puzzle.goal())
                .put("unreachable", unreachable)
                .put("expanded", expanded)
                .put("millis", time);
    }

    @Override
    public String line() {
        int unreachable = verdict.unreachable().size();
        return puzzle.heading() + ": " + summary()
                + (unreachable == 0 ? "" : " (" + Words.count(unreachable, "thing") + " out of reach)")
                + (note().isEmpty() ? "" : "; " + note()) + puzzle.goalClause()
                + advice.map(fixes -> "; fix: " + fixes.lines().get(0)).orElse("");
    }

    @Override
    public String page(boolean colour) {

        List<String> unreachable = verdict.unreachable().stream()
                .limit(MAX_UNREACHABLE_LISTED)
                .map(thing -> thing.what() + " at " + puzzle.blueprint().place(thing.at()) + ": " + thing.why())
                .toList();
        return puzzle.page(this, colour)
                .fact("Note", note())
                .steps()
                .moves(verdict instanceof Verdict.SoftLock lock ? lock.stuckMoves() : "")
                .facts("Cut off", unreachable)
                .fact("", unreachable.size() < verdict.unreachable().size() ? "… and more (--json has them all)" : "")
                .facts("Fixes", advice.map(Advice::lines).orElse(List.of()))
                .toString();
    }

    @Override
    public Optional<Story> story() {
        return Optional.of(
                verdict instanceof Verdict.SoftLock lock
                        ? puzzle.story(summary(), lock.stuckMoves(), lock.stranded(), verdict.unreachable())
                        : puzzle.story(summary(), "", List.of(), verdict.unreachable()));
    }

    private String note() {
        return verdict instanceof Verdict.Sound sound ? sound.note() : "";
    }

    @Override
    public String summary() {
        String detail = "it can be won, and no play strands the player";
        if (verdict instanceof Verdict.SoftLock lock) {
            detail = lock.story();
        } else if (verdict instanceof Verdict.Unsolvable unsolvable) {
            detail = unsolvable.reason();
        } else if (verdict instanceof Verdict.Unknown unknown) {
            detail = Stops.describe(unknown.reason());
        }
        return status() + ": " + detail;
    }
}
