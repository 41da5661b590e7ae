package dev.gridsolve.snowbros.check;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.RulesChecker;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.logic.LogicChecker;
import dev.gridsolve.snowbros.model.Configuration;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.reach.Conflict;
import dev.gridsolve.snowbros.reach.OutOfReach;
import dev.gridsolve.snowbros.reach.Winnability;
import dev.gridsolve.snowbros.rules.SnowBrosRules;
import dev.gridsolve.snowbros.rules.StuckPlay;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Checks a level with logic by its task, and any other on its regions: by {@link Recovery}, or else by a search through
 * {@link SoftLockSpace}. The task would do for those too, but among 60 enemies it takes seconds to find a wasted kick
 * that this finds in milliseconds. Where a witness of either turns out to be none, the rules are explored move by move.
 */
public final class SnowBrosChecker {
    // How many poses, and so how many positions, are looked at for a shortest witness before any witness will do.
    private static final int POSES_OF_PATIENCE = 1_000_000;
    private static final int MIN_PATIENCE = 8;
    private static final int MAX_PATIENCE = 2000;

    private static final int MAX_STRANDED_CELLS = 4096;

    private final Stage stage;

    private final Budget budget;
    private List<Unreachable> unreachable = List.of();

    SnowBrosChecker(Stage stage, Budget budget) {
        this.stage = stage;

        this.budget = budget;
    }

    public static Verdict check(Stage stage, Budget budget) {
        SnowBrosChecker checker = new SnowBrosChecker(stage, budget);
        try {
            return (stage.hasLogic() ? checker.byTask() : checker.onRegions()).orElseGet(checker::moveByMove);
        } catch (Budget.Spent e) {
            return new Verdict.Unknown(e.reason(), checker.unreachable);
        } catch (OutOfMemoryError e) {
            return new Verdict.Unknown(Stop.MEMORY, checker.unreachable);
        }
    }

    private Optional<Verdict> byTask() {
        return LogicChecker.soundWithoutChains(stage, budget).or(() -> {
            LogicChecker checker = new LogicChecker(stage, budget);
            unreachable = checker.unreachable;
            return checker.verdict();
        });
    }

    private Optional<Verdict> onRegions() {
        Model model = new Model(stage, budget);
        unreachable = OutOfReach.in(model);
        if (isWonAtTheStart(new SnowBrosRules(stage)) || Recovery.isAlwaysPossible(model)) {
            return Optional.of(new Verdict.Sound(unreachable));
        }
        Winnability winnability = new Winnability(model, model.targets());
        return winnability.isLost(model.start())
                ? Optional.of(new Verdict.Unsolvable(
                        OutOfReach.causeIfTime(() -> OutOfReach.cause(model, unreachable)), unreachable))
                : searchForMistakes(model, winnability);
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
            if (outcome instanceof Outcome.Found<PackedPath> found) {
                int watched = watchedCoins.cardinality();
                Optional<Verdict> softLock = confirm(model, space, found.path(), watchedCoins);
                if (softLock.isPresent() || watchedCoins.cardinality() == watched) {
                    return softLock;
                }
            } else if (!(outcome instanceof Outcome.Stopped<PackedPath> stopped)) {
                return Optional.of(new Verdict.Sound(unreachable));
            } else if (greedy) {
                throw new Budget.Spent(stopped.reason());
            } else {
                greedy = true;
            }
        }
    }

    /** A witness may fail by taking a coin that was thought to stay. That coin is then watched. */
    private Optional<Verdict> confirm(Model model, SoftLockSpace space, PackedPath path, BitSet watchedCoins) {
        Configuration end = space.position(path.state(path.length()));
        Script witness = space.script(path);
        StuckPlay play = new StuckPlay(stage, witness.text());
        Conflict conflict = new Conflict(model, end);
        BitSet taken = (BitSet) end.left().clone();
        taken.andNot(witness.left());
        if (taken.intersects(conflict.targets())) {
            taken.and(conflict.targets());
        } else if (!play.winsOnTheWay()) {
            return Optional.of(play.verdict(conflict.describe(), stranded(model, end), unreachable));
        }
        taken.stream().findFirst().ifPresent(watchedCoins::set);
        return Optional.empty();
    }

    /** Where the players can still stand, the nearest first. */
    private static List<Cell> stranded(Model model, Configuration end) {
        int[] poses = model.worlds.of(end.left()).flood().fill(end.poses()).poses(PoseGraph.FOOTING);
        return Arrays.stream(poses)
                .limit(MAX_STRANDED_CELLS)
                .mapToObj(model.graph::cell)
                .toList();
    }

    private static <S> boolean isWonAtTheStart(Rules<S> rules) {
        return rules.won(rules.start());
    }

    Verdict moveByMove() {
        return RulesChecker.check(new SnowBrosRules(stage), budget).withUnreachable(unreachable);
    }
}
