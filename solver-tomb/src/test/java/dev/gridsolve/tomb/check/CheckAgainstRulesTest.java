package dev.gridsolve.tomb.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.Tomb;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Maze;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class CheckAgainstRulesTest {
    @Provide
    Arbitrary<String> levels() {
        return Arbitraries.randomValue(random -> SmallTombs.level(random.nextLong()));
    }

    @Property(seed = "5", tries = 2000, shrinking = ShrinkingMode.OFF)
    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    void agreesWithTheFullStateGraph(@ForAll("levels") String level) {
        Statistics.collect(audit(level).getClass());
        Statistics.coverage(coverage -> {
            coverage.check(Verdict.Sound.class).percentage(share -> share > 5);
            coverage.check(Verdict.SoftLock.class).percentage(share -> share > 5);
            coverage.check(Verdict.Unsolvable.class).percentage(share -> share > 5);
        });
    }

    static Verdict audit(String level) {
        Maze maze = Maze.read(level);
        Verdict verdict = Tomb.read((maze.goalIsAssumed() ? "collect: keys\n" : "") + level)
                .check();
        FullGraph truth = new FullGraph(maze.withoutGuards(), false);
        boolean canBeWon = (maze.guards().isEmpty() ? truth : new FullGraph(maze, false)).canBeWon();

        assertThat(verdict)
                .isInstanceOf(
                        !canBeWon
                                ? Verdict.Unsolvable.class
                                : truth.canBeLost() ? Verdict.SoftLock.class : Verdict.Sound.class);
        if (verdict instanceof Verdict.SoftLock lock) {
            assertThat(truth.strandedBy(lock.stuckMoves())).as(lock.toString()).isTrue();
            assertThat(lock.stranded()).isNotEmpty();
        }

        List<Cell> listed = verdict.unreachable().stream().map(Unreachable::at).toList();
        assertThat(listed).doesNotContainAnyElementsOf(truth.touched());
        Set<Cell> everTouched = new FullGraph(maze.withoutGuards(), true).touched();
        assertThat(prizes(maze)).allMatch(prize -> everTouched.contains(prize) || listed.contains(prize));
        return verdict;
    }

    private static List<Cell> prizes(Maze maze) {
        return IntStream.range(0, maze.size())
                .filter(cell -> maze.code(cell) != Code.WALL && Names.isPrize(maze, cell))
                .mapToObj(maze::cell)
                .toList();
    }
}
