package dev.gridsolve.tomb.plugin;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.rules.RuleBasedGame;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Generator;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.tomb.check.TombChecker;
import dev.gridsolve.tomb.generate.TombGenerator;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.TombNotation;
import dev.gridsolve.tomb.rules.TombRules;
import dev.gridsolve.tomb.rules.Wording;
import dev.gridsolve.tomb.solve.Solvers;
import java.util.List;
import java.util.Optional;

/** An explorer walks a maze of keys, doors and hazards. */
public final class TombGame extends RuleBasedGame<Maze> {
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
    public Maze level(Blueprint blueprint) {
        return Maze.of(blueprint);
    }

    @Override
    public TombRules rules(Maze maze) {
        return new TombRules(maze);
    }

    @Override
    public List<Solver<Maze>> solvers() {
        return Solvers.ALL;
    }

    @Override
    public String goal(Maze maze) {
        return Wording.goal(maze);
    }

    @Override
    public Optional<Checker<Maze>> checker() {
        return Optional.of(new TombChecker(solvers().get(0)));
    }

    @Override
    public Optional<Generator> generator() {
        return checker().map(TombGenerator::new);
    }
}
