package dev.gridsolve.cli.render.film;

import com.google.common.primitives.Ints;
import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.collect.IntList;
import dev.gridsolve.collect.StateTable;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns each list of sprites into the change since the last, numbering the figures as it first meets them. */
final class FrameDiffer {
    /** Pairing is quadratic, and so many things moving at once are a blur anyway. */
    private static final int MAX_SLIDES = 64;

    private static final int DEPTH_SHIFT = 4;
    private static final int NIBBLE = 0xf;

    private final Blueprint grid;
    /** During a frame, each cell's joints in the low nibble and the sprites on it so far in the high one. */
    private final byte[] scratch;

    private final Map<Object, Integer> kinds = new HashMap<>();
    private final StateTable numbers = new StateTable();
    private final List<BoardFigure> figures = new ArrayList<>();
    /** By figure, the last frame that showed it. */
    private final IntList lastSeen = new IntList();

    private int[] shown = {};
    private int frame = 1;

    FrameDiffer(Blueprint grid) {
        this.grid = grid;
        this.scratch = new byte[grid.cellCount()];
    }

    List<BoardFigure> figures() {
        return figures;
    }

    Change next(List<Sprite> sprites) {
        int[] before = shown;
        shown = number(sprites);
        frame++;
        int[] come = notSeenIn(frame - 1, shown);
        for (int figure : shown) {
            lastSeen.set(figure, frame);
        }
        int[] gone = notSeenIn(frame, before);
        return new Change(gone, come, gone.length <= MAX_SLIDES ? pairSlides(gone, come) : 0);
    }

    private int[] number(List<Sprite> sprites) {
        List<Sprite> onBoard = new ArrayList<>(sprites);
        onBoard.removeIf(sprite -> !grid.contains(sprite.at()));
        onBoard.forEach(this::join);
        int[] numbered = new int[onBoard.size()];
        Arrays.setAll(numbered, i -> number(onBoard.get(i)));
        onBoard.forEach(sprite -> scratch[grid.index(sprite.at())] = 0);
        return numbered;
    }

    private void join(Sprite sprite) {
        Direction ahead = sprite.look().facing();
        if (sprite.look().shape() == Shape.SEGMENT && ahead != null) {
            Cell beyond = sprite.at().step(ahead);
            // A body that leaves by one edge comes in by the opposite one.
            Cell next = new Cell(
                    beyond.floor(),
                    Math.floorMod(beyond.row(), grid.height()),
                    Math.floorMod(beyond.column(), grid.width()));
            if (grid.contains(next)) {
                scratch[grid.index(next)] |= (byte) Icon.joint(ahead.opposite());
            }
        }
    }

    private int number(Sprite sprite) {
        int cell = grid.index(sprite.at());
        int state = scratch[cell] & 0xff;
        int depth = state >> DEPTH_SHIFT;
        scratch[cell] += (byte) (depth < NIBBLE ? 1 << DEPTH_SHIFT : 0);
        Object key = sprite.id().isEmpty() && sprite.isOneCell()
                ? sprite.look()
                : List.of(sprite.look(), sprite.footprint(), sprite.id());
        int kind = kinds.computeIfAbsent(key, unseen -> kinds.size());
        int number = numbers.intern((((long) kind << Byte.SIZE) + state) * grid.cellCount() + cell);
        if (number == figures.size()) {
            figures.add(new BoardFigure(
                    new Icon(sprite.look(), state & NIBBLE, sprite.footprint()), sprite.at(), depth, sprite.id()));
            lastSeen.add(0);
        }
        return number;
    }

    private int[] notSeenIn(int thatFrame, int[] candidates) {
        IntList missing = new IntList();
        for (int figure : candidates) {
            if (lastSeen.get(figure) != thatFrame) {
                missing.add(figure);
            }
        }
        return missing.toArray();
    }

    /** Brings the figures that slide to the front of both arrays, and counts them. */
    private int pairSlides(int[] gone, int[] come) {
        int pairs = 0;
        for (int from = 0; from < gone.length; from++) {
            for (int to = pairs; to < come.length; to++) {
                if (figures.get(gone[from]).slidesTo(figures.get(come[to]))) {
                    Collections.swap(Ints.asList(gone), pairs, from);
                    Collections.swap(Ints.asList(come), pairs++, to);
                    break;
                }
            }
        }
        return pairs;
    }
}
