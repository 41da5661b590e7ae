package dev.gridsolve.snake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Replay;
import java.util.function.LongSupplier;

/** Ways to set up and play games in tests. */
public final class Games {
    private Games() {}

    public static Arena arena(String level) {
        return Snake.read(level).board().arena;
    }

    static Answer play(Snake level, SnakeAgent agent) {
        return level.solve(agent, Budget.unlimited());
    }

    /** Plays with chosen draws in place of the seed's. */
    static Answer play(Snake level, SnakeAgent agent, LongSupplier draws) {
        Budget budget = Budget.unlimited();
        return Match.finish(new SnakePlay(level, draws), agent.start(level.board(), level.effort(), budget), budget);
    }

    /** Asserts a win that replays, and returns its moves. */
    static String win(Snake level, SnakeAgent agent) {
        Answer answer = play(level, agent);
        assertThat(answer)
                .as("%s on %s from %s, seed %d", agent.id(), level.board().size(), level.start(), level.seed())
                .isInstanceOf(Answer.Feasible.class);
        Answer.Win win = answer.orElseThrow();
        assertThat(level.replay(win.moves())).isEqualTo(new Replay.Won(win.cost()));
        return win.moves();
    }

    /** The text of a board that has a Hamiltonian cycle by construction: a loop that grows two cells at a time. */
    static String grownBoard(int side, double fill, long seed) {
        SplitMix random = new SplitMix(seed);
        int[] next = new int[side * side];
        int first = side / 2 * (side + 1);
        next[first] = first + 1;
        next[first + 1] = first + 1 + side;
        next[first + 1 + side] = first + side;
        next[first + side] = first;
        int area = 4;
        for (int tries = 0; tries < 200 * next.length && area < fill * next.length; tries++) {
            int from = random.nextInt(next.length);
            int to = next[from];
            int aside = (Math.abs(to - from) == 1 ? side : 1) * (2 * random.nextInt(2) - 1);
            if (to != 0 && isUnused(from + aside, side, next) && isUnused(to + aside, side, next)) {
                next[from] = from + aside;
                next[from + aside] = to + aside;
                next[to + aside] = to;
                area += 2;
            }
        }
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < next.length; cell++) {
            text.append(cell == first ? '@' : next[cell] == 0 ? '#' : '.').append(cell % side == side - 1 ? "\n" : "");
        }
        return text.toString();
    }

    private static boolean isUnused(int cell, int side, int[] next) {
        return cell / side % (side - 1) != 0 && cell % side % (side - 1) != 0 && next[cell] == 0;
    }
}
