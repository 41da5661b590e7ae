package dev.gridsolve.snowbros.check;

import dev.gridsolve.rules.RulesChecker;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.Watchdog;
import dev.gridsolve.snowbros.reach.Conflict;
import dev.gridsolve.snowbros.reach.OutOfReach;
import dev.gridsolve.snowbros.reach.Winnability;
import dev.gridsolve.snowbros.rules.SnowBrosRules;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Checks a level on its regions: first by {@link Recovery}, then by a search through {@link Mistakes}. Only what those
 * cannot decide, which takes several players, is explored move by move.
 */
public final class Inspector {
    /** The positions looked at in order of distance, for a shortest witness, before any witness will do. */
    private static final int PATIENCE = 1500;

    private final Stage stage;
    private final Supplier<Play> newPlay;
    private final Budget budget;
    private List<Unreachable> unreachable = List.of();

    private Inspector(Stage stage, Supplier<Play> newPlay, Budget budget) {
        this.stage = stage;
        this.newPlay = newPlay;
        this.budget = budget;
    }

    /**
     * Gives the verdict on a level.
     *
     * @param newPlay starts a game on it, to try a witness in
     */
    public static Verdict check(Stage stage, Supplier<Play> newPlay, Budget budget) {
        Inspector inspector = new Inspector(stage, newPlay, budget);
        try {
            return inspector.onRegions().orElseGet(inspector::moveByMove);
        } catch (Watchdog.Expired e) {
            return new Verdict.Unknown(e.reason(), inspector.unreachable);
        } catch (OutOfMemoryError e) {
            return new Verdict.Unknown(Stop.MEMORY, inspector.unreachable);
        }
    }

    private Optional<Verdict> onRegions() {
        Model model = new Model(stage, new Watchdog(budget));
        unreachable = OutOfReach.in(model);
        if (newPlay.get().won() || Recovery.isAlwaysPossible(model)) {
            return Optional.of(new Verdict.Sound(unreachable));
        }
        Winnability winnability = new Winnability(model, model.targets());
        if (winnability.from(model.startPoses(), model.allPieces()) instanceof Winnability.Lost lost) {
            return lost.proven()
                    ? Optional.of(new Verdict.Unsolvable(OutOfReach.cause(model, unreachable), unreachable))
                    : Optional.empty();
        }

        return searchForMistakes(model, winnability);
    }

    /** A witness that fails, since it took a coin that was thought to stay, has that coin watched in the next search. */
    private Optional<Verdict> searchForMistakes(Model model, Winnability winnability) {
        BitSet tools = tools(model);
        BitSet watchedCoins = new BitSet();
        for (boolean hasty = false; ; ) {
            Mistakes mistakes = new Mistakes(model, winnability, tools, watchedCoins, hasty);
            Outcome<PackedPath> outcome = Search.A_STAR.run(mistakes, hasty ? budget : budget.share(PATIENCE));
            if (outcome instanceof Outcome.Stopped<PackedPath> stopped) {
                if (hasty) {
                    return Optional.of(new Verdict.Unknown(stopped.reason(), unreachable));
                }
                hasty = true;
            } else if (outcome instanceof Outcome.Found<PackedPath> found) {
                Mistakes.Position end =
                        mistakes.position(found.path().state(found.path().length()));
                Script witness = mistakes.script(found.path());
                Conflict conflict =
                        Conflict.in(model, end.poseArray(), end.left()).orElseThrow();
                BitSet taken = (BitSet) end.left().clone();
                taken.andNot(witness.left());
                if (taken.intersects(conflict.targets())) {
                    taken.and(conflict.targets());
                } else if (!winsOnTheWay(witness.text())) {
                    return Optional.of(new Verdict.SoftLock(
                            witness.text(),
                            Story.of(model, witness, conflict),
                            Story.stranded(model, witness),
                            unreachable));
                } else if (taken.isEmpty()) {
                    return Optional.empty();
                }
                watchedCoins.set(taken.nextSetBit(0));
            } else {
                return model.walksAreIndependent() ? Optional.of(new Verdict.Sound(unreachable)) : Optional.empty();
            }
        }
    }

    /** Snowballs, enemies that can sweep a target that is not always at hand, and whatever can remove those. */
    private static BitSet tools(Model model) {
        BitSet hard = model.targets();
        for (int player = 0; player < model.players && model.snowballs == 0 && model.hasSweeps(); player++) {
            Footholds footholds = new Footholds(model, player);
            hard.andNot(footholds.atHandInEach(footholds.all()));
        }
        BitSet weapons = new BitSet();
        weapons.set(0, model.snowballs);
        for (Action action : model.actions) {
            if (action.hits(hard) > (hard.get(action.piece) ? 1 : 0)) {
                weapons.set(action.piece);
            }
        }
        return model.withInfluences(weapons, model.allPieces());
    }

    private boolean winsOnTheWay(String moves) {
        Play play = newPlay.get();
        boolean[] won = {false};
        Replay.of(play, moves, move -> won[0] |= play.won());
        return won[0];
    }

    private Verdict moveByMove() {
        Verdict verdict = RulesChecker.check(SnowBrosRules.of(stage), budget);
        if (verdict instanceof Verdict.SoftLock lock) {
            return new Verdict.SoftLock(lock.stuckMoves(), lock.story(), lock.stranded(), unreachable);
        }
        if (verdict instanceof Verdict.Unsolvable unsolvable) {
            return new Verdict.Unsolvable(unsolvable.reason(), unreachable);
        }
        return verdict instanceof Verdict.Unknown unknown
                ? new Verdict.Unknown(unknown.reason(), unreachable)
                : new Verdict.Sound(unreachable);
    }
}
