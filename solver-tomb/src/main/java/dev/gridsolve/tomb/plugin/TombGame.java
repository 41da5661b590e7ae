package dev.gridsolve.tomb.plugin;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.paint.Link;
import dev.gridsolve.rules.RuleBasedGame;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Generator;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.spi.Workbench;
import dev.gridsolve.tomb.generate.TombGenerator;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.TombNotation;
import dev.gridsolve.tomb.model.Workbenches;
import dev.gridsolve.tomb.rules.PictureLinks;
import dev.gridsolve.tomb.rules.TombRules;
import dev.gridsolve.tomb.solve.AutoSolver;
import dev.gridsolve.tomb.solve.Solvers;
import dev.gridsolve.tomb.solve.TombChecker;
import java.util.List;
import java.util.Optional;

/** An explorer walks a maze of keys, doors and hazards. */
public final class TombGame extends RuleBasedGame<Dungeon> {
    @Override
    public String id() {
        return "tomb";
    }

    @Override
    public String summary() {
        return "Mazes of keys, doors, traps, floors and guards.";
    }

    @Override
    public Notation notation() {
        return TombNotation.NOTATION;
    }

    @Override
    public Dungeon level(Blueprint blueprint) {
        return Dungeon.of(blueprint);
    }

    @Override
    public TombRules rules(Dungeon dungeon) {
        return TombRules.of(dungeon);
    }

    @Override
    public List<Solver<Dungeon>> solvers() {
        return Solvers.ALL;
    }

    @Override
    public Answer solveFrom(Dungeon dungeon, List<Move> played, Budget budget) {
        // At the start the solver's fast path applies.
        return played.isEmpty()
                ? solvers().get(0).solve(dungeon, budget)
                : AutoSolver.solveAfter(dungeon, played, budget);
    }

    @Override
    public String goal(Dungeon dungeon) {
        return rules(dungeon).goal();
    }

    @Override
    public List<Link> links(Dungeon dungeon) {
        return dungeon instanceof Maze maze ? PictureLinks.of(maze) : List.of();
    }

    @Override
    public Optional<Checker<Dungeon>> checker() {
        return Optional.of(new TombChecker());
    }

    @Override
    public Workbench workbench(Dungeon dungeon, Blueprint blueprint) {
        return Workbenches.of(dungeon);
    }

    @Override
    public Optional<Generator> generator() {
        return Optional.of(new TombGenerator());
    }
}
