package dev.gridsolve.cli.report;

import com.google.common.collect.Lists;
import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.cli.render.Pictures;
import java.util.Comparator;
import java.util.List;

/** A game's algorithms side by side on one level. In a game of chance it is a tournament, on the same seeds. */
public record Comparison(Puzzle<?> puzzle, List<Contender> contenders) implements Report {
    /** The best that any algorithm did. */
    @Override
    public Status status() {
        return contenders.stream()
                .map(Contender::status)
                .min(Comparator.comparing(status -> status == Status.INVALID ? Integer.MAX_VALUE : status.ordinal()))
                .orElseThrow();
    }

    @Override
    public JsonLine json() {
        return puzzle.json().put("results", Lists.transform(contenders, Contender::json));
    }

    @Override
    public String line() {
        return puzzle.heading();
    }

    @Override
    public String page(boolean colour) {
        Table table = isTournament()
                ? new Table("lrrrrrl").row("algorithm", "wins", "mean cost", "95%", "states", "time a game", "")
                : new Table("llrrrl").row("algorithm", "status", "cost", "states", "time", "");
        contenders.forEach(contender -> contender.addRow(table));
        return Terminal.printable(line()) + "\n\n" + table;
    }

    @Override
    public void draw(Pictures.Target picture) {
        List<String> measures =
                isTournament() ? List.of("mean cost", "states", "time a game") : List.of("cost", "states", "time");
        picture.write(new Chart(
                line(), measures, contenders.stream().map(Contender::chartEntry).toList()));
    }

    private boolean isTournament() {
        return puzzle.seed().isPresent();
    }
}
