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
final class Recorder {
    /** Bounds the memory of a whole game in which everything moves at every tick. */
    private static final int MAX_CHANGES = 4_000_000;

    private final Playthrough playthrough;
    private final int stride;
    private final long rollStride;
    private final boolean whole;
    private final Play play;
    private final FrameDiffer differ;
    private final List<Frame> frames = new ArrayList<>();
    private final List<List<Cell>> trails = new ArrayList<>();
    private List<Sprite> before = List.of();
    private int tick;
    private long cellsRolled;
    private long changes;

    private Recorder(Playthrough playthrough, Sampling sampling, boolean whole) {
        this.playthrough = playthrough;
        this.stride = whole ? 1 : sampling.stride(playthrough);
        this.rollStride = whole ? sampling.rollStride(playthrough) : 1;
        this.whole = whole;
        this.play = playthrough.story().play().get();
        this.differ = new FrameDiffer(playthrough.grid());
        take(focus(0));
        Replay.of(play, playthrough.story().moves(), this::note);
        if (play.midTick()) {
            tick++;
            take(focus(0));
        }
    }

    static Film film(Playthrough playthrough, Sampling sampling) {
        if (sampling.takesWhole(playthrough)) {
            Recorder shoot = new Recorder(playthrough, sampling, true);
            if (!shoot.overran()) {
                return shoot.film();
            }
        }
        return new Recorder(playthrough, sampling, false).film();
    }

    private Film film() {
        return new Film(playthrough, differ.figures(), frames);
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
        if (!play.midTick() && (++tick % stride == 0 || tick == playthrough.ticks()) && !overran()) {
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
        Change change = differ.shoot(sprites);
        changes += change.gone().length + change.come().length;
        frames.add(new Frame(tick, play.cost(), focus, beats, change));
    }
}
