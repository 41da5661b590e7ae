package dev.gridsolve.spi;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import dev.gridsolve.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * A level from each place where it may begin. Usually that is one, and all is as the game says. With {@link
 * Notation#ANY_START} each start makes a level for one player, and moves open with the number of theirs, written as
 * if handing over to that player. Immutable.
 *
 * @param <L> the game's level
 */
public final class Spawns<L> {
    /** One of the levels, and moves for it. */
    public record Opening<L>(Blueprint blueprint, L level, String moves) {}

    private final Game<L> game;
    private final List<Blueprint> blueprints;
    private final List<L> levels;

    private Spawns(Game<L> game, List<Blueprint> blueprints, List<L> levels) {
        this.game = game;
        this.blueprints = blueprints;
        this.levels = levels;
    }

    /**
     * Gives a blueprint its meaning.
     *
     * @throws LevelException if it is no level of the game from one of its starts
     */
    public static <L> Spawns<L> of(Game<L> game, Blueprint blueprint) {
        boolean apart = blueprint.options().has(Notation.ANY_START)
                && blueprint.options().get(Notation.ANY_START);
        List<Blueprint> blueprints = apart ? oneForEachStart(game, blueprint) : List.of(blueprint);
        List<L> levels = new ArrayList<>(blueprints.size());
        for (Blueprint each : blueprints) {
            levels.add(game.level(each));
        }
        return new Spawns<>(game, blueprints, levels);
    }

    public L first() {
        return levels.get(0);
    }

    /** The same, each as the checker {@linkplain Checker#judged judges} it. */
    public Spawns<L> judged(Checker<L> checker) {
        return new Spawns<>(
                game, blueprints, levels.stream().map(checker::judged).toList());
    }

    /** The level that the moves are for, which is the first unless they say otherwise. */
    public Opening<L> open(String moves) {
        for (int spawn = 0; spawn < levels.size() && levels.size() > 1; spawn++) {
            String number = number(spawn).strip();
            if (moves.stripLeading().startsWith(number)) {
                String rest = moves.stripLeading().substring(number.length()).stripLeading();
                return new Opening<>(blueprints.get(spawn), levels.get(spawn), rest);
            }
        }
        return new Opening<>(blueprints.get(0), first(), moves);
    }

    public Replay replay(String moves) {
        Opening<L> opening = open(moves);
        return Replay.of(game.play(opening.level()), opening.moves());
    }

    /** As {@link Answer.Win#fault}. */
    public Optional<String> fault(Answer.Win win) {
        Opening<L> opening = open(win.moves());
        return rewritten(win, opening.moves(), win.lowerBound()).fault(game.play(opening.level()));
    }

    /** Unsolvable if any start is, unknown if any start is, and otherwise the cheapest win from any. */
    public Answer solve(Solver<L> solver, Budget budget) {
        if (levels.size() == 1) {
            return solver.solve(first(), budget);
        }
        List<Answer.Win> wins = new ArrayList<>();
        List<Answer> unknown = new ArrayList<>();
        for (int spawn = 0; spawn < levels.size(); spawn++) {
            Answer answer = solver.solve(levels.get(spawn), share(budget, spawn));
            if (answer instanceof Answer.Unsolvable lost) {
                return new Answer.Unsolvable(from(spawn) + ", " + lost.reason());
            } else if (answer instanceof Answer.Unknown stopped) {
                unknown.add(new Answer.Unknown(stopped.reason(), "no win was found " + from(spawn)));
            } else if (answer instanceof Answer.Win win) {
                wins.add(rewritten(win, number(spawn) + win.moves(), win.lowerBound()));
            }
        }
        return unknown.isEmpty() ? cheapest(wins) : unknown.get(0);
    }

    /** The worst verdict, of the first start that has it. Only a level that is sound from every start is sound. */
    public Verdict check(Checker<L> checker, Budget budget) {
        if (levels.size() == 1) {
            return verdict(0, checker, budget);
        }
        List<Verdict> verdicts = new ArrayList<>();
        for (int spawn = 0; spawn < levels.size(); spawn++) {
            Verdict verdict = verdict(spawn, checker, share(budget, spawn));
            if (verdict instanceof Verdict.Unsolvable lost) {
                return new Verdict.Unsolvable(from(spawn) + ", " + lost.reason(), lost.unreachable());
            }
            verdicts.add(verdict);
        }
        Verdict worst = verdicts.get(0);
        for (int spawn = 0; spawn < levels.size(); spawn++) {
            if (verdicts.get(spawn) instanceof Verdict.SoftLock lock) {
                return new Verdict.SoftLock(
                        number(spawn) + lock.stuckMoves(),
                        from(spawn) + ", " + lock.story(),
                        lock.stranded(),
                        lock.unreachable());
            }
            worst = verdicts.get(spawn) instanceof Verdict.Unknown ? verdicts.get(spawn) : worst;
        }
        return worst.withUnreachable(worst.unreachable().stream()
                .filter(thing -> verdicts.stream().allMatch(verdict -> lists(verdict, thing.at())))
                .toList());
    }

    /** As {@link Checker#isSound}, from every start. */
    public boolean isSound(Checker<L> checker, Budget budget) {
        return levels.stream().allMatch(level -> checker.isSound(level, budget));
    }

    /** An edge is one exit, so its cells are not listed as out of reach in a level that can be won. */
    private Verdict verdict(int spawn, Checker<L> checker, Budget budget) {
        Blueprint blueprint = blueprints.get(spawn);
        Verdict verdict = checker.check(levels.get(spawn), blueprint, budget);
        if (verdict instanceof Verdict.Unsolvable || !blueprint.options().has(Notation.EXIT)) {
            return verdict;
        }
        return verdict.withUnreachable(verdict.unreachable().stream()
                .filter(thing -> !(thing.what().equals("exit") && blueprint.isOnExitEdge(thing.at())))
                .toList());
    }

    /** An equal part of the time that is left, so that a hard start leaves some for the others. */
    private Budget share(Budget budget, int spawn) {
        return budget.share(Long.MAX_VALUE, budget.remaining().dividedBy(levels.size() - spawn));
    }

    private String number(int spawn) {
        return (spawn + 1) + (game.play(levels.get(spawn)).syntax() instanceof SymbolSyntax ? "" : ": ");
    }

    private String from(int spawn) {
        Blueprint blueprint = blueprints.get(spawn);
        return "from start " + (spawn + 1) + " at "
                + blueprint.place(blueprint.starts().get(0));
    }

    /** Only the game knows which places of a graph are starts. */
    private static <L> List<Blueprint> oneForEachStart(Game<L> game, Blueprint blueprint) {
        List<Cell> starts = blueprint.starts();
        if (starts.isEmpty()) {
            Play together = game.play(game.level(blueprint));
            starts = IntStream.range(0, together.players())
                    .mapToObj(together::position)
                    .toList();
        }
        boolean named = blueprint.graph().isPresent();
        return starts.stream()
                .map(start -> named ? blueprint.place(start) : start.toString())
                .map(start -> blueprint.with(new Setting(Notation.START.name(), start)))
                .toList();
    }

    private static Answer cheapest(List<Answer.Win> wins) {
        Answer.Win best = wins.get(0);
        long bound = Long.MAX_VALUE;
        for (Answer.Win win : wins) {
            best = win.cost() < best.cost() ? win : best;
            bound = Math.min(bound, win.lowerBound().orElse(0));
        }
        return rewritten(best, best.moves(), OptionalLong.of(bound));
    }

    private static Answer.Win rewritten(Answer.Win win, String moves, OptionalLong bound) {
        if (bound.equals(OptionalLong.of(win.cost()))) {
            return new Answer.Optimal(win.cost(), moves);
        }
        return new Answer.Feasible(win.cost(), moves, bound, win instanceof Answer.Feasible some ? some.note() : "");
    }

    private static boolean lists(Verdict verdict, Cell cell) {
        return verdict.unreachable().stream().anyMatch(thing -> thing.at().equals(cell));
    }
}
