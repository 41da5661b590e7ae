package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.rows.Symbols;
import dev.gridsolve.text.Values;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A level as it was read, before a game gives it meaning: a box of tiles and checked options. Cells are also numbered
 * in reading order, floor by floor. Floors smaller than the largest are filled out with wall. Immutable.
 */
public final class Blueprint {
    /** The most players that a level may have. */
    public static final int MAX_PLAYERS = 9;

    /** The most things that a level may ask to collect or clear. */
    public static final int MAX_TARGETS = 1000;

    private final Notation notation;
    private final Options options;
    private final String title;
    private final TileGrid grid;
    private final Function<Cell, @Nullable Location> locator;
    private final List<Area> areas;
    private final @Nullable PlaceGraph graph;

    Blueprint(
            Notation notation,
            Options options,
            String title,
            TileGrid grid,
            Function<Cell, @Nullable Location> locator,
            List<Area> areas,
            @Nullable PlaceGraph graph) {
        this.notation = notation;
        this.options = options;
        this.title = title;
        this.grid = grid;
        this.locator = locator;
        this.areas = List.copyOf(areas);
        this.graph = graph;
    }

    /**
     * A level that has no grid. Flags go on top of its settings by {@link #with}.
     *
     * @throws LevelException if the game takes no graphs, or for a wrong setting
     */
    public static Blueprint of(Notation notation, PlaceGraph graph, String title, List<Setting> settings) {
        if (!notation.hasGraphs()) {
            throw new LevelException("this is a graph, but the levels of this game are grids");
        }
        Options options = notation.defaults().with(settings);
        TileGrid none =
                new TileGrid(new Size(0, 0), 1, "", List.of(), notation.ground(), Options.of(List.of(), List.of()));
        return new Blueprint(
                notation.defining(options.settings()), options, title, none, graph::location, List.of(), graph);
    }

    /** An open grid, for a game whose levels may have none drawn. */
    public Blueprint withOpenGrid(Size size) {
        return new Sketch(notation, size, 1).blueprint(title, options);
    }

    /** The same grid with some of the game's own options replaced. */
    public Blueprint with(Setting... overrides) {
        List<Setting> settings = List.of(overrides);
        return new Blueprint(notation.defining(settings), options.with(settings), title, grid, locator, areas, graph);
    }

    /** The same level with another tile in one cell of its grid. */
    public Blueprint with(Cell cell, Tile tile) {
        TileGrid changed = grid.with(index(cell), tile, notation.ground(), options);
        return new Blueprint(notation, options, title, changed, locator, areas, graph);
    }

    /** The same title and options, over another graph. */
    public Blueprint with(PlaceGraph changed) {
        return new Blueprint(notation, options, title, grid, changed::location, areas, changed);
    }

    /** The game's notation, with the tiles that the level defines. */
    public Notation notation() {
        return notation;
    }

    public Options options() {
        return options;
    }

    /** The title above the grid, or empty. */
    public String title() {
        return title;
    }

    /** The places and links of a level that is a graph. */
    public Optional<PlaceGraph> graph() {
        return Optional.ofNullable(graph);
    }

    /** The named parts of a world. */
    public List<Area> areas() {
        return areas;
    }

    /** False for a graph, and for a level of header lines alone. */
    public boolean hasGrid() {
        return grid.cells.length() > 0;
    }

    public int width() {
        return grid.size.width();
    }

    public int height() {
        return grid.size.height();
    }

    public int floors() {
        return grid.floors;
    }

    public int cellCount() {
        return grid.cells.length();
    }

    public boolean contains(Cell cell) {
        return cell.floor() >= 0
                && cell.floor() < floors()
                && cell.row() >= 0
                && cell.row() < height()
                && cell.column() >= 0
                && cell.column() < width();
    }

    public int index(Cell cell) {
        return (cell.floor() * height() + cell.row()) * width() + cell.column();
    }

    public Cell cell(int index) {
        int row = index / width();
        return new Cell(row / height(), row % height(), index % width());
    }

    /** The tile of a cell inside the grid. A start or exit that an option replaced is its terrain, or the ground. */
    public Tile tile(Cell cell) {
        return tile(index(cell));
    }

    public Tile tile(int index) {
        return grid.kind(index).tile();
    }

    /** The character that drew the cell. */
    public char glyph(Cell cell) {
        return grid.kind(index(cell)).glyph();
    }

    /** The tiles that occur. */
    public Set<Tile> tiles() {
        Set<Tile> tiles = new LinkedHashSet<>(2 * grid.kinds.size());
        for (TileGrid.Kind kind : grid.kinds) {
            tiles.add(kind.tile());
        }
        return tiles;
    }

    /** The whole grid in a game's own byte codes, by cell number. The coder is asked once for each kind of tile. */
    public byte[] translate(ToIntFunction<Tile> coder) {
        byte[] table = new byte[Symbols.CODES];
        for (TileGrid.Kind kind : grid.kinds) {
            table[kind.code()] = (byte) coder.applyAsInt(kind.tile());
        }
        // A loop over charAt is a third as fast once the JVM has met any text beyond Latin-1.
        byte[] cells = grid.cells.getBytes(StandardCharsets.ISO_8859_1);
        for (int i = 0; i < cells.length; i++) {
            cells[i] = table[cells[i] & 0xff];
        }
        return cells;
    }

