package dev.gridsolve.cli.render.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.cli.format.dot.DotLevels;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.Script;
import dev.gridsolve.cli.render.Script.Scene;
import dev.gridsolve.cli.render.Stories;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.terminal.TextMap;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RoomDiagramTest {
    private static final Notation NOTATION =
            Notation.builder(Tile.of("floor", ".", Shape.FLOOR)).graphs().build();
    private static final String DUNGEON = """
            digraph {
              hall [tile=start]; well [label="<b>&lt;", URL="javascript:x", image="a.png"]; pit; throne [tile=exit]
              hall -> well [dir=both]; well -> pit [rule="needs rope"]; hall -> throne
            }""";

    @Test
    void marksTheMistakeAndWhereThePlayerIsLeftOnWhatIsStillTheLevel() {
        PlaceGraph marked = marked(fall(DUNGEON));

        assertThat(marked.links())
                .map(door -> door.attributes().get("label"))
                .containsExactly("move 1", "needs rope\\nmove 2: the mistake", "");
        assertThat(marked.links().get(1).attributes())
                .containsEntry("color", Palette.DANGER.hex())
                .containsEntry("rule", "needs rope");
        assertThat(marked.places())
                .map(room -> room.attributes().get("label"))
                .containsExactly("hall\\nstart", "well\\n<b>&amp;lt;", "pit\\nstranded", "throne\\nexit");
        assertThat(marked.places().get(1).attributes()).doesNotContainKeys("URL", "image");
    }

    @Test
    void labelsThatAreReadAsTilesStay() {
        PlaceGraph marked = marked(fall("digraph { a [label=s]; a -> b [label=k]; b -> c }"));

        assertThat(marked.links().get(0).attributes())
                .containsEntry("label", "k")
                .containsEntry("xlabel", "move 1");
        assertThat(marked.places().get(0).attributes())
                .containsEntry("label", "s")
                .containsEntry("xlabel", "a");
    }

    @Test
    void theTerminalTellsOfRoomsInPlaceOfAMap() {
        assertThat(TextMap.draw(new Playthrough(fall(DUNGEON)), false))
                .isEqualTo("(4 rooms and 3 doors; --render draws them)\nThe player is left in pit\n");
    }

    @Test
    void aGridIsNoDot() {
        assertThatThrownBy(() -> PictureFormat.DOT.render(Stories.corridor()))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("room graph");
    }

    @Test
    void withoutGraphvizOneLineSaysSo() {
        assertThatThrownBy(() -> new Graphviz("/no/such/dot").draw("digraph {}", "png"))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("needs Graphviz", "out.dot");
    }

    @Test
    @Tag("display")
    void graphvizDrawsTheOtherFormats() {
        assertThat(PictureFormat.PNG.render(fall(DUNGEON))).startsWith((byte) 0x89, (byte) 'P');
        assertThat(PictureFormat.GIF.render(fall(DUNGEON))).startsWith("GIF8".getBytes(UTF_8));
        assertThat(new String(PictureFormat.HTML.render(fall(DUNGEON)), UTF_8))
                .contains(">move 2: the mistake<", ">&lt;b&gt;&amp;lt;<")
                .doesNotContain("javascript", "<?xml");
    }

    /** Through the first three rooms, and no further. */
    private static Story fall(String dot) {
        Story walk = Script.story(".", List.of(), Scene.player(0, 0), Scene.player(0, 1), Scene.player(0, 2));
        return new Story(
                "title",
                "caption",
                read(dot),
                List.of(),
                walk.play(),
                walk.moves(),
                List.of(new Cell(0, 2)),
                List.of());
    }

    private static PlaceGraph marked(Story story) {
        return read(new String(PictureFormat.DOT.render(story), UTF_8)).graph().orElseThrow();
    }

    private static Blueprint read(String dot) {
        return DotLevels.read(dot, NOTATION, List.of());
    }
}
