package org.example.rushhour;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.Step;
import dev.gridsolve.search.BitLayout;
import dev.gridsolve.search.Codec;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.MoveSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One board and its rules. A state packs each car's offset along its lane, and sets of cells are bits. */
public final class Traffic implements Rules<Long> {
    private static final int MAX_SIDE = 8;
    private static final int MAX_CARS = Long.SIZE / BitLayout.width(MAX_SIDE);
    /** Each car has a move for every distance from -7 to +7 but 0, in that order. */
    private static final int MOVES_PER_CAR = 2 * (MAX_SIDE - 1);

    /** How a car looks, and the cells that it covers, at each offset. */
    @SuppressWarnings("ArrayRecordComponent") // Cars are never compared.
    private record Car(BitLayout.Field offset, List<Sprite> sprites, long[] cells) {}

    private final List<Car> cars = new ArrayList<>();
    private final BitLayout layout = new BitLayout();
    private final long walls;
    private final MoveSyntax syntax;
    private long start;

    Traffic(Blueprint plan) {
        List<Tile> tiles = RushHour.CARS.stream().filter(plan.tiles()::contains).toList();
        if (plan.width() > MAX_SIDE || plan.height() > MAX_SIDE || tiles.size() > MAX_CARS) {
            throw new LevelException("a board is at most 8×8, with at most 21 cars");
        }
        tiles.forEach(tile -> park(plan, tile));
        if (pieces(start).stream()
                .noneMatch(car -> car.id().equals("A") && car.footprint().height() == 1)) {
            throw new LevelException("a board needs a car A that lies along its row");
        }
        walls = bits(plan, plan.find(Tile::isWall));
        List<String> names = new ArrayList<>();
        for (int code = 0; code < cars.size() * MOVES_PER_CAR; code++) {
            names.add(tiles.get(code / MOVES_PER_CAR).glyphs() + (distance(code) > 0 ? "+" : "") + distance(code));
        }
        syntax = MoveSyntax.names(names);
    }

    @Override
    public Long start() {
        return start;
    }

    @Override
    public Step<Long> step(Long jam, Move move) {
        Car car = cars.get(move.code() / MOVES_PER_CAR);
        int distance = distance(move.code());
        return Math.abs(distance) > room(car, Integer.signum(distance), jam, taken(jam))
                ? Step.illegal("the car has no room to go so far")
                : Step.to(car.offset.set(jam, car.offset.get(jam) + distance), 1);
    }

    @Override
    public boolean won(Long jam) {
        return cars.get(0).offset.get(jam) == cars.get(0).cells.length - 1;
    }

    @Override
    public int players() {
        return 0;
    }

    @Override
    public MoveSyntax syntax() {
        return syntax;
    }

    @Override
    public List<Move> candidates(Long jam) {
        List<Move> moves = new ArrayList<>();
        long taken = taken(jam);
        for (int i = 0; i < cars.size(); i++) {
            int forward = i * MOVES_PER_CAR + MAX_SIDE - 1;
            int end = forward + room(cars.get(i), 1, jam, taken);
            for (int code = forward - room(cars.get(i), -1, jam, taken); code < end; code++) {
                moves.add(Move.of(0, code));
            }
        }
        return moves;
    }

    @Override
    public List<Sprite> pieces(Long jam) {
        return cars.stream().map(car -> car.sprites.get(car.offset.getInt(jam))).toList();
    }

    @Override
    public Optional<Codec<Long>> codec() {
        return Optional.of(Codec.of(jam -> jam, bits -> bits));
    }

    private void park(Blueprint plan, Tile tile) {
        List<Cell> drawn = plan.find(tile::equals);
        Cell first = drawn.get(0);
        boolean across = first.row() == drawn.get(drawn.size() - 1).row();
        Size footprint = across ? new Size(drawn.size(), 1) : new Size(1, drawn.size());
        List<Sprite> sprites = new ArrayList<>();
        for (int offset = 0; offset + drawn.size() <= (across ? plan.width() : plan.height()); offset++) {
            Cell at = across ? new Cell(first.row(), offset) : new Cell(offset, first.column());
            sprites.add(new Sprite(tile.look(), at, footprint, tile.glyphs()));
        }
        List<List<Cell>> places = sprites.stream().map(Sprite::cells).toList();
        if (drawn.size() < 2 || !places.contains(drawn)) {
            throw plan.error(first, "car " + tile.glyphs() + " must be two or more cells in a straight line");
        }
        BitLayout.Field offset = layout.field(MAX_SIDE);
        start |= offset.pack(places.indexOf(drawn));
        cars.add(new Car(
                offset,
                sprites,
                places.stream().mapToLong(cells -> bits(plan, cells)).toArray()));
    }

    private long taken(long jam) {
        long taken = walls;
        for (Car car : cars) {
            taken |= car.cells[car.offset.getInt(jam)];
        }
        return taken;
    }

    /** How many cells a car can slide, forwards (1) or backwards (-1). */
    private static int room(Car car, int way, long jam, long taken) {
        int from = car.offset.getInt(jam);
        long others = taken ^ car.cells[from];
        int to = from + way;
        while (to >= 0 && to < car.cells.length && (car.cells[to] & others) == 0) {
            to += way;
        }
        return Math.abs(to - from) - 1;
    }

    private static long bits(Blueprint plan, List<Cell> cells) {
        return cells.stream().mapToLong(cell -> 1L << plan.index(cell)).sum();
    }

    private static int distance(int code) {
        int distance = code % MOVES_PER_CAR - (MAX_SIDE - 1);
        return distance < 0 ? distance : distance + 1;
    }
}
