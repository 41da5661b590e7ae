package dev.gridsolve.cli.path;

import dev.gridsolve.cli.command.Arguments;
import dev.gridsolve.cli.command.Flags;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Setting;
import dev.gridsolve.path.Corners;
import dev.gridsolve.path.Moves;
import dev.gridsolve.path.PathMethod;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What was asked, with every flag checked. */
record PathRequest(
        String map,
        Optional<Cell> from,
        Optional<Cell> to,
        Optional<String> scenario,
        List<Setting> legend,
        StepRules rules,
        boolean nearest,
        PathMethod method,
        int laps,
        Duration timeLimit,
        Optional<Path> render) {
    private static final Option<Cell> FROM = Option.cell("from", "the start, unless it is drawn as @ or S");
    private static final Option<Cell> TO = Option.cell("to", "the goal, unless it is drawn as *, E or G");
    private static final Option<String> SCEN =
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

    PathRequest {
        if (scenario.isPresent() && (from.isPresent() || to.isPresent())) {
            throw new UsageException("--scen brings its own queries, so it cannot go with --from or --to");
        }
        if (scenario.isPresent() && render.isPresent()) {
            throw new UsageException("--render draws a single path; give --from and --to in place of --scen");
        }
        if (scenario.isPresent() && nearest) {
            throw new UsageException("--nearest is for a single path; give --from and --to in place of --scen");
        }
        if (map.equals("-") && scenario.equals(Optional.of("-"))) {
            throw new UsageException("the map and the scenario cannot both come from standard input");
        }
    }

    static List<Option<?>> flags() {
        return Flags.concat(
                List.of(FROM, TO, SCEN, MOVES, CORNERS, UNIT, NEAREST, ALGORITHM, REPEAT, Notation.LEGEND),
                List.of(Flags.RENDER, Flags.JSON, Flags.TIME_LIMIT, Flags.THREADS));
    }

    static PathRequest of(Arguments arguments) {
        return new PathRequest(
                arguments.files().get(0),
                arguments.find(FROM),
                arguments.find(TO),
                arguments.find(SCEN),
                arguments.options(List.of(Notation.LEGEND)).settings(),
                new StepRules(arguments.find(MOVES).orElse(Moves.EIGHT), arguments.get(CORNERS), arguments.get(UNIT)),
                arguments.get(NEAREST),
                arguments.get(ALGORITHM),
                arguments.get(REPEAT),
                arguments.timeLimit(),
                arguments.find(Flags.RENDER));
    }

    private static Moves moves(String text) {
        return switch (text) {
            case "4" -> Moves.FOUR;
            case "8" -> Moves.EIGHT;
            default -> throw new IllegalArgumentException("4 or 8");
        };
    }
}
