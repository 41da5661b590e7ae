package dev.gridsolve.cli.render.film;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The making of one film: replays the moves and takes a frame every so many ticks. */
final class Shoot {
    /** Bounds the memory of a whole game in which everything moves at every tick. */
    private static final int MAX_CHANGES = 4_000_000;

    private final Journey journey;
    private final int stride;
    private final long rollStride;
    private final boolean whole;
    private final Play play;
    private final Camera camera;
    private final List<Frame> frames = new ArrayList<>();
    private final List<List<Cell>> trails = new ArrayList<>();
    private List<Sprite> before = List.of();
    private int tick;
    private long cellsRolled;
    private long changes;

    private Shoot(Journey journey, Sampling sampling, boolean whole) {
        this.journey = journey;
        this.stride = whole ? 1 : sampling.stride(journey);
        this.rollStride = whole ? sampling.rollStride(journey) : 1;
        this.whole = whole;
        this.play = journey.story().play().get();
        this.camera = new Camera(journey.grid());
        take(focus(0));
        Replay.of(play, journey.story().moves(), this::note);
        if (play.midTick()) {
            tick++;
            take(focus(0));
        }
    }

    static Film film(Journey journey, Sampling sampling) {
        if (sampling.takesWhole(journey)) {
            Shoot shoot = new Shoot(journey, sampling, true);
            if (!shoot.overran()) {
                return shoot.film();
            }
        }
        return new Shoot(journey, sampling, false).film();
    }

    private Film film() {
        return new Film(journey, camera.pieces(), frames);
    }

    private boolean overran() {
        return whole && changes > MAX_CHANGES;
    }

    private void note(Move move) {
        if (whole && !overran()) {
            for (Event event : play.events()) {
                if (!event.trail().isEmpty()) {
                    trails.add(event.trail());
                }
            }
        }
        if (!play.midTick() && (++tick % stride == 0 || tick == journey.ticks()) && !overran()) {
            take(focus(move.player()));
        }
    }

    private Cell focus(int player) {
        return play.players() == 0 ? new Cell(0, 0) : play.position(player);
    }

    private void take(Cell focus) {
        List<Sprite> after = new ArrayList<>(play.sprites());
        boolean rolled = !trails.isEmpty();
        if (rolled) {
            roll(after);
        }
        add(after, focus, rolled ? 1 : Frame.BEATS_PER_TICK);
        before = after;
    }

    /** Rolls a ball along each trail. What it sweeps away stays in view until the ball gets there. */
    private void roll(List<Sprite> after) {
        Set<Cell> swept = new HashSet<>();
        trails.forEach(swept::addAll);
        Set<Sprite> staying = new HashSet<>(after);
        List<Sprite> doomed = new ArrayList<>(before);
        doomed.removeIf(sprite ->
                sprite.look().shape() == Shape.PLAYER || staying.contains(sprite) || !swept.contains(sprite.at()));
        for (List<Cell> trail : trails) {
            for (Cell cell : trail) {
                doomed.removeIf(sprite -> sprite.at().equals(cell));
                if (++cellsRolled % rollStride == 0) {
                    List<Sprite> sprites = new ArrayList<>(doomed);
                    sprites.addAll(after);
                    sprites.add(new Sprite(Shape.BALL, cell));
                    add(sprites, cell, 1);
                }
            }
        }
        trails.clear();
    }

    private void add(List<Sprite> sprites, Cell focus, int beats) {
        Change change = camera.shoot(sprites);
        changes += change.gone().length + change.come().length;
        frames.add(new Frame(tick, play.cost(), focus, beats, change));
    }
}
