package dev.gridsolve.cli.path;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Stops;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.cli.report.Table;
import dev.gridsolve.search.Stop;
import dev.gridsolve.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The answers to a scenario, beside the lengths that it lists. */
record ScenarioReport(GridMap map, Scenario scenario, Lap lap) implements Report {
    private static final int MAX_MISMATCHES_SHOWN = 5;

    @Override
    public Status status() {
        return lap.stop() == null ? Status.OPTIMAL : Status.UNKNOWN;
    }

    @Override
    public JsonLine json() {
        JsonLine json = new JsonLine()
                .put("game", PathCommand.NAME)
                .put("level", map.name())
                .put("status", status().toString())
                .put("queries", scenario.entries().size());
        Stop stop = lap.stop();
        if (stop != null) {
            json.put("reason", Stops.reason(stop));
        }
        return json.put("costs", lap.costs())
                .put("mismatches", mismatches().size())
                .put("algorithm", lap.algorithm())
                .put("expanded", lap.expanded())
                .put("prepareMillis", lap.preparing())
                .put("queryMillis", lap.querying());
    }

    @Override
    public String line() {
        return map.name() + ": " + summary();
    }

    @Override
    public String page(boolean colour) {
        int answered = lap.costs().size();
        List<Integer> mismatches = mismatches();
        Table facts = new Table("ll").row("Result", summary());
        if (answered > 0) {
            facts.row(
                    "Lengths",
                    mismatches.isEmpty() ? "all as listed" : Words.number(mismatches.size()) + " not as listed");
        }
        mismatches.stream().limit(MAX_MISMATCHES_SHOWN).forEach(query -> facts.row("", describe(query)));
        facts.row("Search", lap.summary()).row("Prepare", Words.time(lap.preparing()));
        if (answered > 0) {
            String each = Words.decimal(lap.querying().toNanos() / 1e3 / answered);
            facts.row("Queries", Words.time(lap.querying()) + ", " + each + " µs each");
        }
        return Terminal.printable(map.name()) + "\n\n" + facts;
    }

    private String summary() {
        long pathless = lap.costs().stream().filter(Objects::isNull).count();
        Stop stop = lap.stop();
        if (stop != null) {
            return status() + ": " + Stops.describe(stop) + " after "
                    + Words.number(lap.costs().size()) + " of "
                    + Words.number(scenario.entries().size()) + " queries";
        }
        return status() + ": " + Words.count(lap.costs().size() - pathless, "path")
                + (pathless == 0 ? "" : ", and none for " + Words.number(pathless) + " more");
    }

    /** The queries whose costs are not as listed. */
    List<Integer> mismatches() {
        return IntStream.range(0, lap.costs().size())
                .filter(query ->
                        !scenario.entries().get(query).matches(lap.costs().get(query)))
                .boxed()
                .toList();
    }

    private String describe(int query) {
        Scenario.Entry entry = scenario.entries().get(query);
        Double cost = lap.costs().get(query);
        return "line " + entry.line() + " lists " + RouteReport.rounded(entry.length()) + ", but "
                + (cost == null ? "there is no path" : "the shortest path costs " + RouteReport.rounded(cost));
    }
}
