package dev.gridsolve.tomb.plugin;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.paint.Link;
import dev.gridsolve.rules.RuleBasedGame;
import dev.gridsolve.rules.RulesChecker;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Generator;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.check.TombChecker;
import dev.gridsolve.tomb.generate.TombGenerator;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.TombNotation;
import dev.gridsolve.tomb.rules.PictureLinks;
import dev.gridsolve.tomb.rules.TombRules;
import dev.gridsolve.tomb.solve.Solvers;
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
        return Solvers.ALL.stream().map(this::forAnyDungeon).toList();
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
        return Optional.of(new Checker<>() {
            @Override
            public Verdict check(Dungeon dungeon, Budget budget) {
                if (dungeon.goalIsAssumed()) {
                    throw new LevelException("the level has no exit or treasure, so there is no goal to check; add one,"
                            + " or say collect: keys (--collect keys) if every key is the goal");
                }
                return verdict(dungeon, budget);
            }

            @Override
            public Dungeon judged(Dungeon dungeon) {
                return withoutGuards(dungeon);
            }
        });
    }

    @Override
    public Optional<Generator> generator() {
        return Optional.of(new TombGenerator(this::verdict));
    }

    private Verdict verdict(Dungeon dungeon, Budget budget) {
        if (dungeon instanceof Maze maze && maze.isPlain()) {
            return new TombChecker(Solvers.ALL.get(0)).check(maze, budget);
        }
        Verdict verdict = RulesChecker.check(rules(withoutGuards(dungeon)), dungeon.blueprint(), budget);
        if (verdict instanceof Verdict.Unsolvable
                || !(dungeon instanceof Maze maze)
                || maze.guards().isEmpty()) {
            return verdict;
        }
        Answer guarded = solvers().get(0).solve(dungeon, budget);
        if (guarded instanceof Answer.Unknown unknown) {
            return new Verdict.Unknown(unknown.reason());
        }
        return guarded instanceof Answer.Win
                ? verdict
                : new Verdict.Unsolvable("no sequence of moves gets past the guards", verdict.unreachable());
    }

    private Solver<Dungeon> forAnyDungeon(Solver<Maze> plain) {
        return new Solver<>(
                plain.name(),
                plain.summary(),
                (dungeon, budget) -> dungeon instanceof Maze maze && maze.isPlain()
                        ? plain.solve(maze, budget)
                        : general(plain.name()).solve(dungeon, budget));
    }

    private Solver<Dungeon> general(String name) {
        List<Solver<Dungeon>> general = super.solvers();
        return general.stream()
                .filter(solver -> solver.name().equals(name))
                .findFirst()
                .orElse(general.get(0));
    }

    private static Dungeon withoutGuards(Dungeon dungeon) {
        return dungeon instanceof Maze maze ? maze.withoutGuards() : dungeon;
    }
}
