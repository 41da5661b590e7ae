package dev.gridsolve.cli.render.film;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** A place in a film, on a frame or on the way to the next, and the figures that are on the board there. */
public final class Playhead {
    /** A figure on its way from one cell to the next. */
    public record Slide(BoardFigure from, BoardFigure to) {}

    private final Film film;
    private final BitSet shown = new BitSet();
    private int number = -1;
    private double progress;

    public Playhead(Film film) {
        this.film = film;
        seek(0);
    }

    public Film film() {
        return film;
    }

    public int number() {
        return number;
    }

    public Frame frame() {
        return film.frames().get(number);
    }

    /** The share of the way to the next frame. */
    public double progress() {
        return progress;
    }

    public boolean atEnd() {
        return number == film.lastFrame();
    }

    /** Goes to a frame, or to the nearest that there is. */
    public void seek(int frame) {
        int target = Math.max(0, Math.min(frame, film.lastFrame()));
        while (number < target) {
            Change change = film.frames().get(++number).change();
            swap(change.gone(), change.come());
        }
        while (number > target) {
            Change change = film.frames().get(number--).change();
            swap(change.come(), change.gone());
        }
        progress = 0;
    }

    public void advance(double beats) {
        double left = atEnd() ? 0 : beats + progress * next().beats();
        while (!atEnd() && left >= next().beats()) {
            left -= next().beats();
            seek(number + 1);
        }
        progress = atEnd() ? 0 : left / next().beats();
    }

    /** The figures that stand still, lower ones first. */
    public List<BoardFigure> standing() {
        BitSet still = (BitSet) shown.clone();
        for (int i = 0; i < slideCount(); i++) {
            still.clear(next().change().gone()[i]);
        }
        return still.stream()
                .mapToObj(film.figures()::get)
                .sorted(Comparator.comparingInt(BoardFigure::depth))
                .toList();
    }

    public List<Slide> sliding() {
        List<Slide> slides = new ArrayList<>();
        for (int i = 0; i < slideCount(); i++) {
            Change change = next().change();
            slides.add(new Slide(
                    film.figures().get(change.gone()[i]), film.figures().get(change.come()[i])));
        }
        return slides;
    }

    private int slideCount() {
        return progress > 0 ? next().change().slides() : 0;
    }

    private Frame next() {
        return film.frames().get(number + 1);
    }

    private void swap(int[] out, int[] in) {
        for (int figure : out) {
            shown.clear(figure);
        }
        for (int figure : in) {
            shown.set(figure);
        }
    }
}
