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
import org.jspecify.annotations.Nullable;

/** Makes one film: replays the moves and takes a frame every so many ticks. */
final class Recorder {
    /** Bounds the memory of a whole game in which everything moves at every tick. */
    private static final int MAX_CHANGES = 4_000_000;
    /** Any piece may be the next to move, so the eye needs time to find it. */
    private static final int BEATS_WITH_NO_HERO = 3 * Frame.BEATS_PER_TICK;

    /** An event's trail, and who travels it: the player who ends up on {@code rider}, or else a ball. */
    private record Flight(
            int step, List<Cell> trail, @Nullable Cell rider) {}

    private final Playthrough playthrough;
    private final int stride;
    private final long trailStride;
    private final boolean whole;
    private final Play play;
    private final FrameDiffer differ;
    private final List<Frame> frames = new ArrayList<>();
    private final List<Flight> flights = new ArrayList<>();
    private final List<Cell> positions = new ArrayList<>();
    private List<Sprite> before = List.of();
    private Cell focus = new Cell(0, 0);
    private int tick;
    private int step;
    private long cellsTravelled;
    private long changes;

    private Recorder(Playthrough playthrough, Sampling sampling, boolean whole) {
        this.playthrough = playthrough;
        this.stride = whole ? 1 : sampling.stride(playthrough);
        this.trailStride = whole ? sampling.rollStride(playthrough) : 1;
        this.whole = whole;
        this.play = playthrough.story().play().get();
        this.differ = new FrameDiffer(playthrough.grid());
        for (int player = 0; player < play.players(); player++) {
            positions.add(play.position(player));
        }
        take(0);
        Replay.of(play, playthrough.story().moves(), this::note);
        if (play.midTick()) {
            tick++;
            take(0);
        }
    }

    static Film film(Playthrough playthrough, Sampling sampling) {
        Recorder recorder = new Recorder(playthrough, sampling, sampling.takesWhole(playthrough));
        if (recorder.overran()) {
            recorder = new Recorder(playthrough, sampling, false);
        }
        return new Film(playthrough, recorder.differ.figures(), recorder.frames);
    }

    private boolean overran() {
        return whole && changes > MAX_CHANGES;
    }

    private void note(Move move) {
        if (playthrough.eventCount() > 0 && !overran()) {
            Cell to = positions.isEmpty() ? focus : play.position(move.player());
            Cell from = positions.isEmpty() ? focus : positions.set(move.player(), to);
            List<Event> events = play.events();
            Cell rider = !positions.isEmpty() && Track.isRidden(events, from, to) ? to : null;
            for (Event event : events) {
                step++;
                if (whole && !event.trail().isEmpty()) {
                    flights.add(new Flight(step, event.trail(), rider));
                }
            }
        }
        if (!play.midTick() && (++tick % stride == 0 || tick == playthrough.ticks()) && !overran()) {
            take(move.player());
        }
    }

    private void take(int player) {
        List<Sprite> after = new ArrayList<>(play.sprites());
        int beats = !flights.isEmpty() ? 1 : positions.isEmpty() ? BEATS_WITH_NO_HERO : Frame.BEATS_PER_TICK;
        if (!flights.isEmpty()) {
            fly(after);
        }
        focus = positions.isEmpty()
                ? after.stream()
                        .filter(sprite -> !before.contains(sprite))
                        .map(Sprite::at)
                        .findFirst()
                        .orElse(focus)
                : play.position(player);
        add(after, focus, beats, step);
        before = after;
    }

    /** Shows each flight cell by cell. What it sweeps away stays in view until it gets there. */
    private void fly(List<Sprite> after) {
        Set<Cell> swept = new HashSet<>();
        flights.forEach(flight -> swept.addAll(flight.trail()));
        Set<Sprite> staying = new HashSet<>(after);
        List<Sprite> doomed = new ArrayList<>(before);
        doomed.removeIf(sprite -> isPlayer(sprite) || staying.contains(sprite) || !swept.contains(sprite.at()));
        for (Flight flight : flights) {
            Sprite rider = after.stream()
                    .filter(sprite -> isPlayer(sprite) && sprite.at().equals(flight.rider()))
                    .findFirst()
                    .orElse(null);
            for (Cell cell : flight.trail()) {
                doomed.removeIf(sprite -> sprite.at().equals(cell));
                if (++cellsTravelled % trailStride == 0) {
                    List<Sprite> sprites = new ArrayList<>(doomed);
                    sprites.addAll(after);
                    sprites.remove(rider);
                    sprites.add(
                            rider == null
                                    ? new Sprite(Shape.BALL, cell)
                                    : new Sprite(rider.look(), cell).withId(rider.id()));
                    add(sprites, cell, rider == null ? 1 : 2, flight.step());
                }
            }
        }
        flights.clear();
    }

    private static boolean isPlayer(Sprite sprite) {
        return sprite.look().shape() == Shape.PLAYER;
    }

    private void add(List<Sprite> sprites, Cell at, int beats, int latestStep) {
        Change change = differ.next(sprites);
        changes += change.gone().length + change.come().length;
        frames.add(new Frame(tick, play.cost(), latestStep, at, beats, change));
    }
}
