package dev.gridsolve.tomb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gridsolve.fix.Fix;
import dev.gridsolve.fix.FixSearch;
import dev.gridsolve.fix.Suggestions;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.level.Tile;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Spawns;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.testkit.FixAudit;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.plugin.TombGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class FixesTest {
    private static final TombGame GAME = new TombGame();
    private static final int LEVELS = Integer.getInteger("levels", 24);
    private static final Set<String> LOCKS = Set.of("lock", "door-a", "door-b", "red-door", "toll", "one-way-right");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ".+@!+*|add a small key at 0,0",
                ".+@!+*|remove the lock at 0,1",
                "@.Aa*|move key a from 0,3 to 0,1",
                "a.@.→A*|add key a at 0,3",
                "$@*→.|remove the one-way tile at 0,3",
                "@#*|open the wall at 0,1",
                "tile: exit needs z/@.*|add key z at 0,1",
                "tile: red-key gives red/tile: red-door spends red/legend: r=red-key R=red-door/.R@rR*"
                        + "|add a red-key at 0,0",
                "tile: gem gives gem/win: 2 gem/legend: g=gem/@g.*|add a gem at 0,2"
            })
    void suggests(String level, String fix) {
        List<String> fixes = words(level);
        assertTrue(fixes.contains(fix), fixes::toString);
    }

    @Test
    void aGoalIsNeverTakenAway() {
        assertEquals(List.of(), words("@*.##$"));
        assertEquals(List.of(), words("tile: treasure needs never/$@*"));
        assertEquals(List.of(), words("tile: exit needs never/@*"));
    }

    @Test
    void theFixThatKeepsTheRouteComesFirst() {
        List<Fix> fixes = confirm(GAME.notation().read("..+.@....!\n####+#####\n####*#####"));
        assertTrue(fixes.get(0).keepsRoute());
        assertTrue(fixes.stream().dropWhile(Fix::keepsRoute).noneMatch(Fix::keepsRoute));
    }

    @Test
    void aFixHoldsFromEveryStart() {
        Blueprint level = GAME.notation().read("any-start: true\n@.A*A.@\n#a#####");
        Budget budget = Budget.unlimited();
        Verdict verdict = Spawns.of(GAME, level).check(GAME.checker().orElseThrow(), budget);
        assertEquals(
                Set.of("add key a at 0,5", "remove door A at 0,4"),
                FixSearch.suggest(GAME, level, verdict, budget).fixes().stream()
                        .map(fix -> fix.edit().describe(level))
                        .collect(Collectors.toSet()));
    }

    @Test
    void saysWhenItsTimeRanOut() {
        Blueprint level = GAME.notation().read(".+@!+*");
        Verdict verdict = GAME.checker().orElseThrow().check(GAME.level(level), Budget.unlimited());
        Suggestions none = FixSearch.suggest(
                GAME, level, verdict, Limits.NONE.withCancellation(() -> true).start());
        assertEquals(List.of(), none.fixes());
        assertEquals(Optional.of(Stop.INTERRUPTED), none.stop());
    }

    @Test
    void fixesOfGridsHold() {
        holdFor(RandomDungeons::nearlyPlainGrid, LEVELS);
        holdFor(RandomDungeons::grid, LEVELS / 4);
    }

    @Test
    void fixesOfRoomGraphsHold() {
        holdFor(RandomDungeons::rooms, LEVELS);
    }

    private static void holdFor(LongFunction<Dungeon> levels, int count) {
        int fixes = 0;
        for (int seed = 0; seed < count; seed++) {
            Dungeon dungeon = levels.apply(seed);
            for (Fix fix : dungeon.goalIsAssumed() ? List.<Fix>of() : confirm(dungeon.blueprint())) {
                Dungeon fixed = GAME.level(fix.level());
                assertEquals(dungeon.collect(), fixed.collect());
                assertEquals(dungeon.finish(), fixed.finish());
                assertTrue(fixed.wins().containsAll(dungeon.wins()));
                assertEquals(goals(dungeon.blueprint()), goals(fix.level()));
                assertFalse(fix.level().text().equals(dungeon.blueprint().text()));
                fixes++;
            }
        }
        assertTrue(fixes > count / 4, "only " + fixes + " fixes");
    }

    private static Object goals(Blueprint level) {
        return level.find(tile -> tile.isExit() || tile.isStart() || tile.name().equals("treasure"));
    }

    private static List<String> words(String text) {
        Blueprint level = GAME.notation().read(text.replace('/', '\n'));
        return confirm(level).stream().map(fix -> fix.edit().describe(level)).toList();
    }

    private static List<Fix> confirm(Blueprint level) {
        return FixAudit.confirm(GAME, level, () -> withOneLockLess(level));
    }

    private static List<Blueprint> withOneLockLess(Blueprint level) {
        List<Blueprint> levels = new ArrayList<>();
        Tile floor = level.notation().ground();
        level.find(tile -> LOCKS.contains(tile.name())).forEach(cell -> levels.add(level.with(cell, floor)));
        level.graph().ifPresent(graph -> {
            for (int i = 0; i < graph.links().size(); i++) {
                List<PlaceGraph.Link> links = new ArrayList<>(graph.links());
                PlaceGraph.Link door = links.get(i);
                if (door.attributes().get("rule").matches("(spends|needs) .*")) {
                    links.set(i, new PlaceGraph.Link(door.from(), door.to(), door.bothWays(), Map.of(), null));
                    levels.add(level.with(new PlaceGraph(graph.places(), links)));
                }
            }
        });
        return levels;
    }
}
