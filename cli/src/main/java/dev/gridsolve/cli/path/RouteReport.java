package dev.gridsolve.cli.path;

import static java.util.stream.Collectors.joining;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Stops;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.report.Page;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.path.GridPath;
import dev.gridsolve.search.Stop;
import dev.gridsolve.text.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/** The answer to a single query. */
record RouteReport(GridMap map, Query query, Lap lap) implements Report {
    private static final int MAX_WAYPOINTS_SHOWN = 60;
    private static final int DECIMALS = 3;

    /** A cost as people read it: 5 or 7.243. */
    static String rounded(double cost) {
        return BigDecimal.valueOf(cost)
                .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    @Override
    public Status status() {
        if (lap.stop() != null) {
            return Status.UNKNOWN;
        }
        return path().isPresent() ? Status.OPTIMAL : Status.UNSOLVABLE;
    }

    @Override
    public JsonLine json() {
        JsonLine json = new JsonLine()
                .put("game", PathCommand.NAME)
                .put("level", map.name())
                .put("status", status().toString());
        GridPath path = lap.lastPath();
        Stop stop = lap.stop();
        if (path != null) {
            json.put("cost", path.cost()).put("waypoints", path.waypoints()).put("path", path.cells());
            if (!path.goal().equals(query.to())) {
                json.put("nearest", path.goal()).put("reason", obstacle());
            }
        } else {
            json.put("reason", stop == null ? obstacle() : Stops.reason(stop));
        }
        return json.put("algorithm", lap.algorithm())
                .put("expanded", lap.expanded())
                .put("millis", lap.time());
    }

    @Override
    public String line() {
        return map.name() + ": " + summary();
    }

    @Override
    public String page(boolean colour) {
        return new Page(drawing(), colour)
                .fact("Query", "from " + query.from() + " to " + query.to())
                .result(status(), summary())
                .fact("Route", path().map(RouteReport::route).orElse(""))
                .fact("Search", lap.summary())
                .toString();
    }

    @Override
    public Optional<Story> story() {
        return Optional.of(drawing());
    }

    private Story drawing() {
        List<Cell> cells = path().map(GridPath::cells).orElse(List.of(query.from()));
        String moves = PathPlay.ONWARD.repeat(cells.size() - 1);
        return new Story(
                map.name(),
                summary(),
                map.backdrop(query.to()),
                List.of(),
                () -> new PathPlay(cells),
                moves,
                List.of(),
                List.of());
    }

    private Optional<GridPath> path() {
        return Optional.ofNullable(lap.lastPath());
    }

    private String summary() {
        Stop stop = lap.stop();
        GridPath path = lap.lastPath();
        if (path == null) {
            return status() + ": " + (stop == null ? obstacle() : Stops.describe(stop));
        }
        String shortOfGoal =
                path.goal().equals(query.to()) ? "" : " to " + path.goal() + ", the nearest cell, since " + obstacle();
        return status() + ": cost " + rounded(path.cost()) + " in "
                + Words.count(path.cells().size() - 1, "step") + shortOfGoal;
    }

    private String obstacle() {
        if (!map.hasRoomForUnit(query.from())) {
            return blocked("start", query.from());
        }
        if (!map.hasRoomForUnit(query.to())) {
            return blocked("goal", query.to());
        }
        return map.isWater(query.from()) != map.isWater(query.to())
                ? "one end is in the water and the other on land"
                : "walls cut " + query.from() + " off from " + query.to();
    }

    private String blocked(String end, Cell cell) {
        return "the " + end + ", " + cell
                + (map.isWall(cell)
                        ? ", is a wall"
                        : ", has no room for a unit of side " + map.rules().unit());
    }

    private static String route(GridPath path) {
        List<Cell> waypoints = path.waypoints();
        String shown = waypoints.stream()
                .limit(MAX_WAYPOINTS_SHOWN)
                .map(Cell::toString)
                .collect(joining(" → "));
        return waypoints.size() > MAX_WAYPOINTS_SHOWN ? shown + " → … (--json has them all)" : shown;
    }
}
