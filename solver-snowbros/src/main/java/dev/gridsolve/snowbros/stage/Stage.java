package dev.gridsolve.snowbros.stage;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Wrap;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.text.Values;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A level before anything has moved. Pieces are numbered in reading order. Immutable. */
public final class Stage {
    private static final Kind[] KINDS = Kind.values();

    public final Blueprint blueprint;
    public final int width;
    public final int height;
    private final byte[] kinds;
    public final Physics physics;
    public final Mechanics mechanics;
    private final Map<Cell, Mechanism> mechanisms;
    private final Collect collect;
    public final List<Cell> starts;
    public final List<Cell> exits;
    private final BitSet exitCells = new BitSet();
    /** Pieces are made on demand, since a map may be strewn with millions that are only scenery. */
    private final int[] pieceCells;

    /** The numbers of the pieces that must go, in reading order. */
    public final List<Integer> targets;

    /** The ground floor: every lower row is all wall and platform. */
    public final int groundRow;

    /** @throws LevelException if the blueprint has no start, too many targets, or a pad that leads nowhere */
    public Stage(Blueprint blueprint) {
        Options options = blueprint.options();
        this.blueprint = blueprint;
        width = blueprint.width();
        height = blueprint.height();
        mechanics = Mechanics.of(options);
        mechanisms = Mechanisms.find(blueprint, mechanics);
        kinds = blueprint.translate(
                tile -> SnowBrosNotation.kindOf(tile, mechanics).ordinal());
        physics = Physics.of(options);
        collect = options.get(SnowBrosNotation.COLLECT);
        starts = List.copyOf(blueprint.starts());
        exits = List.copyOf(blueprint.exits());
        exits.forEach(exit -> exitCells.set(blueprint.index(exit)));
        pieceCells = findPieces();
        targets = findTargets();
        groundRow = findGroundRow();
    }

    /** The same level under another jump. */
    public Stage withJump(int jump, int drift) {
        return new Stage(blueprint.with(
                new Setting(SnowBrosNotation.JUMP.name(), String.valueOf(jump)),
                new Setting(SnowBrosNotation.DRIFT.name(), String.valueOf(drift))));
    }

    public Stage withoutChains() {
        return new Stage(blueprint.with(new Setting(SnowBrosNotation.CHAINS.name(), "false")));
    }

    public boolean has(Kind kind) {
        return pieces(kind).findAny().isPresent();
    }

    /** The numbers of the pieces of one kind. */
    public IntStream pieces(Kind kind) {
        return IntStream.range(0, pieceCount()).filter(piece -> pieceKind(piece) == kind);
    }

    /** In reading order. */
    public Collection<Mechanism> mechanisms() {
        return Collections.unmodifiableCollection(mechanisms.values());
    }

    public Optional<Mechanism> mechanismAt(Cell cell) {
        return Optional.ofNullable(mechanisms.get(cell));
    }

    /** Whether clauses bear on where a player can go or when the level is won, other than by springs. */
    public boolean hasLogic() {
        return !mechanics.wins().isEmpty()
                || mechanisms().stream()
                        .anyMatch(mechanism ->
                                mechanism.canRefuse() || mechanism.destination().isPresent());
    }

    public boolean hasThreat() {
        return targets.stream().anyMatch(target -> piece(target).threat() > 0);
    }

    /** How the designer knows a cell. */
    public String place(Cell cell) {
        return blueprint.place(cell);
    }

    /** "the enemy at 1,2 and the coin at 3,4", cut short if there are many. */
    public String tell(List<StagePiece> pieces) {
        return Words.some(pieces.stream()
                .map(piece -> "the " + Values.spell(piece.kind()) + " at " + place(piece.at()))
                .toList());
    }

    /** "the door-a at 1,2". */
    public String tell(Mechanism mechanism) {
        return "the " + mechanism.tile().name() + " at " + place(mechanism.at());
    }

