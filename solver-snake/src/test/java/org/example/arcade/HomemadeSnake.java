package org.example.arcade;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Wrap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Somebody's own game of Snake, which shares no rule with the library. */
final class HomemadeSnake {
    final int width;
    final int height;
    final Wrap wrap;
    final Set<Cell> walls;
    /** Head first. */
    final List<Cell> body = new ArrayList<>();

    private final Random random;
    Cell food;

    HomemadeSnake(int width, int height, Wrap wrap, Set<Cell> walls, long seed) {
        this.width = width;
        this.height = height;
        this.wrap = wrap;
        this.walls = walls;
        random = new Random(seed * 0x9e3779b97f4a7c15L);
        body.add(randomFreeCell());
        food = randomFreeCell();
    }

    /** Makes the body a random tangle of this length, by growing it and turning its end back on itself. */
    HomemadeSnake tangle(int length) {
        for (int extraTurns = 10 * length; body.size() < length || extraTurns-- > 0; ) {
            if (random.nextInt(4) == 0) {
                Collections.reverse(body);
            }
            Cell next = step(body.get(0), Direction.ALL.get(random.nextInt(4)));
            if (body.contains(next)) {
                Collections.reverse(body.subList(0, body.indexOf(next)));
            } else if (isOpen(next) && body.size() < length) {
                body.add(0, next);
            }
        }
        moveFood();
        return this;
    }

    boolean isFull() {
        return body.size() == width * height - walls.size();
    }

    /** Returns whether the snake is still alive. */
    boolean move(Direction direction) {
        Cell next = step(body.get(0), direction);
        if (!isOpen(next)
                || body.subList(0, body.size() > 2 ? body.size() - 1 : body.size())
                        .contains(next)) {
            return false;
        }
        body.add(0, next);
        if (!next.equals(food)) {
            body.remove(body.size() - 1);
        } else if (!isFull()) {
            moveFood();
        }
        return true;
    }

    void moveFood() {
        food = randomFreeCell();
    }

    private Cell step(Cell cell, Direction direction) {
        Cell next = cell.step(direction);
        return new Cell(
                wrap == Wrap.BOTH ? Math.floorMod(next.row(), height) : next.row(),
                wrap == Wrap.NONE ? next.column() : Math.floorMod(next.column(), width));
    }

    private boolean isOpen(Cell cell) {
        return cell.row() >= 0
                && cell.row() < height
                && cell.column() >= 0
                && cell.column() < width
                && !walls.contains(cell);
    }

    private Cell randomFreeCell() {
        Cell cell;
        do {
            cell = new Cell(random.nextInt(height), random.nextInt(width));
        } while (!isOpen(cell) || body.contains(cell));
        return cell;
    }
}
