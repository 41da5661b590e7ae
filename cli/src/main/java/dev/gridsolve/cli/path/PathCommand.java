package dev.gridsolve.cli.path;

import dev.gridsolve.cli.batch.JobRunner;
import dev.gridsolve.cli.command.Arguments;
import dev.gridsolve.cli.command.Command;
import dev.gridsolve.cli.command.Flags;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Pictures;
import dev.gridsolve.cli.report.Failure;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Finds shortest paths on a map: one between two cells, or all those of a scenario. */
public record PathCommand(
        Terminal terminal, Provider<LevelSources> sources, Provider<JobRunner> jobs, Provider<Pictures> pictures)
        implements Provider<Command> {
    static final String NAME = "path";

    @Inject
    public PathCommand {}

    @Override
    public Command get() {
        var map = new Command.Parameter("MAP", "1", "a Moving AI .map, a grid of # and ., or - for standard input");
        return new Command(
                "Finds shortest paths on a Moving AI map or a plain grid.",
                Optional.of(map),
                PathRequest.FLAGS,
                this::run);
    }

    private int run(Arguments arguments) {
        PathRequest request =
                new PathRequest(arguments.files().get(0), arguments.options(PathRequest.FLAGS), arguments.timeLimit());
        Optional<Pictures.Target> render =
                arguments.find(Flags.RENDER).map(file -> pictures.get().to(file, List.of(request.map())));
        List<Report> reports = new ArrayList<>();
        jobs.get().run(List.of(request).iterator(), 1, this::answer, reports::add);
        if (reports.isEmpty()) {
            return Status.UNKNOWN.exitCode();
        }
        Report report = reports.get(0);
        if (arguments.json()) {
            terminal.out().print(report.json());
        } else if (report instanceof Failure) {
            terminal.complain(report.line());
        } else {
            terminal.out().print(report.page(terminal.colour()));
        }
        terminal.flush();
        render.ifPresent(report::draw);
        boolean mismatched = report instanceof ScenarioReport answers
                && !answers.mismatches().isEmpty();
        return (mismatched ? Status.ILLEGAL : report.status()).exitCode();
    }

    private Report answer(PathRequest request) {
        String reading = request.map();
        try {
            GridMap map = GridMap.read(onlyMap(request.map()), request.flags().given(Notation.LEGEND), request.rules());
            if (!request.flags().has(PathRequest.SCEN)) {
                Query query = request.query(map);
                return new RouteReport(map, query, request.fastestLap(map, List.of(query), jobs.get()));
            }
            reading = request.flags().get(PathRequest.SCEN);
            Scenario scenario = Scenario.parse(sources.get().text(reading), map);
            return new ScenarioReport(map, scenario, request.fastestLap(map, scenario.queries(), jobs.get()));
        } catch (LevelException | OutOfMemoryError e) {
            return new Failure(NAME, reading, "status", e);
        }
    }

    private LevelSource onlyMap(String name) {
        Iterator<LevelSource> maps = sources.get().open(List.of(name));
        LevelSource first = maps.hasNext() ? maps.next() : null;
        if (first == null || maps.hasNext()) {
            throw new LevelException(
                    "this holds " + (first == null ? "no map" : "several maps") + "; give exactly one");
        }
        return first;
    }
}
