package dev.gridsolve.snowbros.stage;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A level before anything has moved. Pieces are numbered in reading order. Immutable. */
public final class Stage {
    private final Blueprint blueprint;
    private final int width;
    private final int height;
    private final byte[] kinds;
    private final Physics physics;
    private final Collect collect;
    private final List<Cell> starts;
    private final List<Cell> exits;
    private final BitSet exitCells = new BitSet();
    /** Pieces are made on demand, since a map may be strewn with millions that are only scenery. */
    private final int[] pieceCells;

    private final List<Integer> targets = new ArrayList<>();
    private final int groundRow;

    /** @throws LevelException if the blueprint has no start, or too many targets */
    public Stage(Blueprint blueprint) {
        Options options = blueprint.options();
        this.blueprint = blueprint;
        width = blueprint.width();
        height = blueprint.height();
        kinds = blueprint.translate(tile -> SnowBrosNotation.kindOf(tile).ordinal());
        physics = new Physics(
                options.get(SnowBrosNotation.JUMP),
                options.get(SnowBrosNotation.DRIFT),
                options.get(SnowBrosNotation.DROP_THROUGH),
                options.get(SnowBrosNotation.CHAINS));
        collect = options.get(SnowBrosNotation.COLLECT);
        starts = List.copyOf(blueprint.starts());
        exits = List.copyOf(blueprint.exits());
        for (Cell exit : exits) {
            exitCells.set(blueprint.index(exit));
        }
        pieceCells = findPieces();
        findTargets();
        groundRow = findGroundRow();
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Physics physics() {
        return physics;
    }

    public List<Cell> starts() {
        return starts;
    }

    public List<Cell> exits() {
        return exits;
    }

    public boolean isExit(int row, int column) {
        return exitCells.get(row * width + column);
    }

    /** What is drawn there. Left, right and above the grid is wall; the pit below it is as deadly as spikes. */
    public Kind kind(int row, int column) {
        if (row >= height) {
            return Kind.SPIKES;
        }
        return row < 0 || column < 0 || column >= width ? Kind.WALL : Kind.of(kinds[row * width + column]);
    }

    /** The ground floor: every lower row is all wall and platform. */
    public int groundRow() {
        return groundRow;
    }

    public int pieceCount() {
        return pieceCells.length;
    }

    public StagePiece piece(int number) {
        int cell = pieceCells[number];
        Kind kind = Kind.of(kinds[cell]);
        Tile tile = blueprint.tile(cell);
        boolean wanted = collect.wants(kind);
        return new StagePiece(kind, tile, blueprint.cell(cell), wanted, wanted ? SnowBrosNotation.threatOf(tile) : 0);
    }

    public Kind pieceKind(int number) {
        return Kind.of(kinds[pieceCells[number]]);
    }

    public Cell pieceCell(int number) {
        return blueprint.cell(pieceCells[number]);
    }

    /** The number of the piece that is drawn in a cell, which must have one. */
    public int pieceAt(int row, int column) {
        return Arrays.binarySearch(pieceCells, row * width + column);
    }

    /** The numbers of the pieces that must go, in reading order. */
    public List<Integer> targets() {
        return List.copyOf(targets);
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

    private void findTargets() {
        int count = 0;
        for (int piece = 0; piece < pieceCells.length; piece++) {
            if (collect.wants(pieceKind(piece)) && ++count <= Blueprint.MAX_TARGETS) {
                targets.add(piece);
            }
        }
        if (count > Blueprint.MAX_TARGETS) {
            throw new LevelException("the level has " + count + " enemies and coins to clear; the limit is "
                    + Blueprint.MAX_TARGETS + " targets");
        }
    }

    private int findGroundRow() {
        int cell = kinds.length - 1;
        while (cell > 0 && (kinds[cell] == Kind.WALL.ordinal() || kinds[cell] == Kind.PLATFORM.ordinal())) {
            cell--;
        }
        return cell / width;
    }
}
