package dev.gridsolve.tomb.model;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Tile;
import java.util.Arrays;
import java.util.BitSet;

/** A blueprint's tiles as {@link Code codes} in a {@link Layout}, and the cost of each code. */
final class Terrain {
    final Layout layout;
    final byte[] codes;
    final int[] costs = new int[Code.COUNT];
    final BitSet present = new BitSet(Code.COUNT);

    /** The letters of the keys that occur. */
    int keys;

    private int nextRough = Code.ROUGH;

    Terrain(Blueprint blueprint) {
        int doorCost = blueprint.options().get(TombNotation.DOOR_COST);
        Arrays.fill(costs, 0, Code.DOOR, 1);
        Arrays.fill(costs, Code.DOOR, Code.ROUGH, doorCost);
        costs[Code.LOCK] = doorCost;

        layout = new Layout(blueprint.width(), blueprint.height(), blueprint.floors());
        codes = new byte[layout.size()];
        blueprint.translate(this::encode, codes, layout.index(0, 0, 0), layout.stride(), layout.floorStride());
    }

    private int encode(Tile tile) {
        int code = TombNotation.code(tile);
        if (code == Code.ROUGH) {
            if (nextRough == Code.COUNT) {
                throw new LevelException("the limit is " + (Code.COUNT - Code.ROUGH) + " kinds of tile with a cost");
            }
            code = nextRough++;
            costs[code] = TombNotation.roughCost(tile);
        }
        present.set(code);
        keys |= Code.isKey(code) ? 1 << Code.letter(code) : 0;
        return code;
    }
}
