package dev.gridsolve.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.project.Standard;
import dev.gridsolve.cli.report.Inspection;
import dev.gridsolve.cli.report.Solution;
import dev.gridsolve.cli.report.Transcript;
import dev.gridsolve.cli.report.Verification;
import dev.gridsolve.level.Option;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Game;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** The commands of a game. Most are one task, done on each level. */
record GameCommands(Terminal terminal, LevelRunner runner, PlayCommands playing) {
    private static final Option<String> MOVES =
            Option.of("moves", "MOVES", "the moves, or - to read them from standard input", moves -> moves);
    private static final Option<Boolean> CONTINUOUS =
            Option.flag("continuous", "check again whatever is saved, until Ctrl-C", false);

    @Inject
    GameCommands {}

    /** Empty if the game lacks what the command needs. */
    <L> Optional<Command> of(Game<L> game, Verb verb) {
        return switch (verb) {
            case SOLVE ->
                onLevels(
                        game,
                        "Finds the best moves for each level.",
                        arguments -> solve(game, arguments),
                        Flags.algorithm(game, "the first is the default"),
                        Flags.RENDER,
                        Flags.REPORT,
                        Flags.WATCH);
            case VERIFY ->
                onLevels(
                        game,
                        "Replays moves: their cost, or the first illegal one and why.",
                        arguments -> verify(game, arguments),
                        MOVES,
                        Flags.RENDER);
            case CHECK ->
                game.checker()
                        .flatMap(checker -> onLevels(
                                game,
                                "Proves that each level can be won and cannot strand the player.",
                                arguments -> check(game, checker, arguments),
                                Flags.SUGGEST,
                                Flags.RENDER,
                                Flags.REPORT,
                                Standard.FAIL_ON,
                                CONTINUOUS));
            case COMPARE ->
                onLevels(
                        game,
                        "Runs the game's algorithms side by side.",
                        arguments -> runner.run(
                                new LevelTask<>(game, verb, Contest.of(game, arguments, runner.jobs())), arguments),
                        Flags.algorithm(game, "only these, apart by commas"),
                        Flags.RENDER);
            case SHOW ->
                onLevels(
                        game,
                        "Prints each level as it was understood, in canonical text.",
                        arguments -> runner.run(
                                new LevelTask<>(game, verb, (puzzle, options, budget) -> new Transcript(puzzle)),
                                arguments));
            case GENERATE ->
                game.generator()
                        .map(generator -> new GenerateCommand(terminal, runner.jobs(), game.id(), generator).get());
            case PLAY -> Optional.of(playing.inTerminal(game));
            case VIEW -> Optional.of(playing.inWindow(game));
        };
    }

    private static Optional<Command> onLevels(
            Game<?> game, String summary, ToIntFunction<Arguments> action, Option<?>... own) {
        String arity = game.notation().isGridOptional() ? "0..*" : "1..*";
        var files = new Command.Parameter(
                "FILE", arity, "a level, a folder of levels, a .jsonl file, or - for standard input");
        return Optional.of(new Command(summary, Optional.of(files), Flags.onLevels(game, own), action));
    }

    private <L> int solve(Game<L> game, Arguments arguments) {
        // A misspelt flag is told of once, and not for each level.
        arguments.find(Flags.ALGORITHM).ifPresent(name -> Algorithms.named(game, name));
        LevelTask.Work<L> work =
                (puzzle, options, budget) -> Solution.find(puzzle, Algorithms.chosen(game, options), budget);
        return runner.run(new LevelTask<>(game, Verb.SOLVE, work), arguments);
    }

    private <L> int check(Game<L> game, Checker<L> checker, Arguments arguments) {
        LevelTask<L> task = new LevelTask<>(game, Verb.CHECK, (puzzle, options, budget) -> {
            Inspection<L> inspection = Inspection.of(puzzle, checker, budget);
            return options.get(Flags.SUGGEST) ? inspection.withFixes(budget) : inspection;
        });
        return arguments.get(CONTINUOUS) ? new Continuous(runner, task, arguments).run() : runner.run(task, arguments);
    }

    private <L> int verify(Game<L> game, Arguments arguments) {
        String moves = moves(arguments);
        LevelTask.Work<L> work = (puzzle, options, budget) -> Verification.of(puzzle, moves);
        return runner.run(new LevelTask<>(game, Verb.VERIFY, work), arguments);
    }

    private String moves(Arguments arguments) {
        String given = arguments.find(MOVES).orElseThrow(() -> new UsageException("verify needs --moves"));
        if (!given.equals("-")) {
            return given;
        }
        if (arguments.files().contains("-")) {
            throw new UsageException("the level and the moves cannot both come from standard input");
        }
        try {
            return new String(terminal.in().readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UsageException("cannot read the moves", e);
        }
    }
}
