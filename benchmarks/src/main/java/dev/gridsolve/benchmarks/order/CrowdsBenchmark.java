package dev.gridsolve.benchmarks.order;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.order.OrderProblem;
import dev.gridsolve.snowbros.SnowBros;
import dev.gridsolve.spi.Answer;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Snow Bros levels with no threat and no chains, whose enemies all stand on something. */
public class CrowdsBenchmark extends Contest {
    private static final int KICK_TICKS = 1;

    @Param({"15-0", "15-1", "15-2", "25-0", "25-1", "25-2", "40-0", "40-1", "40-2", "60-0", "60-1", "60-2"})
    public String level = "";

    /** The whole job, from the level's text to its moves. The others are handed the distances. */
    @Benchmark
    public long gridsolveFromText() {
        return checked(((Answer.Optimal) SnowBros.read(text).solve()).cost());
    }

    @Override
    String file() {
        return "cases/crowds/plain-" + level + ".txt";
    }

    @Override
    int[][] readCosts() {
        List<Cell> places = find('@');
        places.addAll(find('e'));
        // The route is open, so the arcs back to the start stay free.
        int[][] costs = new int[places.size()][places.size()];
        for (int from = 0; from < costs.length; from++) {
            for (int to = 1; to < costs.length; to++) {
                costs[from][to] = ticksToKick(places.get(from), places.get(to));
            }
        }
        return costs;
    }

    private List<Cell> find(char glyph) {
        List<String> rows = text.lines().filter(line -> !line.contains(":")).toList();
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                if (rows.get(row).charAt(column) == glyph) {
                    cells.add(new Cell(row, column));
                }
            }
        }
        return cells;
    }

    private int ticksToKick(Cell from, Cell to) {
        Answer way = SnowBros.read("collect: none\nstart: " + from + "\nexit: " + to + "\n" + text)
                .solve();
        return way instanceof Answer.Optimal best ? (int) best.cost() + KICK_TICKS : OrderProblem.FORBIDDEN;
    }
}
