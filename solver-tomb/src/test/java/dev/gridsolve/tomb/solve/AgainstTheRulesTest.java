package dev.gridsolve.tomb.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Setting;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Search;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.task.check.TaskChecker;
import dev.gridsolve.task.reduce.Decoupling;
import dev.gridsolve.task.reduce.Reduction;
import dev.gridsolve.task.solve.Attempts;
import dev.gridsolve.task.solve.Sublimation;
import dev.gridsolve.task.solve.TourBound;
import dev.gridsolve.task.solve.WalkSpace;
import dev.gridsolve.tomb.RandomDungeons;
import dev.gridsolve.tomb.RandomTombs;
import dev.gridsolve.tomb.compile.Detail;
import dev.gridsolve.tomb.compile.TombTask;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.plugin.TombGame;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Holds every solver and the checker against the full state graph of the rules, on seeded random levels. */
class AgainstTheRulesTest {
    private static final TombGame GAME = new TombGame();
    private static final int MAX_STATES = Integer.getInteger("states", 4_000);
    private static final int SCALE = Integer.getInteger("scale", 1);
    private static final long FIRST_SEED = Long.getLong("seed", 0);

    @Test
    void plainMazes() {
        audit(700, seed -> Maze.read(seed % 10 == 0 ? RandomTombs.of(seed) : SmallTombs.level(seed)));
    }

    @Test
    void mechanicsWithGuardsFloorsAndSeveralExplorers() {
        audit(300, RandomDungeons::grid);
        audit(100, RandomDungeons::nearlyPlainGrid);
    }

    @Test
    void roomGraphs() {
        audit(400, RandomDungeons::rooms);
        audit(200, RandomDungeons::locked);
    }

    @Test
    void aPlateCountsOnceHoweverOftenItSaysSo() {
        Dungeon dungeon =
                Maze.read("tile: plate holds w holds w\ntile: gate needs 2 w\nlegend: o=block p=plate g=gate\n@op.g*");
        auditSolvers(dungeon, FullGraph.of(dungeon, false, MAX_STATES).orElseThrow());
    }

    @Test
    void worldsThatAreSplitIntoParts() {
        int factored = 0;
        int unfolded = 0;
        int decoupled = 0;
        for (long seed = FIRST_SEED; seed < FIRST_SEED + 150L * SCALE; seed++) {
            Dungeon world = switch ((int) (seed % 4)) {
                case 0 -> RandomDungeons.rooms(seed);
                case 1 -> RandomWorlds.scattered(seed);
                default -> RandomWorlds.of(seed);
            };
            Optional<FullGraph> truth = FullGraph.of(world, false, 2 * MAX_STATES);
            if (truth.isPresent()) {
                TombTask tomb = TombTask.of(world, Detail.SHAPE, Budget.unlimited());
                factored += auditReduced(tomb, TaskChecker::factor, truth.get()) ? 1 : 0;
                unfolded += auditReduced(tomb, TaskChecker::unfold, truth.get()) ? 1 : 0;
                auditSublimation(world, truth.get());
                decoupled += auditDecoupled(tomb, truth.get()) ? 1 : 0;
            }
        }
        assertThat(List.of(factored, unfolded, decoupled)).allMatch(count -> count > 40);
    }

    private static boolean auditReduced(TombTask tomb, Predicate<TaskChecker> reduction, FullGraph truth) {
        String text = tomb.dungeon().blueprint().text();
        TaskChecker checker = new TaskChecker(tomb.task(), Budget.unlimited());
        boolean reduced = reduction.test(checker);
        Optional<String> win = checker.win().map(walk -> tomb.moves(walk.get()));
        assertThat(win.isPresent()).as(text).isEqualTo(truth.best() != FullGraph.NO_WIN);
        if (win.isPresent()) {
            assertThat(Replay.of(GAME.play(tomb.dungeon()), win.get())).as(text).isInstanceOf(Replay.Won.class);
            assertThat(checker.softLock().map(tomb::moves).map(truth::strandedBy))
                    .as(text)
                    .isEqualTo(truth.canBeLost() ? Optional.of(true) : Optional.empty());
        }
        return reduced;
    }

    private static boolean auditDecoupled(TombTask tomb, FullGraph truth) {
        Budget budget = Budget.unlimited();
        Reduction parts = Decoupling.of(tomb.task(), budget);
        WalkSpace space = new WalkSpace(parts, TourBound.decoupled(parts, tomb.task(), budget));
        assertBest(
                tomb.dungeon(),
                "decoupled",
                Answer.of(Search.A_STAR.run(space).map(path -> tomb.moves(space.walk(path))), () -> ""),
                truth);
        return parts.task().counters().size() > tomb.task().counters().size();
    }

