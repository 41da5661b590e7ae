package dev.gridsolve.cli.command;

import dev.gridsolve.cli.batch.JobRunner;
import dev.gridsolve.cli.report.Comparison;
import dev.gridsolve.cli.report.Contender;
import dev.gridsolve.cli.report.Failure;
import dev.gridsolve.cli.report.Puzzle;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.report.Solution;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Options;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Runs algorithms on a level one at a time, so that none is timed against another's load. */
record Contest<L>(List<Solver<L>> solvers, JobRunner jobs, int threads) implements LevelTask.Work<L> {
    private static final int DEFAULT_TOURNAMENT_GAMES = 20;
    /** A run shorter than this is mostly class loading the first time, so it is made twice. */
    private static final Duration COLD_RUN = Duration.ofMillis(300);

    static <L> Contest<L> of(Game<L> game, Arguments arguments, JobRunner jobs) {
        List<Solver<L>> chosen = new ArrayList<>();
        for (String names : arguments.options(List.of(Flags.ALGORITHM)).all(Flags.ALGORITHM)) {
            Stream.of(names.split(",", -1)).forEach(name -> chosen.add(Algorithms.named(game, name.strip())));
        }
        return new Contest<>(chosen.isEmpty() ? game.solvers() : chosen, jobs, arguments.threads());
    }

    @Override
    public Report on(Puzzle<L> puzzle, Options options, Budget unused) {
        Blueprint level = puzzle.blueprint();
        boolean isTournament = puzzle.seed().isPresent();
        List<Contender> contenders = new ArrayList<>();
        for (Solver<L> solver : solvers) {
            Contender contender = new Contender(solver.name(), isTournament);
            Iterator<Blueprint> rounds = isTournament
                    ? Request.seeds(level, level.options().find(Notation.GAMES).orElse(DEFAULT_TOURNAMENT_GAMES))
                    : List.of(level).iterator();
            jobs.runWithinJob(
                    rounds,
                    threads,
                    round -> {
                        Report first = play(puzzle, round, solver, options);
                        boolean wasCold = first instanceof Solution<?> solution
                                && solution.time().compareTo(COLD_RUN) < 0;
                        return wasCold && !isTournament ? play(puzzle, round, solver, options) : first;
                    },
                    contender::add);
            contenders.add(contender);
        }
        return new Comparison(puzzle, contenders);
    }

    private Report play(Puzzle<L> puzzle, Blueprint round, Solver<L> solver, Options options) {
        return Failure.guard(puzzle.game().id(), puzzle.name(), Verb.COMPARE.statusKey(), () -> {
            Budget budget = jobs.limits(Arguments.timeLimit(options)).start();
            return Solution.find(Puzzle.of(puzzle.name(), puzzle.game(), round, List.of()), solver, budget);
        });
    }
}
