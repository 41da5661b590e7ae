package dev.gridsolve.cli.report;

import com.google.common.collect.Lists;
import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Stops;
import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.search.Stop;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One algorithm in a comparison: its answer on a level, or its results over a tournament's seeds. */
public final class Contender {
    private static final int GAMES_CHARTED = 10;

    private final String algorithm;
    private final boolean tournament;
    private final Score score = new Score();
    private final List<Solution<?>> firstWins = new ArrayList<>();
    private @Nullable Report best;

    public Contender(String algorithm, boolean tournament) {
        this.algorithm = algorithm;
        this.tournament = tournament;
    }

    /** Adds a {@link Solution} or a {@link Failure}. */
    public void add(Report report) {
        if (best == null || report.status().compareTo(best.status()) < 0) {
            best = report;
        }
        if (report instanceof Solution<?> solution) {
            score.add(solution.cost(), solution.expanded(), solution.time());
            if (solution.cost().isPresent() && firstWins.size() < GAMES_CHARTED) {
                firstWins.add(solution);
            }
        }
    }

    Status status() {
        return best == null ? Status.UNKNOWN : best.status();
    }

    JsonLine json() {
        JsonLine json = new JsonLine().put("algorithm", algorithm);
        if (!tournament && best instanceof Solution<?> solution) {
            return solution.describe(json, false);
        }
        json.put("status", status().toString()).putIfAny("reason", remark());
        if (tournament) {
            json.put("games", score.games()).put("wins", score.wins());
            score.meanCost().ifPresent(mean -> {
                json.put("meanCost", mean);
                score.margin().ifPresent(margin -> json.put("confidence95", List.of(mean - margin, mean + margin)));
            });
            json.put("expanded", score.meanExpanded()).put("millis", score.meanTime());
        }
        return json;
    }

    void addRow(Table table) {
        List<String> figures = Lists.transform(bars(), Chart.Bar::text);
        if (tournament) {
            String margin =
                    score.wins() > 1 ? "± " + Words.decimal(score.margin().orElseThrow()) : "";
            table.row(
                    algorithm,
                    score.wins() + "/" + score.games(),
                    figures.get(0),
                    margin,
                    figures.get(1),
                    figures.get(2),
                    remark());
        } else {
            table.row(algorithm, status().toString(), figures.get(0), figures.get(1), figures.get(2), remark());
        }
    }

    Chart.Entry chartEntry() {
        String result = tournament ? "won " + score.wins() + " of " + score.games() : status().toString();
        return new Chart.Entry(
                algorithm,
                result,
                bars(),
                firstWins.stream().flatMap(win -> win.curve().stream()).toList());
    }

    /** Cost, states and time. */
    private List<Chart.Bar> bars() {
        double mean = score.meanCost().orElse(0);
        String cost = tournament ? Words.decimal(mean) : Words.number(Math.round(mean));
        return score.games() == 0
                ? Collections.nCopies(3, Chart.Bar.UNKNOWN)
                : List.of(
                        score.wins() == 0 ? Chart.Bar.UNKNOWN : new Chart.Bar(mean, cost),
                        new Chart.Bar((double) score.meanExpanded(), Words.number(score.meanExpanded())),
                        new Chart.Bar((double) score.meanTime().toNanos(), Words.time(score.meanTime())));
    }

    /** What the figures do not tell. */
    private String remark() {
        if (best instanceof Solution<?> solution) {
            if (status() == Status.OPTIMAL || (tournament && score.wins() > 0)) {
                return "";
            }
            return solution.remark() + (solution.note().isEmpty() ? "" : "; " + solution.note());
        }
        return best instanceof Failure failure ? failure.problem() : Stops.describe(Stop.INTERRUPTED);
    }
}
