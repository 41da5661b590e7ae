package dev.gridsolve.snake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.spi.Replay;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnakeRulesTest {
    @Test
    void anEmptyLevelIsTenByTenFromTheMiddle() {
        Snake level = Snake.read("");
        assertThat(level.board().size()).isEqualTo(new Size(10, 10));
        assertThat(level.start()).isEqualTo(new Cell(5, 5));
        assertThat(Snake.read("size: 7x4").start()).isEqualTo(new Cell(2, 3));
    }

    @Test
    void theFirstDrawIsTakenUnsignedOverFreeCellsInReadingOrder() {
        // 0xe220a8397b1dcdaf is 16294208416658607535, which is 34 modulo 99.
        Position position = new SnakePlay(Snake.open(10, 10)).view();
        assertThat(position.board().place(position.food())).isEqualTo(new Cell(3, 4));
    }

    @Test
    void foodSkipsWallsAndTheBody() {
        Snake level = Snake.read("#@.\n.#.\n");
        assertThat(LongStream.range(0, 3)
                        .mapToObj(
                                draw -> new SnakePlay(level, () -> draw).view().food())
                        .map(level.board()::place))
                .containsExactly(new Cell(0, 2), new Cell(1, 0), new Cell(1, 2));
    }

    @Test
    void onlyASnakeLongerThanTwoMayEnterTheCellThatItsTailLeaves() {
        assertThat(replay("@..\n...\n", "RL", 0, 0).describe()).contains("move 2", "its own body at 0,0");
        assertThat(replay("@..\n...\n", "RDLURD", 0, 2, 1, 0)).isInstanceOf(Replay.Unfinished.class);
        assertThat(replay("@..\n...\n", "DUDU", 1)).isInstanceOf(Replay.Unfinished.class);
    }

    @Test
    void saysWhatTheSnakeRanInto() {
        assertThat(replay("@#\n..\n", "R", 0).describe()).contains("the wall at 0,1");
        assertThat(replay("@#\n..\n", "U", 0).describe()).contains("leaves the board");
        assertThat(replay("@.\n", "RL", 0).describe()).contains("already full");
    }

    @Test
    void leavingByAJoinedEdgeEntersByTheOpposite() {
        assertThat(replay("wrap: sides\n@..\n", "LL", 1, 0)).isEqualTo(new Replay.Won(2));
        assertThat(replay("wrap: sides\n@.\n..\n", "U", 0).describe()).contains("leaves the board");
        assertThat(replay("wrap: both\n@.\n..\n#.\n", "U", 0).describe()).contains("the wall at 2,0");
        assertThat(replay("wrap: both\n@..\n", "U", 0).describe()).contains("its own body at 0,0");
    }

    @Test
    void aGivenFoodTakesNoDraw() {
        assertThat(replay("size: 4x1\nbody: 0,1 0, 0\nfood: 0,2\n", "RR", 0)).isEqualTo(new Replay.Won(2));
    }

    @Test
    void aSnakeStarvesAfterTenMovesForEachCell() {
        assertThat(replay("@..\n", "RL".repeat(14) + "RR", 1, 0)).isInstanceOf(Replay.Unfinished.class);
        assertThat(replay("@..\n", "RL".repeat(15) + "R", 1).describe()).contains("move 31", "without eating");
    }

    @Test
    void eachSegmentFacesTowardsTheHead() {
        SnakePlay play = new SnakePlay(Snake.read("@.\n..\n"), () -> 0);
        Replay.of(play, "RD");
        assertThat(play.sprites())
                .containsExactly(
                        new Sprite(Shape.FOOD, new Cell(1, 0)),
                        new Sprite(Look.of(Shape.SEGMENT).facing(Direction.DOWN), new Cell(0, 1)),
                        new Sprite(Look.of(Shape.HEAD).facing(Direction.DOWN), new Cell(1, 1)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "size: 0x5 | size cannot be '0x5'",
                "size: 4097x2 | 4096",
                "effort: huge | fast, normal, max",
                "start: 0,1/.#/.. | inside a wall",
                ".../.#./... | start 1,1 is inside a wall",
                "size: 3x3/start: 3,0 | outside",
                "@./.@ | 2 starts",
                "body: 0,0 0,2 | jumps from 0,0 to 0,2",
                "body: 0,0 0,9 | jumps from 0,0 to 0,9",
                "body: 0,0 0,1 0,0 | covers 0,0 twice",
                "body: 0,9 0,10 | body cell 0,10 is outside",
                "body: 0 1 | head first",
                "body: 0,0 0,1/start: 0,1 | but start is 0,1",
                "food: 5,5 | under the snake",
                "food: 0,1/@#/.. | food 0,1 is inside a wall",
                "wrap: top | none, sides, both",
                "size: 3x3/@./.. | the grid that is drawn is 2x2"
            })
    void aBadLevelNamesItsFault(String lines, String message) {
        assertThatThrownBy(() -> Snake.read(lines.replace('/', '\n')))
                .isInstanceOf(LevelException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theTypedApiChecksAsMuch() {
        assertThatThrownBy(() -> Snake.open(0, 5)).hasMessageContaining("0x5");
        assertThatThrownBy(() -> Snake.open(3, 2).withStart(new Cell(2, 1))).hasMessageContaining("outside");
    }

    private static Replay replay(String text, String moves, long... draws) {
        return Replay.of(new SnakePlay(Snake.read(text), LongStream.of(draws).iterator()::nextLong), moves);
    }
}
