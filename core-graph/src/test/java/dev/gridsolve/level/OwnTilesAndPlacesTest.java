package dev.gridsolve.level;

import static dev.gridsolve.level.Notations.FLOOR;
import static dev.gridsolve.level.Notations.START;
import static dev.gridsolve.level.Notations.WALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.PlaceGraph.Link;
import dev.gridsolve.level.PlaceGraph.Place;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OwnTilesAndPlacesTest {
    private static final Notation GAME = Notation.builder(FLOOR)
            .tiles(WALL, START, Tile.of("trap", "^", Shape.TRAP))
            .definitions(Option.of("tile", "NAME LABEL", "", OwnTilesAndPlacesTest::define))
            .graphs()
            .floors()
            .splitter(lines -> lines.size() < 4
                    ? List.of()
                    : List.of(new Excerpt("One", 2, lines.get(1)), new Excerpt("Two", 4, lines.get(3))))
            .build();

    private static Tile define(String text) {
        String[] words = text.split(" +", -1);
        if (words.length != 2) {
            throw new IllegalArgumentException("a name and a label");
        }
        return Tile.of(words[0], "", Look.of(Shape.ROUGH).labelled(words[1]));
    }

    @Test
    void legendsAndCellsNameTilesThatAreDefinedAnywhere() {
        Blueprint level = GAME.read(
                "legend: a=gate1 b=gate-1\n@,a,b,pad\ntile: gate1 x\ntile: gate-1 y",
                List.of(new Setting("tile", "pad z")));
        assertThat(level.text())
                .isEqualTo("tile: gate1 x\ntile: gate-1 y\ntile: pad z\nlegend: %=gate-1 &=gate1 ?=pad\n@&%?\n");
    }

    @Test
    void aFlagWinsOverAHeaderAndThatOverABuiltInTile() {
        Blueprint level = GAME.read("tile: trap x\ntile: trap  x\n@^", List.of(new Setting("tile", "trap y")));
        assertThat(level.tile(1).look()).isEqualTo(define("trap y").look());
        assertThat(level.text()).isEqualTo("tile: trap y\n@^\n");
    }

    @Test
    void refusesWrongDefinitions() {
        assertThatThrownBy(() -> GAME.read("tile: pad x\ntile: pad y\n@"))
                .hasMessage("line 2, column 1: tile 'pad' is given twice, with different values");
        assertThatThrownBy(() -> GAME.read("legend: p=pad\ntile: pad\n@"))
                .hasMessage("line 2, column 1: tile cannot be 'pad'; it takes a name and a label");
    }

    @Test
    void aTitleMayStartWithAnOptionsName() {
        assertThat(GAME.read("Tile room two\n\n@.").title()).isEqualTo("Tile room two");
        assertThat(GAME.read("start here\n\n@.").title()).isEqualTo("start here");
    }

    @Test
    void canonicalTextHolds250KindsOfTile() {
        StringBuilder header = new StringBuilder();
        StringBuilder row = new StringBuilder();
        for (int kind = 0; kind < 250; kind++) {
            header.append("tile: t" + kind + " x\n");
            row.append("t" + kind + ",");
        }
        Blueprint again = GAME.read(GAME.read(header + "" + row + "@,#,.").text());
        for (int kind = 0; kind < 250; kind++) {
            assertThat(again.tile(kind).name()).isEqualTo("t" + kind);
        }
        assertThat(again.starts()).containsExactly(new Cell(0, 250));
    }

    @Test
    void areasNamePlacesAndSurviveInText() {
        Sketch sketch = new Sketch(GAME, new Size(4, 2), 2);
        sketch.add(new Area("Old crypt", 1, 1, 2, new Size(2, 1)));
        sketch.put(new Cell(0, 1), START, new Location(7, 3));
        Blueprint level = sketch.blueprint("", Options.of(GAME.options(), List.of()));
        assertThat(level.location(new Cell(0, 1))).contains(new Location(7, 3));
        assertThat(level.location(new Cell(0, 0))).isEmpty();
        Blueprint again = GAME.read(level.text());
        assertThat(again.areas()).isEqualTo(level.areas());
        assertThat(again.place(new Cell(1, 1, 3))).isEqualTo("Old crypt 0,1");
        assertThat(again.place(new Cell(1, 3))).isEqualTo("1,3");
        assertThat(again.location(new Cell(0, 1))).contains(new Location(2, 2));
    }

    @Test
    void aGraphHasPlacesForCells() {
        PlaceGraph graph = new PlaceGraph(
                List.of(new Place("hall", Map.of(), null), new Place("the \"well\"", Map.of("tile", "trap"), null)),
                List.of(new Link(0, 1, true, Map.of(), new Location(3, 5))));
        Blueprint level = Blueprint.of(GAME, graph, "", List.of(new Setting("start", "hall")));
        assertThat(level.starts()).containsExactly(new Cell(0, 0));
        assertThat(level.place(new Cell(1, 0))).isEqualTo("hall--the \"well\"");
        assertThat(level.error(new Cell(1, 0), "no").location()).contains(new Location(3, 5));
        assertThat(level.text()).isEqualTo("""
                digraph {
                  start="hall"
                  hall
                  "the \\"well\\"" [tile="trap"]
                  hall -> "the \\"well\\"" [dir="both"]
                }
                """);
        assertThatThrownBy(() -> level.with(new Setting("start", "hal")).starts())
                .hasMessageContaining("did you mean 'hall'");
        assertThatThrownBy(() -> GAME.read("start: hall\n@.")).hasMessageContaining("it takes ROW,COLUMN");
    }

    @Test
    void aSplitFileKeepsTitlesAndLineNumbers() {
        List<Excerpt> levels = GAME.split("; 1\r\n@.\r\n; 2\r\n@?\r\n");
        assertThat(GAME.read(levels.get(0), List.of()).title()).isEqualTo("One");
        assertThatThrownBy(() -> GAME.read(levels.get(1), List.of())).hasMessageStartingWith("line 4, column 2");
        assertThat(GAME.split("@.")).containsExactly(new Excerpt("", 1, "@."));
    }
}
