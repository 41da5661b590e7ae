package dev.gridsolve.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.cli.batch.JobRunner;
import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.OutputFiles;
import dev.gridsolve.cli.io.Stops;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Generator;
import dev.gridsolve.text.Values;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import picocli.CommandLine.Model.CommandSpec;

/** Writes new levels. */
final class GenerateCommand implements GameCommand {
    private static final Option<Long> SEED = Option.of("seed", "N", "equal seeds give equal levels", Values::seed)
            .orElse(0L);
    private static final Option<Integer> COUNT =
            Option.integer("count", "make this many, from the seed up, as .jsonl", 1, Integer.MAX_VALUE);
    private static final Option<Path> OUT =
            Option.of("out", "FILE", "write to this file, whole or not at all", Flags::path);

    private final Terminal terminal;
    private final JobRunner jobs;

    @Inject
    GenerateCommand(Terminal terminal, JobRunner jobs) {
        this.terminal = terminal;
        this.jobs = jobs;
    }

    @Override
    public String summary() {
        return "Makes a new level, proven solvable.";
    }

    @Override
    public boolean supports(Game<?> game) {
        return game.generator().isPresent();
    }

    @Override
    public void declare(CommandSpec spec, Game<?> game) {
        Flags.declare(spec, List.of(SEED, COUNT, OUT, Flags.JSON, Flags.TIME_LIMIT, Flags.THREADS));
        Flags.declare(spec, game.generator().orElseThrow().options());
    }

    @Override
    public <L> int run(Game<L> game, Arguments arguments) {
        Optional<Path> file = arguments.find(OUT);
        try {
            if (file.isEmpty()) {
                generate(game, arguments, terminal.out());
            } else {
                OutputFiles.write(file.get(), out -> {
                    Writer writer = new OutputStreamWriter(out, UTF_8);
                    generate(game, arguments, writer);
                    writer.flush();
                });
            }
            return 0;
        } catch (Unfinished unfinished) {
            terminal.complain("gridsolve: " + unfinished.getMessage()
                    + file.map(name -> "; " + name + " was not written").orElse(""));
            return Status.UNKNOWN.exitCode();
        }
    }

    private void generate(Game<?> game, Arguments arguments, Writer out) {
        Generator generator = game.generator().orElseThrow();
        Options options = arguments.options(generator.options());
        Duration timeLimit = arguments.timeLimit();
        long firstSeed = arguments.get(SEED);
        boolean jsonLines = arguments.json()
                || arguments.find(COUNT).isPresent()
                || arguments
                        .find(OUT)
                        .filter(file -> file.toString().endsWith(".jsonl"))
                        .isPresent();
        Iterator<Long> seeds = LongStream.range(0, arguments.find(COUNT).orElse(1))
                .map(offset -> firstSeed + offset)
                .iterator();
        Function<Long, Runnable> work = seed -> {
            Budget budget = jobs.limits(timeLimit).start();
            Optional<String> text = generator
                    .generate(seed, options, budget)
                    .map(level -> jsonLines
                            ? new JsonLine()
                                    .put("id", game.id() + "-" + seed)
                                    .put("level", level)
                                    .toString()
                            : level);
            // A failure waits for its turn, so that the levels before it are kept.
            return () -> write(
                    out,
                    text.orElseThrow(
                            () -> new Unfinished("no level for seed " + seed + ": " + Stops.describe(budget.stop()))));
        };
        if (!jobs.run(seeds, arguments.threads(), work, Runnable::run)) {
            throw new Unfinished("interrupted");
        }
    }

    private static void write(Writer out, String text) {
        try {
            out.write(text);
        } catch (IOException e) {
            throw new UsageException("cannot write the levels", e);
        }
    }

    /** Not every level was made. */
    private static final class Unfinished extends RuntimeException {
        Unfinished(String message) {
            super(message);
        }
    }
}
