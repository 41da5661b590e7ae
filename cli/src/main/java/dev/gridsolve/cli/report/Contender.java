package dev.gridsolve.cli.report;

import static java.util.Objects.requireNonNull;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Stops;
import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.paint.Curve;
import dev.gridsolve.search.Stop;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One algorithm in a comparison: its answer on a level, or its results over a tournament's seeds. */
public final class Contender {
    private static final int GAMES_CHARTED = 10;

    private final String algorithm;
    private final Score score = new Score();
    private final List<Solution<?>> firstWins = new ArrayList<>();
    private @Nullable Report best;

    public Contender(String algorithm) {
        this.algorithm = algorithm;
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

    JsonLine json(boolean tournament) {
        JsonLine json = new JsonLine().put("algorithm", algorithm);
        if (!tournament && best instanceof Solution<?> solution) {
            return solution.describe(json, false);
        }
        json.put("status", status().toString()).putIfAny("reason", remark(tournament));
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

    void addRow(Table table, boolean tournament) {
        boolean ran = score.games() > 0;
        String expanded = ran ? Words.number(score.meanExpanded()) : "";
        String time = ran ? Words.time(score.meanTime()) : "";
        if (tournament) {
            String mean = score.wins() > 0 ? Words.decimal(score.meanCost().orElseThrow()) : "";
            String margin =
                    score.wins() > 1 ? "± " + Words.decimal(score.margin().orElseThrow()) : "";
            table.row(algorithm, score.wins() + "/" + score.games(), mean, margin, expanded, time, remark(true));
        } else {
            String cost = score.wins() > 0
                    ? Words.number(((Solution<?>) requireNonNull(best)).cost().orElseThrow())
                    : "";
            table.row(algorithm, status().toString(), cost, expanded, time, remark(false));
        }
    }

    Chart.Entry chartEntry(boolean tournament) {
        String result = tournament ? "won " + score.wins() + " of " + score.games() : status().toString();
        List<Curve> curves =
                firstWins.stream().flatMap(win -> win.curve().stream()).toList();
        return new Chart.Entry(algorithm, result, score.meanCost(), score.meanExpanded(), score.meanTime(), curves);
    }

    /** What the figures do not tell. */
    private String remark(boolean tournament) {
        if (best instanceof Solution<?> solution) {
            if (status() == Status.OPTIMAL || (tournament && score.wins() > 0)) {
                return "";
            }
            return solution.remark() + (solution.note().isEmpty() ? "" : "; " + solution.note());
        }
        return best instanceof Failure failure ? failure.problem() : Stops.describe(Stop.INTERRUPTED);
    }
}
