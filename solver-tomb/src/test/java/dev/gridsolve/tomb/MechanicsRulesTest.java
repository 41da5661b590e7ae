package dev.gridsolve.tomb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Setting;
import dev.gridsolve.paint.Link;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.plugin.TombGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Levels are written on one line, with a slash between their lines. All have the tiles of {@link #HEADER}. */
class MechanicsRulesTest {
    private static final String HEADER = """
            tile: gem gives gem
            tile: toll spends 2 gem
            tile: lever toggles up
            tile: bridge needs up
            tile: plate holds weight
            tile: gate needs weight
            tile: pad leads
            tile: wide spends gem joined
            tile: fire kills unless gem cost 2
            legend: g=gem G=toll l=lever L=bridge v=plate V=gate p=pad W=wide f=fire
            legend: i=ice o=block O=pit c=crumbling r=conveyor-right h=conveyor-left d=conveyor-down
            """;

    private static String text(String level) {
        return HEADER + level.replace('/', '\n');
    }

    private static Tomb tomb(String level) {
        return Tomb.read(text(level));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @ggG*                              | RRRR     | win at cost 4
            @gG*                               | RLRR     | the toll needs 2 gem
            has: 2 gem/@G*                     | RLRR     | win at cost 4
            @lL*                               | RLRR     | the bridge needs up
            @lL*                               | RWRR     | win at cost 4
            @gWWW*                             | RRRRR    | win at cost 5
            @c.*                               | RRL      | the crumbling can be entered only once
            @f*                                | R        | the fire at 0,1 kills
            @gf*                               | RRR      | win at cost 4
            @p#p*                              | RR       | win at cost 2
            @iii*                              | R        | win at cost 4
            @iiO*                              | R        | the pit at 0,3 kills
            @iio.*                             | RRR      | the explorer is not on an exit
            @rd/##*                            | R        | win at cost 3
            *@rh                               | RW       | move 2 (W) is illegal: the ride never ends
            @oO*                               | RRR      | win at cost 3
            @oo.*                              | R        | the block cannot go on
            @og*                               | R        | the block cannot go on
            @o@*                               | R        | the block cannot go on
            @ov/#V#/#*#                        | RDD      | win at cost 3
            @vV*                               | RRR      | win at cost 3
            @v.V*                              | RRR      | the gate needs weight
            @v#@V*                             | R2RR     | explorer 1 is not on an exit
            win: 2 gem/@g*g                    | RR       | a win needs 2 gem
            collect: cells/@pO#p.              | RR       | win at cost 2
            ignore-doors: true/@GL*            | RRR      | win at cost 3
            start: 0,0/gf*                     | RR       | win at cost 3
            start: 0,0/lL*                     | R        | the bridge needs up
            patrol: 0,2/@ii*                   | R        | win at cost 3
            @>/---/*i                          | R>L      | win at cost 3
            tile: treasure gives treasure joined/@$$ | RL | win at cost 2
            """)
    void replays(String level, String moves, String outcome) {
        assertThat(tomb(level).replay(moves).describe()).contains(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tile: x nedes a/@*                         | (did you mean 'needs'?)
            tile: x springs 2/@*                       | no 'springs' in this game
            @p*                                        | line 12, column 2: 'pad' is drawn in 1 cell (0,1)
            @ppp*                                      | line 12, column 4: 'pad' is drawn in 3 cells
            tile: x leads 0,2/legend: x=x/@x#*         | line 14, column 2: 'x' at 0,1 leads into the wall at 0,2
            tile: x leads 7,2/legend: x=x/@x*          | leads outside the grid, to 7,2
            has: weight/@v*                            | line 13, column 2: the item 'weight' counts its plates
            tile: key-a sets weight/@av*               | line 13, column 3: the item 'weight' counts its plates
            start: 0,0/G*                              | start 0,0 is inside the toll
            start: 0,0/o*                              | start 0,0 is inside the block
            """)
    void refuses(String level, String message) {
        assertThatThrownBy(() -> tomb(level)).isInstanceOf(LevelException.class).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @aA!+$^*                                                  | true
            tile: x gives bow/tile: y needs bow/legend: x=x y=y/@xy*  | true
            tile: x gives red/tile: y spends red/legend: x=x y=y/@xy* | true
            tile: y spends a/legend: y=y/@ayA*                        | false
            tile: y spends gem/legend: y=y/@gy!+*                     | false
            tile: key-a gives a toggles up/@aA*                       | false
            tile: ice cost 2/@i*                                      | true
            win: gem/@g                                               | true
            win: 2 gem/@gg                                            | false
            win: ruby/@g                                              | false
            has: a/@A*                                                | false
            ignore-doors: true/@GLW*                                  | true
            @gWW*                                                     | false
            @o.*                                                      | false
            """)
    void isPlainByItsClauses(String level, boolean plain) {
        assertThat(Maze.read(text(level)).isPlain()).isEqualTo(plain);
    }

    @Test
    void statesAGoalThatHasConditions() {
        assertThat(tomb("win: 2 gem/win: not up/@gga").goal()).isEqualTo("finish with 2 gem and no up");
        assertThat(tomb("win: gem/@g*").goal()).isEqualTo("reach the exit with gem");
    }

    @Test
    void checksNoGoalThatWasOnlyAssumed() {
        assertThatThrownBy(() -> Tomb.read("@.a.A.").check()).hasMessageContaining("collect: keys");
        assertThat(Tomb.read("@.a.A.", new Setting("collect", "keys", null)).check())
                .isInstanceOf(Verdict.Sound.class);
    }

    @Test
    void tellsEventsInTheLevelsWords() {
        Play play = tomb("@glLoOiip#p*").play();
        List<Event> events = new ArrayList<>();
        Replay.of(play, "RRRRRRR", move -> events.addAll(play.events()));

        assertThat(events)
                .extracting(Event::text)
                .containsExactly(
                        "gem", "lever turns up on", "bridge", "block fills pit", "ride on ice", "through pad", "exit");
        assertThat(events.get(4).trail()).containsExactly(new Cell(0, 6), new Cell(0, 7), new Cell(0, 8));
        assertThat(events.get(5).trail()).containsExactly(new Cell(0, 8), new Cell(0, 10));
    }

    @Test
    void drawsWhatChanges() {
        Play play = tomb("@cglo.L/*#####O").play();
        Sprite block = play.sprites().get(5);
        assertThat(shapes(play))
                .containsExactly(
                        Shape.CRUMBLING, Shape.GEM, Shape.LEVER, Shape.GATE, Shape.PIT, Shape.BLOCK, Shape.PLAYER);

        Replay.of(play, "RRRR");

        assertThat(shapes(play)).containsExactly(Shape.PIT, Shape.LEVER, Shape.PIT, Shape.BLOCK, Shape.PLAYER);
        assertThat(play.sprites().get(1).look().facing()).isEqualTo(Direction.RIGHT);
        assertThat(play.sprites().get(3))
                .isEqualTo(new Sprite(Shape.BLOCK, new Cell(0, 5)).withId(block.id()))
                .isNotEqualTo(block);
    }

    @Test
    void linksSwitchesToGatesAndPadsToTargets() {
        assertThat(new TombGame().links(Maze.read(text("@lLp#pgG*"))))
                .extracting(link -> link.kind() + " " + link.from() + " " + link.to())
                .containsExactlyInAnyOrder(Link.Kind.WORKS + " 0,1 0,2", "LEADS 0,3 0,5", "LEADS 0,5 0,3");
    }

    private static List<Shape> shapes(Play play) {
        return play.sprites().stream().map(sprite -> sprite.look().shape()).toList();
    }
}
