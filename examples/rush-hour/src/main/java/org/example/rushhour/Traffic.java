package org.example.rushhour;

import dev.gridsolve.grid.Cell;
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
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One board and its rules. */
public final class Traffic implements Rules<Traffic.Jam> {
    private static final int MAX_SIDE = 8;
    /** Each car has a move for every distance from -7 to +7 but 0, in that order. */
    private static final int MOVES_PER_CAR = 2 * (MAX_SIDE - 1);

    /** Each car's offset, packed, and the cells that cars and walls take up. */
    public record Jam(long offsets, long taken) {}

    private final Car[] cars;
    private final long walls;
    private final MoveSyntax syntax;

    Traffic(Blueprint plan) {
        List<Tile> tiles = plan.tiles().stream()
                .filter(tile -> tile.under() != null)
                .sorted(Comparator.comparing(Tile::name))
                .toList();
        if (plan.width() > MAX_SIDE || plan.height() > MAX_SIDE || tiles.size() > 21) {
            throw new LevelException("a board is at most 8×8, with at most 21 cars");
        }
        BitLayout layout = new BitLayout();
        cars = tiles.stream().map(tile -> new Car(plan, tile, layout)).toArray(Car[]::new);
        if (cars.length == 0 || !cars[0].name().equals("A") || !cars[0].across) {
            throw new LevelException("a board needs a car A that lies along its row");
        }
        walls = bits(plan, plan.find(Tile::isWall));
        List<String> names = new ArrayList<>();
        for (int code = 0; code < cars.length * MOVES_PER_CAR; code++) {
            names.add(cars[code / MOVES_PER_CAR].name() + (distance(code) > 0 ? "+" : "") + distance(code));
        }
        syntax = MoveSyntax.names(names);
    }

    @Override
    public Jam start() {
        return jam(Arrays.stream(cars)
                .mapToLong(car -> car.offset.pack(car.startOffset))
                .sum());
    }

    @Override
    public Step<Jam> step(Jam jam, Move move) {
        Car car = cars[move.code() / MOVES_PER_CAR];
        int distance = distance(move.code());
        if (Math.abs(distance) > car.room(jam, Integer.signum(distance))) {
            return Step.illegal("the car has no room to go so far");
        }
        int from = car.offset.getInt(jam.offsets);
        long taken = jam.taken ^ car.cells(from) ^ car.cells(from + distance);
        return Step.to(new Jam(car.offset.set(jam.offsets, from + distance), taken), 1);
    }

    @Override
    public boolean won(Jam jam) {
        return cars[0].offset.getInt(jam.offsets) == cars[0].lastOffset;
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
    public List<Move> candidates(Jam jam) {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < cars.length; i++) {
            int forward = i * MOVES_PER_CAR + MAX_SIDE - 1;
            for (int code = forward - cars[i].room(jam, -1), end = forward + cars[i].room(jam, 1); code < end; code++) {
                moves.add(Move.of(0, code));
            }
        }
        return moves;
    }

    @Override
    public List<Sprite> pieces(Jam jam) {
        return Arrays.stream(cars)
                .map(car -> car.sprite(car.offset.getInt(jam.offsets)))
                .toList();
    }

    @Override
    public Optional<Codec<Jam>> codec() {
        return Optional.of(Codec.of(Jam::offsets, this::jam));
    }

    static long bits(Blueprint plan, List<Cell> cells) {
        return cells.stream().mapToLong(cell -> 1L << plan.index(cell)).sum();
    }

    private Jam jam(long offsets) {
        long taken = walls;
        for (Car car : cars) {
            taken |= car.cells(car.offset.getInt(offsets));
        }
        return new Jam(offsets, taken);
    }

    private static int distance(int code) {
        int distance = code % MOVES_PER_CAR - (MAX_SIDE - 1);
        return distance < 0 ? distance : distance + 1;
    }
}
