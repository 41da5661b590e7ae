package dev.gridsolve.cli.render.film;

import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.text.Words;
import java.util.List;

/**
 * A playthrough frame by frame. The first frame is the start and the last the end, however it was sampled.
 *
 * @param figures by the numbers that the frames use
 */
public record Film(Playthrough playthrough, List<BoardFigure> figures, List<Frame> frames) {
    /** The speeds that a viewer offers, as multiples of {@link #BEATS_PER_SECOND}. */
    public static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0, 256.0);

    /** A pace that the eye can follow: eight ticks a second. */
    public static final int BEATS_PER_SECOND = 8 * Frame.BEATS_PER_TICK;

    private static final int PATIENCE_SECONDS = 90;

    public static Film of(Playthrough playthrough, Sampling sampling) {
        if (!playthrough.grid().hasGrid()) {
            throw new UsageException("a level with no grid has no animation; solve --render out.svg draws its route");
        }
        return Recorder.film(playthrough, sampling);
    }

    public int lastFrame() {
        return frames.size() - 1;
    }

    public long beats() {
        return frames.stream().skip(1).mapToLong(Frame::beats).sum();
    }

    /** The lowest speed, from the normal one up, at which the film ends in reasonable time. */
    public double startingSpeed() {
        double needed = Math.max(1, (double) beats() / BEATS_PER_SECOND / PATIENCE_SECONDS);
        return SPEEDS.stream().filter(speed -> speed >= needed).findFirst().orElse(SPEEDS.get(SPEEDS.size() - 1));
    }

    /** "Tick 12 of 31 · cost 14 · key a", with the ending in place of the latest event on the last frame. */
    public String status(int number) {
        Frame frame = frames.get(number);
        List<NumberedEvent> events = playthrough.events();
        String latest = frame.step() > 0 && frame.step() <= events.size()
                ? events.get(frame.step() - 1).text()
                : "";
        String news = number == lastFrame() ? playthrough.ending() : latest;
        return "Tick " + Words.number(frame.tick()) + " of " + Words.number(playthrough.ticks()) + " · cost "
                + Words.number(frame.cost()) + (news.isEmpty() ? "" : " · " + news);
    }

    /** The frame in which an event begins. */
    public int frameOf(int step) {
        return (int) frames.stream().takeWhile(frame -> frame.step() < step).count();
    }
}
