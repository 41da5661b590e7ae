package dev.gridsolve.fix;

import dev.gridsolve.fix.Candidates.Candidate;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Spawns;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.spi.Workbench;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Looks for single changes that make a level sound, by making them and asking the game's checker. A soft-lock's witness
 * says where a change can help.
 *
 * @param <L> the game's level
 */
public final class FixSearch<L> {
    // Effort is counted in sites and states, so that the same fixes are found on every machine.
    private static final long EFFORT_FOR_A_FIRST_FIX = 1_200_000;
    private static final long EFFORT_FOR_BETTER_FIXES = 400_000;
    private static final int EFFORT_OF_ANY_CHECK = 500;

    /** One check or solution may take this many states, or a few times what the level's own verdict took. */
    private static final long MIN_STATES_EACH = 100_000;

    private static final int STATES_PER_VERDICT_STATE = 4;

    private final Game<L> game;
    private final Checker<L> checker;
    private final Blueprint blueprint;
    private final Workbench workbench;
    private final Budget budget;
    private final long statesEach;
    private final Sites sites;
    private final Trouble trouble;
    private final Answer before;
    private final Set<Cell> route;
    private final Shortlist shortlist;
    private final Set<Edit> tried = new HashSet<>();
    private final List<Candidate> undecided = new ArrayList<>();
    private long effort;

    private FixSearch(Game<L> game, Blueprint blueprint, Verdict verdict, Budget budget) {
        this.game = game;
        this.blueprint = blueprint;
        this.budget = budget;
        Spawns<L> level = Spawns.of(game, blueprint);
        checker = game.checker().orElseThrow();
        workbench = game.workbench(level.first(), blueprint);
        statesEach = Math.max(MIN_STATES_EACH, STATES_PER_VERDICT_STATE * budget.expanded());
        sites = new Sites(blueprint, workbench);
        trouble = trouble(level, verdict);
        before = verdict instanceof Verdict.Unsolvable lost ? new Answer.Unsolvable(lost.reason()) : solve(level);
        route = route(level, before);
        shortlist = new Shortlist(before, route);
    }

    /**
     * Finds up to three fixes.
     *
     * @param verdict on the level as it is: a soft-lock, or unsolvable
     * @param budget best the one that the verdict drew on, which tells how hard a check is
     */
    public static <L> Suggestions suggest(Game<L> game, Blueprint blueprint, Verdict verdict, Budget budget) {
        if (!(verdict instanceof Verdict.SoftLock || verdict instanceof Verdict.Unsolvable)) {
            throw new IllegalArgumentException("only a proven fault can be fixed");
        }
        try {
            return new FixSearch<>(game, blueprint, verdict, budget).search();
        } catch (OutOfMemoryError tablesFilledTheHeap) {
            return new Suggestions(List.of(), new Answer.Unknown(Stop.MEMORY), 0, Optional.of(Stop.MEMORY));
        }
    }

    private Suggestions search() {
        Candidates candidates = new Candidates(sites, workbench, trouble, route);
        while (!shortlist.isUnbeatable()
                && effort < (shortlist.isEmpty() ? EFFORT_FOR_A_FIRST_FIX : EFFORT_FOR_BETTER_FIXES)
                && !budget.exhausted()) {
            Candidate next = candidates.next().orElse(null);
            if (next == null) {
                break;
            }
            if (isWorthTrying(next) && tried.add(next.edit())) {
                boolean helped = attempt(next, statesEach);
                if (next.edit() instanceof Edit.Add added) {
                    candidates.follow(added, helped);
                }
            }
        }
        insist(candidates.removals);
        Optional<Stop> stop = budget.exhausted() ? Optional.of(budget.stop()) : Optional.empty();
        return new Suggestions(shortlist.fixes(), before, tried.size(), stop);
    }

    private boolean isWorthTrying(Candidate candidate) {
        return trouble.suspects().get(sites.site(candidate.edit().at())) && shortlist.hasRoomFor(candidate.idea());
    }

    /** Before giving up, removes every obstacle in turn, and gives the checks that ran out of states all the time. */
    private void insist(List<Candidate> removals) {
        for (Candidate removal : removals) {
            if (shortlist.isEmpty() && !budget.exhausted() && tried.add(removal.edit())) {
                attempt(removal, statesEach);
            }
        }
        for (long states = statesEach; shortlist.isEmpty() && !undecided.isEmpty() && states < Integer.MAX_VALUE; ) {
            states *= STATES_PER_VERDICT_STATE;
            List<Candidate> again = List.copyOf(undecided);
            undecided.clear();
            for (Candidate candidate : again) {
                if (shortlist.isEmpty() && !budget.exhausted()) {
                    attempt(candidate, states);
                }
            }
        }
    }

    /** Returns whether the change is a fix. */
    private boolean attempt(Candidate candidate, long states) {
        Edit edit = candidate.edit();
        long expanded = budget.expanded();
        try {
            Blueprint changed = edit.apply(blueprint, workbench);
            Spawns<L> level = Spawns.of(game, changed);
            if (!level.isSound(checker, budget.share(states))) {
                return false;
            }
            Answer after = solve(level);
            shortlist.add(candidate, changed, after, route(level, after));
            return true;
        } catch (Budget.Spent unfinished) {
            if (unfinished.reason() == Stop.STATES) {
                undecided.add(candidate);
            }
            return false;
        } catch (LevelException noLongerALevel) {
            // Such as a teleporter that has lost its twin.
            return false;
        } finally {
            effort += EFFORT_OF_ANY_CHECK + sites.size() + budget.expanded() - expanded;
        }
    }

    private Trouble trouble(Spawns<L> level, Verdict verdict) {
        if (verdict instanceof Verdict.SoftLock lock && !lock.stranded().isEmpty()) {
            List<Cell> way = cellsPassed(level.judged(checker), lock.stuckMoves());
            return new Trouble(way, lock.stranded(), sites.bearingOn(way, lock.stranded()));
        }
        BitSet everywhere = new BitSet();
        everywhere.set(0, sites.size());
        List<Cell> scene = new ArrayList<>(cellsPassed(level, ""));
        List<Cell> reach = sites.reachBeforeLocks(scene);
        verdict.unreachable().stream().map(Unreachable::at).forEach(scene::add);
        return new Trouble(List.of(), reach.isEmpty() ? scene : reach, everywhere);
    }

    private Answer solve(Spawns<L> level) {
        return level.solve(game.solvers().get(0), budget.share(statesEach));
    }

    private Set<Cell> route(Spawns<L> level, Answer answer) {
        return answer instanceof Answer.Win win ? new HashSet<>(cellsPassed(level, win.moves())) : Set.of();
    }

    private List<Cell> cellsPassed(Spawns<L> level, String moves) {
        Spawns.Opening<L> opening = level.open(moves);
        Play play = game.play(opening.level());
        List<Cell> cells = new ArrayList<>();
        for (int player = 0; player < play.players(); player++) {
            cells.add(play.position(player));
        }
        Replay.of(play, opening.moves(), move -> {
            play.events().forEach(event -> cells.addAll(event.trail()));
            if (play.players() > 0) {
                cells.add(play.position(move.player()));
            }
        });
        return cells;
    }
}