    /** The next cell that way, which is outside the grid beyond an edge that does not wrap. */
    public Cell step(Cell from, Direction way) {
        return new Cell(wrapRow(from.row() + way.rowStep()), wrapColumn(from.column() + way.columnStep()));
    }

    public int wrapRow(int row) {
        return physics.wrap() == Wrap.BOTH ? Math.floorMod(row, height) : row;
    }

    public int wrapColumn(int column) {
        return physics.wrap() == Wrap.NONE ? column : Math.floorMod(column, width);
    }

    /** The steps between two cells if nothing were in the way. */
    public int distance(Cell from, Cell to) {
        int rows = Math.abs(from.row() - to.row());
        int columns = Math.abs(from.column() - to.column());
        return (physics.wrap() == Wrap.BOTH ? Math.min(rows, height - rows) : rows)
                + (physics.wrap() != Wrap.NONE ? Math.min(columns, width - columns) : columns);
    }

    public boolean isExit(Cell cell) {
        return exitCells.get(cell.row() * width + cell.column());
    }

    /** What is drawn there. Left, right and above the grid is wall; the pit below it is as deadly as spikes. */
    public Kind kind(int row, int column) {
        if (row >= height) {
            return Kind.SPIKES;
        }
        return row < 0 || column < 0 || column >= width ? Kind.WALL : KINDS[kinds[row * width + column]];
    }

    public Kind kind(Cell cell) {
        return kind(cell.row(), cell.column());
    }

    public int pieceCount() {
        return pieceCells.length;
    }

    public StagePiece piece(int number) {
        int cell = pieceCells[number];
        Kind kind = pieceKind(number);
        Tile tile = blueprint.tile(cell);
        boolean wanted = collect.wants(kind);
        return new StagePiece(kind, tile, blueprint.cell(cell), wanted, wanted ? SnowBrosNotation.threatOf(tile) : 0);
    }

    public Kind pieceKind(int number) {
        return KINDS[kinds[pieceCells[number]]];
    }

    public Cell pieceCell(int number) {
        return blueprint.cell(pieceCells[number]);
    }

    /** The number of the piece that is drawn in a cell, which must have one. */
    public int pieceAt(Cell cell) {
        return Arrays.binarySearch(pieceCells, cell.row() * width + cell.column());
    }

    /** The targets, less the coins on which players start. */
    public List<Integer> targetsToClear() {
        return targets.stream()
                .filter(target -> pieceKind(target) == Kind.ENEMY || !starts.contains(pieceCell(target)))
                .toList();
    }

    private int[] findPieces() {
        IntList cells = new IntList();
        int firstPieceKind = Kind.ENEMY.ordinal();
        for (int cell = 0; cell < kinds.length; cell++) {
            if (kinds[cell] >= firstPieceKind) {
                cells.add(cell);
            }
        }
        return cells.toArray();
    }

    private List<Integer> findTargets() {
        int[] wanted = IntStream.range(0, pieceCount())
                .filter(piece -> collect.wants(pieceKind(piece)))
                .toArray();
        if (wanted.length > Blueprint.MAX_TARGETS) {
            throw new LevelException("the level has " + wanted.length + " enemies and coins to clear; the limit is "
                    + Blueprint.MAX_TARGETS + " targets");
        }
        return Arrays.stream(wanted).boxed().toList();
    }

    private int findGroundRow() {
        int cell = kinds.length - 1;
        while (cell > 0 && (kinds[cell] == Kind.WALL.ordinal() || kinds[cell] == Kind.PLATFORM.ordinal())) {
            cell--;
        }
        return cell / width;
    }

    /** The cells that a player fills, from the feet up. */
    public List<Cell> body(Cell feet) {
        List<Cell> cells = new ArrayList<>(List.of(feet));
        while (cells.size() < physics.height()) {
            cells.add(step(cells.get(cells.size() - 1), Direction.UP));
        }
        return cells;
    }
}
