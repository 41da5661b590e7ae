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

/** Makes one film: replays the moves and takes a frame every so many ticks. */
final class Recorder {
    /** Bounds the memory of a whole game in which everything moves at every tick. */
    private static final int MAX_CHANGES = 4_000_000;

    /** An event's trail, and who travels it: a ball, or the player who ends up at its end. */
    private record Flight(int step, List<Cell> trail, boolean ridden) {}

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
        if (sampling.takesWhole(playthrough)) {
            Recorder recorder = new Recorder(playthrough, sampling, true);
            if (!recorder.overran()) {
                return recorder.film();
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
        if (playthrough.eventCount() > 0 && !overran()) {
            Cell to = positions.isEmpty() ? focus : play.position(move.player());
            Cell from = positions.isEmpty() ? focus : positions.set(move.player(), to);
            for (Event event : play.events()) {
                step++;
                if (whole && !event.trail().isEmpty()) {
                    flights.add(flight(event, from, to));
                }
            }
        }
        if (!play.midTick() && (++tick % stride == 0 || tick == playthrough.ticks()) && !overran()) {
            take(move.player());
        }
    }

    private Flight flight(Event event, Cell from, Cell to) {
        List<Cell> trail = new ArrayList<>(event.trail());
        boolean ridden = Track.isRidden(trail, from, to);
        if (ridden && !trail.get(trail.size() - 1).equals(to)) {
            trail.add(to);
        }
        return new Flight(step, trail, ridden);
    }

    private void take(int player) {
        List<Sprite> after = new ArrayList<>(play.sprites());
        int beats = flights.isEmpty() ? Frame.BEATS_PER_TICK : 1;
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
            Cell end = flight.trail().get(flight.trail().size() - 1);
            Sprite traveller = after.stream()
                    .filter(sprite ->
                            flight.ridden() && isPlayer(sprite) && sprite.at().equals(end))
                    .findFirst()
                    .orElse(new Sprite(Shape.BALL, end));
            for (Cell cell : flight.trail()) {
                doomed.removeIf(sprite -> sprite.at().equals(cell));
                if (++cellsTravelled % trailStride == 0) {
                    List<Sprite> sprites = new ArrayList<>(doomed);
                    after.stream()
                            .filter(sprite -> !flight.ridden() || !sprite.equals(traveller))
                            .forEach(sprites::add);
                    sprites.add(new Sprite(traveller.look(), cell, traveller.footprint(), traveller.id()));
                    add(sprites, cell, flight.ridden() ? 2 : 1, flight.step());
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
