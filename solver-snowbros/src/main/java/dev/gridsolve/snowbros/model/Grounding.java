package dev.gridsolve.snowbros.model;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.model.PoseGraph.Presence;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Grounds the actions by relaxed reachability: every pose in which a player might kick or take something, and what that
 * would remove. Pieces are numbered as in the {@link Stage}.
 */
final class Grounding {
    /** Something to do in a cell. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Operator(int piece, char symbol, int[] removes, int blocker) {}

    /** Pieces to clear, less the coins on which players start. */
    final BitSet targets = new BitSet();
    /** Snowballs that something might remove. The others are walls for good. */
    final BitSet loose = new BitSet();
    /** The poses at sites, each with a tick before which nobody can be there. */
    final NavigableMap<Integer, Integer> arrivals = new TreeMap<>();

    private final Stage stage;
    private final PoseGraph graph;
    private final Budget budget;
    private final Map<Integer, List<Operator>> operators = new HashMap<>();

    Grounding(Stage stage, PoseGraph graph, PoseFlood flood, Budget budget) {
        this.stage = stage;
        this.graph = graph;
        this.budget = budget;
        markSites();
        do {
            arrivals.clear();
            if (!targets.isEmpty() || !loose.isEmpty()) {
                flood.run(graph.poses(stage.starts), PoseGraph.SITE, this::arrive);
            }
        } while (wallInFixedSnowballs());
    }

    /** What can be done in the cell of a pose among the arrivals. */
    List<Operator> operatorsAt(int pose) {
        return operators.computeIfAbsent(graph.spent(pose), spent -> findOperators(graph.cell(spent)));
    }

    private void markSites() {
        for (int target : stage.targetsToClear()) {
            targets.set(target);
            graph.markSite(stage.pieceCell(target));
        }
        for (int ball : stage.pieces(Kind.SNOWBALL).toArray()) {
            budget.check();
            Cell at = stage.pieceCell(ball);
            loose.set(ball);
            graph.place(at, Presence.HELPFUL);
            graph.markSite(stage.step(at, Direction.LEFT));
            graph.markSite(stage.step(at, Direction.RIGHT));
        }

        // Enemies that need not be cleared still matter where there are snowballs to sweep.
        if (!loose.isEmpty()) {
            stage.pieces(Kind.ENEMY).mapToObj(stage::pieceCell).forEach(graph::markSite);
        }
    }

    /** Helpful snowballs flatter a jump: in play, the player may arrive with less of it. */
    private PoseFlood.Then arrive(int pose, int ticks) {
        for (int weaker = loose.isEmpty() ? pose : graph.spent(pose); weaker <= pose; weaker++) {
            if (graph.covers(pose, weaker)) {
                arrivals.putIfAbsent(weaker, ticks);
            }
        }
        return PoseFlood.Then.GO_ON;
    }

    /** Returns whether there were any, since less may be in reach now. */
    private boolean wallInFixedSnowballs() {
        if (loose.isEmpty()) {
            return false;
        }
        BitSet fixed = (BitSet) loose.clone();
        for (int pose : arrivals.keySet()) {
            operatorsAt(pose)
                    .forEach(operator -> Arrays.stream(operator.removes()).forEach(fixed::clear));
        }
        loose.andNot(fixed);
        fixed.stream().forEach(ball -> graph.place(stage.pieceCell(ball), Presence.RESTING));
        return !fixed.isEmpty();
    }

    private List<Operator> findOperators(Cell at) {
        List<Operator> found = new ArrayList<>();
        Kind kind = stage.kind(at);
        int here = kind == Kind.ENEMY || kind == Kind.COIN ? stage.pieceAt(at) : -1;
        if (kind == Kind.COIN && targets.get(here)) {

            found.add(new Operator(here, Action.TAKE, new int[] {here}, -1));
        }
        for (Direction side : List.of(Direction.RIGHT, Direction.LEFT)) {
            char symbol = side == Direction.LEFT ? '<' : '>';
            if (kind == Kind.ENEMY) {
                found.add(new Operator(here, symbol, roll(at, side), -1));
            }
            Cell beside = stage.step(at, side);
            if (stage.kind(beside) == Kind.SNOWBALL) {
                found.add(new Operator(
                        stage.pieceAt(beside), symbol, roll(beside, side), kind == Kind.ENEMY ? here : -1));
            }
        }
        return found;
    }

    private int[] roll(Cell kicked, Direction side) {
        budget.check();
        return Roll.pieces(stage, kicked, side, cell -> false);
    }
}