    /**
     * Translates into a game's own array, such as one with a border. A cell goes to {@code first + floor * floorStride
     * + row * rowStride + column}.
     */
    public void translate(ToIntFunction<Tile> coder, byte[] into, int first, int rowStride, int floorStride) {
        byte[] cells = translate(coder);
        for (int floor = 0, from = 0; floor < floors(); floor++) {
            for (int row = 0; row < height(); row++, from += width()) {
                System.arraycopy(cells, from, into, first + floor * floorStride + row * rowStride, width());
            }
        }
    }

    /** The cells whose tile passes the test, in reading order. */
    public List<Cell> find(Predicate<Tile> test) {
        return find(test, Integer.MAX_VALUE);
    }

    /** At most so many of them, the first. */
    public List<Cell> find(Predicate<Tile> test, int most) {
        List<Cell> cells = new ArrayList<>();
        for (TileGrid.Kind kind : grid.kinds) {
            int index = test.test(kind.tile()) ? grid.cells.indexOf(kind.code()) : -1;
            for (int found = 0; index >= 0 && found < most; found++) {
                cells.add(cell(index));
                index = grid.cells.indexOf(kind.code(), index + 1);
            }
        }
        cells.sort(null);
        return cells.size() > most ? cells.subList(0, most) : cells;
    }

    /**
     * Where the players start: the {@code start} options in their order, which leave the tile there as it is, else the
     * start tiles in reading order. Each is inside the grid and not in a wall. In a graph, only the places that the
     * options name, which may be none.
     *
     * @throws LevelException if there is none, or more than {@link #MAX_PLAYERS}
     */
    public List<Cell> starts() {
        List<Cell> starts = options.has(Notation.START) ? given(Notation.START) : find(Tile::isStart, MAX_PLAYERS + 1);
        if (starts.isEmpty() && graph == null) {
            String glyph = notation.tile("start").map(Tile::glyphs).orElse("");
            throw new LevelException("the level has no start; draw '" + glyph + "' or give start: ROW,COLUMN");
        }
        if (starts.size() > MAX_PLAYERS) {
            throw new LevelException(
                    "the level has over " + MAX_PLAYERS + " starts; the limit is " + MAX_PLAYERS + " players",
                    options.has(Notation.START) ? null : locator.apply(starts.get(MAX_PLAYERS)));
        }
        return starts;
    }

    /** Whether a start is drawn or given. */
    public boolean hasStart() {
        return options.has(Notation.START) || tiles().stream().anyMatch(Tile::isStart);
    }

    /**
     * The {@code exit} options, which leave the tile there as it is, else the exit tiles. An edge stands for its cells
     * that are not wall. May be empty.
     */
    public List<Cell> exits() {
        return options.has(Notation.EXIT)
                ? given(GridEdge.EXIT).stream().distinct().toList()
                : find(Tile::isExit);
    }

    /** Whether an {@code exit} option names an edge that the cell is on. */
    public boolean isOnExitEdge(Cell cell) {
        return graph == null
                && options.all(GridEdge.EXIT).stream()
                        .anyMatch(exit -> exit instanceof GridEdge edge && edge.contains(cell, this));
    }

    /** How the designer knows a place: {@code 3,4}, {@code Crypt 3,4} in a world, or its name in a graph. */
    public String place(Cell cell) {
        if (graph != null) {
            return graph.name(cell);
        }
        for (Area area : areas) {
            if (area.contains(cell)) {
                return area.name() + " " + new Cell(cell.row() - area.top(), cell.column() - area.left());
            }
        }
        return cell.toString();
    }

    /** Where in its file the cell was drawn. */
    public Optional<Location> location(Cell cell) {
        return Optional.ofNullable(graph != null || contains(cell) ? locator.apply(cell) : null);
    }

    /** An error located where the cell was drawn. */
    public LevelException error(Cell cell, String problem) {
        return new LevelException(problem, location(cell).orElse(null));
    }

    /** Canonical text, which reads back as the same level. For a graph it is DOT. */
    public String text() {
        return graph == null ? CanonicalText.of(this) : DotText.of(graph, title, options.settings());
    }

    /** The cells that the values given for the start or the exit stand for. */
    private List<Cell> given(Option<?> option) {
        List<Cell> cells = new ArrayList<>();
        for (Setting setting : options.given(option)) {
            cells.addAll(graph == null ? cellsOf(option, setting) : List.of(graph.placeIn(setting)));
        }
        return cells;
    }

    private List<Cell> cellsOf(Option<?> option, Setting setting) {
        Object value = Options.parse(option, setting);
        if (value instanceof GridEdge edge) {
            List<Cell> cells = edge.openCells(this);
            if (cells.isEmpty()) {
                throw new LevelException(
                        "the " + Values.spell(edge) + " edge is all wall, so it cannot be the exit",
                        setting.location());
            }
            return cells;
        }
        Cell cell = (Cell) value;
        if (!contains(cell) || tile(cell).isWall()) {
            String where = contains(cell) ? " is inside a wall" : " is outside the " + grid.size + " grid";
            throw new LevelException(option.name() + " " + cell + where, setting.location());
        }
        return List.of(cell);
    }
}
