package dev.gridsolve.cli.path;

import dev.gridsolve.cli.batch.JobRunner;
import dev.gridsolve.cli.command.Flags;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.path.Corners;
import dev.gridsolve.path.Moves;
import dev.gridsolve.path.PathMethod;
import java.time.Duration;
import java.util.List;

/** What was asked, with every flag checked. */
record PathRequest(String map, Options flags, Duration timeLimit) {
    private static final Option<Cell> FROM = Option.cell("from", "the start, unless it is drawn as @ or S");
    private static final Option<Cell> TO = Option.cell("to", "the goal, unless it is drawn as *, E or G");
    static final Option<String> SCEN =
            Option.of("scen", "FILE", "answer every query of a Moving AI scenario", name -> name);
    private static final Option<Moves> MOVES =
            Option.of("moves", "4|8", "the directions to step in (default: 8)", PathRequest::moves);
    private static final Option<Corners> CORNERS = Option.choice(
                    "corners", "whether a diagonal may pass no wall, one or two", Corners.class)
            .orElse(Corners.NEVER);
    private static final Option<Integer> UNIT = Option.integer(
                    "unit", "move a square of this side, placed by its top left cell", 1, 64)
            .orElse(1);
    private static final Option<Boolean> NEAREST =
            Option.flag("nearest", "if the goal cannot be reached, go as near to it as possible", false);
    private static final Option<PathMethod> ALGORITHM = Option.choice(
                    Flags.ALGORITHM.name(), "the algorithm to use", PathMethod.class)
            .orElse(PathMethod.AUTO);
    private static final Option<Integer> REPEAT = Option.integer(
                    "repeat", "do it all this many times, and report the fastest", 1, 1_000_000)
            .orElse(1);

    static final List<Option<?>> FLAGS = Flags.concat(
            List.of(FROM, TO, SCEN, MOVES, CORNERS, UNIT, NEAREST, ALGORITHM, REPEAT, Notation.LEGEND),
            List.of(Flags.RENDER, Flags.JSON, Flags.TIME_LIMIT, Flags.THREADS));

    PathRequest {
        if (flags.has(SCEN) && (flags.has(FROM) || flags.has(TO))) {
            throw new UsageException("--scen brings its own queries, so it cannot go with --from or --to");
        }
        if (flags.has(SCEN) && (flags.has(Flags.RENDER) || flags.get(NEAREST))) {
            String single = flags.has(Flags.RENDER) ? "--render draws" : "--nearest is for";
            throw new UsageException(single + " a single path; give --from and --to in place of --scen");
        }
        if (map.equals("-") && flags.all(SCEN).contains("-")) {
            throw new UsageException("the map and the scenario cannot both come from standard input");
        }
    }

    StepRules rules() {
        return new StepRules(flags.find(MOVES).orElse(Moves.EIGHT), flags.get(CORNERS), flags.get(UNIT));
    }

    /** The single query, between the ends that are given or else drawn. */
    Query query(GridMap grid) {
        return new Query(grid.start(flags.find(FROM)), grid.goal(flags.find(TO)), flags.get(NEAREST));
    }

    Lap fastestLap(GridMap grid, List<Query> queries, JobRunner jobs) {
        return Lap.fastest(flags.get(REPEAT), grid, flags.get(ALGORITHM), queries, () -> jobs.limits(timeLimit));
    }

    private static Moves moves(String text) {
        return switch (text) {
            case "4" -> Moves.FOUR;
            case "8" -> Moves.EIGHT;
            default -> throw new IllegalArgumentException("4 or 8");
        };
    }
}
