package dev.gridsolve.snowbros.check;

import dev.gridsolve.rules.RulesChecker;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Position;
import dev.gridsolve.snowbros.model.Script;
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
 * Checks a level on its regions: first by {@link Recovery}, then by a search through {@link SoftLockSpace}. It is
 * explored move by move only if that finds a witness in which several players happen to pass their exits at the same
 * tick.
 */
public final class SnowBrosChecker {
    // How many poses, and so how many positions, are looked at for a shortest witness before any witness will do.
    private static final int POSES_OF_PATIENCE = 1_000_000;
    private static final int MIN_PATIENCE = 8;
    private static final int MAX_PATIENCE = 2000;

    private final Stage stage;
    private final Supplier<Play> newPlay;
    private final Budget budget;
    private List<Unreachable> unreachable = List.of();

    private SnowBrosChecker(Stage stage, Supplier<Play> newPlay, Budget budget) {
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
        SnowBrosChecker inspector = new SnowBrosChecker(stage, newPlay, budget);
        try {
            return inspector.onRegions().orElseGet(() -> moveByMove(stage, inspector.unreachable, budget));
        } catch (Budget.Spent e) {
            return new Verdict.Unknown(e.reason(), inspector.unreachable);
        } catch (OutOfMemoryError e) {
            return new Verdict.Unknown(Stop.MEMORY, inspector.unreachable);
        }
    }

    private Optional<Verdict> onRegions() {
        Model model = new Model(stage, budget);
        unreachable = OutOfReach.in(model);
        if (newPlay.get().won() || Recovery.isAlwaysPossible(model)) {
            return Optional.of(new Verdict.Sound(unreachable));
        }
        Winnability winnability = new Winnability(model, model.targets());
        if (winnability.isLost(model.start())) {
            return Optional.of(new Verdict.Unsolvable(OutOfReach.cause(model, () -> unreachable), unreachable));
        }
        return searchForMistakes(model, winnability);
    }

    private Optional<Verdict> searchForMistakes(Model model, Winnability winnability) {
        Hazards hazards = new Hazards(model);
        BitSet watchedCoins = new BitSet();
        // Each kick of a snowball takes more floods, to see where the other players might be.
        long floodsPerPosition = 1 + (model.players - 1L) * model.snowballs;
        int patience = (int) Math.max(
                MIN_PATIENCE, Math.min(MAX_PATIENCE, POSES_OF_PATIENCE / floodsPerPosition / (model.extent + 1)));
        for (boolean greedy = false; ; ) {
            SoftLockSpace space = new SoftLockSpace(model, winnability, hazards, watchedCoins, greedy);

            Outcome<PackedPath> outcome = Search.A_STAR.run(space, greedy ? budget : budget.share(patience));
            if (outcome instanceof Outcome.Exhausted<PackedPath>) {
                return Optional.of(new Verdict.Sound(unreachable));
            }
            if (outcome instanceof Outcome.Stopped<PackedPath> stopped && greedy) {
                return Optional.of(new Verdict.Unknown(stopped.reason(), unreachable));
            }
            if (outcome instanceof Outcome.Found<PackedPath> found) {
                int watched = watchedCoins.cardinality();
                Optional<Verdict> softLock = confirm(model, space, found.path(), watchedCoins);
                if (softLock.isPresent() || watchedCoins.cardinality() == watched) {
                    return softLock;
                }
            } else {
                greedy = true;
            }
        }
    }

    /** A witness may fail by taking a coin that was thought to stay. That coin is then watched. */
    private Optional<Verdict> confirm(Model model, SoftLockSpace space, PackedPath path, BitSet watchedCoins) {
        Position end = space.position(path.state(path.length()));
        Script witness = space.script(path);
        Conflict conflict = new Conflict(model, end);
        BitSet taken = (BitSet) end.left().clone();
        taken.andNot(witness.left());
        if (taken.intersects(conflict.targets())) {
            taken.and(conflict.targets());
        } else if (!winsOnTheWay(newPlay.get(), witness.text())) {
            return Optional.of(WitnessStory.of(model, witness, conflict, unreachable));
        }
        taken.stream().findFirst().ifPresent(watchedCoins::set);
        return Optional.empty();
    }

    public static boolean winsOnTheWay(Play play, String moves) {
        boolean[] won = {false};
        Replay.of(play, moves, move -> won[0] |= play.won());
        return won[0];
    }

    /** Explores the rules themselves. */
    public static Verdict moveByMove(Stage stage, List<Unreachable> unreachable, Budget budget) {
        Verdict verdict = RulesChecker.check(new SnowBrosRules(stage), budget);
        if (verdict instanceof Verdict.SoftLock lock) {
            return new Verdict.SoftLock(lock.stuckMoves(), lock.story(), lock.stranded(), unreachable);
        }

        return verdict instanceof Verdict.Unknown unknown
                ? new Verdict.Unknown(unknown.reason(), unreachable)
                : new Verdict.Sound(unreachable);
    }
}
