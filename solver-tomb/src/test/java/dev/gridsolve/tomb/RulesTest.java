package dev.gridsolve.tomb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Sketch;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.tomb.model.TombNotation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Levels are written on one line, with a slash between their lines. */
class RulesTest {
    private static Tomb tomb(String level) {
        return Tomb.read(level.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @^~3*                           | RRRR        | win at cost 19
            door-cost: 3/@aA*               | RRWR        | win at cost 8
            legend: q=cost-250/@q*          | RR          | win at cost 251
            @A*/a##                         | R           | door A needs key a
            ignore-doors: true/@A+*         | RRR         | win at cost 3
            @!++*                           | RRLRR       | move 5 (R) is illegal: the lock needs a small key
            @→*                             | RWL         | move 3 (L) is illegal: a one-way tile
            @→/#*                           | RD          | move 2 (D) is illegal: a one-way tile
            @*                              | U           | a wall is in the way
            @>/---/*.                       | R><         | there are no stairs up here
            @>*                             | R>          | the stairs lead into a wall
            @>/---/*.                       | R>L         | win at cost 3
            patrol: 0,1 0,0/@.*             | R           | a guard comes the other way
            patrol: 0,1 0,0/@.@*            | 2R          | a guard catches an explorer at 0,0
            patrol: 1,1 1,3/@#.#*/.....     | DRRRRU      | move 3 (R) is illegal
            a@b                             | L           | key b is not taken
            $@$                             | L           | the treasure at 0,2 is not taken; the explorer is not back
            @*@                             | R           | explorer 2 is not on an exit
            collect: cells/.@.#.            | LRR         | win at cost 3
            start: 0,0/aA*                  | RR          | win at cost 2
            """)
    void replays(String level, String moves, String outcome) {
        assertThat(tomb(level).replay(moves).describe()).contains(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SE                          | reach the exit
            SEX                         | reach the exit
            @sexSEX                     | collect 3 keys
            @$a$                        | collect 2 treasures, then return to the start
            collect: all/@$a*@*         | collect 1 key and 1 treasure, then bring every explorer to an exit
            collect: cells/@.#.         | visit 2 cells
            patrol: 0, 1  0,2/@..*      | reach the exit, avoiding 1 guard
            """)
    void statesTheGoal(String level, String goal) {
        assertThat(tomb(level).goal()).isEqualTo(goal);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S.S*                        | more than one S
            S.xX                        | --exit
            @..                         | nothing to reach or collect
            finish: anywhere/@.*        | nothing to reach or collect
            finish: exit/@a             | no exit to finish at
            start: 0,1/aA*              | inside door A
            patrol: 0,1 1,2/@.*/...     | not along a row or a column
            patrol: 0,1 0,3/@.#.*       | runs into the wall at 0,2
            patrol: 0,1 0,9/@.*         | outside the grid
            patrol: north/@.*           | stops apart by spaces
            legend: q=cost-1000001/@q*  | cost-1000001
            """)
    void refuses(String level, String message) {
        assertThatThrownBy(() -> tomb(level)).isInstanceOf(LevelException.class).hasMessageContaining(message);
    }

    @Test
    void refusesTooManyTreasures() {
        assertThatThrownBy(() -> tomb("@" + "$".repeat(1001))).hasMessageContaining("the limit is 1000");
    }

    @ParameterizedTest
    @ValueSource(ints = {255, 256})
    void replaysAMapWithNoWallAndAsManyKindsOfTileAsThereCanBe(int kinds) {
        List<Setting> definitions = IntStream.range(3, kinds)
                .mapToObj(kind -> new Setting("tile", "gem-" + kind + " gives gem", null))
                .toList();
        Notation notation = TombNotation.NOTATION.defining(definitions);
        Sketch sketch = new Sketch(notation, new Size(kinds, 1), 1);
        sketch.put(new Cell(0, 0), notation.tile("start").orElseThrow());
        for (int kind = 3; kind < kinds; kind++) {
            sketch.put(new Cell(0, kind - 1), notation.tile("gem-" + kind).orElseThrow());
        }
        sketch.put(new Cell(0, kinds - 1), notation.tile("exit").orElseThrow());
        Tomb tomb = new Tomb(sketch.blueprint("", notation.defaults().with(definitions)));

        assertThat(tomb.replay(tomb.solve().orElseThrow().moves()).describe()).contains("win at cost " + (kinds - 1));
        assertThat(tomb.replay("RU").describe()).contains("a wall is in the way");
    }

    @Test
    void tellsTheStepsThatMatterAndClearsWhatIsTaken() {
        Play play = tomb("@aA!+$>/---/.....*<").play();
        List<String> events = new ArrayList<>();
        Replay.of(play, "RRRRRR>L", move -> play.events().forEach(event -> events.add(event.text())));

        assertThat(events).containsExactly("key a", "door A", "small key", "lock", "treasure", "stairs down", "exit");
        assertThat(play.sprites()).extracting(sprite -> sprite.look().shape()).containsExactly(Shape.PLAYER);
    }
}