    /** With too little width it may stop short, but its bound must hold. With enough it must have a proof. */
    private static void auditSublimation(Dungeon dungeon, FullGraph truth) {
        Budget budget = Budget.unlimited();
        TombTask tomb = TombTask.of(dungeon, Detail.COSTS, budget);
        if (tomb.task().players() > 1
                || (dungeon instanceof Maze maze && !maze.guards().isEmpty())) {
            return;
        }
        Incumbent<String> best = new Incumbent<>();
        Sublimation solver =
                new Sublimation(Decoupling.of(tomb.task(), budget), new Attempts(best, tomb::moves, budget), budget);
        solver.run(40);
        solver.run(MAX_STATES * 4L);
        assertThat(best.isClosed()).as(dungeon.blueprint().text()).isTrue();
        Answer answer = best.solution()
                .map(moves -> (Answer) Answer.bounded(best.cost(), moves, best.bound()))
                .orElse(new Answer.Unsolvable(""));
        assertBest(dungeon, "sublimation", answer, truth);
    }

    private static void audit(int levels, LongFunction<Dungeon> random) {
        Set<Class<?>> verdicts = new HashSet<>();
        int audited = 0;
        for (long seed = FIRST_SEED; seed < FIRST_SEED + (long) levels * SCALE; seed++) {
            Dungeon dungeon = random.apply(seed);
            Optional<FullGraph> truth = FullGraph.of(dungeon, false, MAX_STATES);
            Optional<FullGraph> endless =
                    truth.flatMap(small -> FullGraph.of(new TombChecker().judged(dungeon), true, MAX_STATES));
            if (endless.isPresent()) {
                audited++;
                auditSolvers(dungeon, truth.get());
                auditSublimation(dungeon, truth.get());
                verdicts.add(auditCheck(dungeon, truth.get(), endless.get()).getClass());
            }
        }
        assertThat(audited).isGreaterThan(levels / 3);
        assertThat(verdicts).hasSize(3);
    }

    /** Only IDA* may give up, since it repeats itself without end on a level that cannot be won. */
    private static void auditSolvers(Dungeon dungeon, FullGraph truth) {
        boolean unitCosts = dungeon.behaviours().stream().allMatch(thing -> thing.cost() == 1 && !thing.moves());
        for (Solver<Dungeon> solver : GAME.solvers()) {
            boolean deepening = solver.name().equals("idastar");
            if (unitCosts || !solver.name().equals("bfs")) {
                Answer answer =
                        solver.solve(dungeon, (deepening ? Limits.NONE.withStates(5_000) : Limits.NONE).start());
                if (!(deepening && answer instanceof Answer.Unknown)) {
                    assertBest(dungeon, solver.name(), answer, truth);
                }
            }
        }
    }

    private static void assertBest(Dungeon dungeon, String method, Answer answer, FullGraph truth) {
        String about = method + " on\n" + dungeon.blueprint().text();
        assertThat(answer)
                .as(about)
                .isInstanceOf(truth.best() == FullGraph.NO_WIN ? Answer.Unsolvable.class : Answer.Optimal.class);
        if (answer instanceof Answer.Optimal win) {
            assertThat(win.cost()).as(about).isEqualTo(truth.best());
            assertThat(Replay.of(GAME.play(dungeon), win.moves())).as(about).isEqualTo(new Replay.Won(win.cost()));
        }
    }

    private static Verdict auditCheck(Dungeon level, FullGraph guarded, FullGraph endless) {
        Dungeon dungeon =
                level.goalIsAssumed() ? Dungeon.of(level.blueprint().with(new Setting("collect", "keys"))) : level;
        String text = dungeon.blueprint().text();
        Verdict verdict = new TombChecker().check(dungeon, Budget.unlimited());
        FullGraph truth = FullGraph.of(new TombChecker().judged(dungeon), false, MAX_STATES)
                .orElseThrow();
        assertThat(verdict)
                .as(text)
                .isInstanceOf(
                        guarded.best() == FullGraph.NO_WIN
                                ? Verdict.Unsolvable.class
                                : truth.canBeLost() ? Verdict.SoftLock.class : Verdict.Sound.class);
        if (verdict instanceof Verdict.SoftLock lock) {
            assertThat(truth.strandedBy(lock.stuckMoves()))
                    .as("%s%s", text, lock)
                    .isTrue();
        }
        List<Cell> listed = verdict.unreachable().stream().map(Unreachable::at).toList();
        assertThat(listed).as(text).noneMatch(truth.touched()::contains);
        if (dungeon.behaviours().stream().noneMatch(Behaviour::moves)) {
            TombTask tomb = TombTask.of(dungeon, Detail.SHAPE, Budget.unlimited());
            assertThat(tomb.prizes().stream()
                            .mapToObj(prize -> tomb.describe(prize).cell()))
                    .as(text)
                    .allMatch(prize -> endless.touched().contains(prize) || listed.contains(prize));
        }
        return verdict;
    }
}
