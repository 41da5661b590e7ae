package dev.gridsolve.cli.render.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.cli.render.draw.SvgCanvas;
import dev.gridsolve.cli.render.film.BoardFigure;
import dev.gridsolve.cli.render.film.Change;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Frame;
import dev.gridsolve.cli.render.film.NumberedEvent;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sheet;
import dev.gridsolve.cli.render.scene.BoardLayout;
import dev.gridsolve.cli.render.scene.RouteLine;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** A film as {@code replay.js} reads it: JSON, gzipped, in Base64. */
final class FilmData {
    private static final int SHORT_ROW = 24;

    private record Kind(Icon icon, int depth) {
        Kind(BoardFigure figure) {
            this(figure.icon(), figure.depth());
        }
    }

    private FilmData() {}

    /** Also defines the figures' stamps on the canvas. */
    static String pack(Film film, BoardLayout layout, SvgCanvas canvas) {
        Playthrough playthrough = film.playthrough();
        RouteLine route = new RouteLine(playthrough, layout);
        Map<Kind, Integer> kinds = new LinkedHashMap<>();
        film.figures().forEach(figure -> kinds.putIfAbsent(new Kind(figure), kinds.size()));
        // A figure's code is made of its place and its kind, so that like steps differ by like amounts.
        long[] codes = film.figures().stream()
                .mapToLong(figure ->
                        place(layout, figure.at()) * kinds.size() + requireNonNull(kinds.get(new Kind(figure))))
                .toArray();
        JsonLine json = new JsonLine()
                .put("beatsPerSecond", Film.BEATS_PER_SECOND)
                .put("startingSpeed", film.startingSpeed())
                .put("speeds", Film.SPEEDS)
                .put("cell", layout.cell())
                .put("columns", layout.sheet().columns())
                .put("kinds", Lists.transform(List.copyOf(kinds.keySet()), kind -> kind(kind, layout, canvas)))
                .put("shortRow", SHORT_ROW)
                .put("frames", frames(film, layout, codes))
                .put("lineWidth", route.lineWidth())
                .put("route", Lists.transform(route.stretches(), FilmData::stretch))
                .put("ending", playthrough.ending())
                .put("events", Lists.transform(playthrough.events(), step -> event(step, playthrough)));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(json.toString().getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static long place(BoardLayout layout, Cell cell) {
        Sheet sheet = layout.sheet();
        return (long) sheet.row(cell) * sheet.columns() + sheet.column(cell);
    }

    private static JsonLine kind(Kind kind, BoardLayout layout, SvgCanvas canvas) {
        Look look = kind.icon().look();
        Size size = kind.icon().footprint();
        return new JsonLine()
                .put("across", size.width())
                .put("down", size.height())
                .putIfAny("player", look.shape() == Shape.PLAYER ? Terminal.printable(look.label()) : "")
                .put("href", "#" + canvas.define(kind.icon(), layout.side(kind.icon())))
                .put("depth", kind.depth());
    }

    /** A row of differences for each frame, which makes a page a sixth as large: see {@code restore} in the script. */
    private static List<List<Long>> frames(Film film, BoardLayout layout, long[] codes) {
        List<List<Long>> rows = new ArrayList<>();
        long[] before = {};
        for (Frame frame : film.frames()) {
            Change change = frame.change();
            long[] head = {
                frame.tick(),
                frame.cost(),
                frame.step(),
                place(layout, frame.focus()),
                frame.beats(),
                change.slides(),
                change.gone().length
            };
            int[] figures = Ints.concat(change.gone(), change.come());
            long[] row = Arrays.copyOf(head, head.length + figures.length);
            for (int i = 0; i < figures.length; i++) {
                row[head.length + i] = codes[figures[i]];
            }
            long[] differences = row.clone();
            for (int i = 0; i < row.length; i++) {
                differences[i] -= row.length > SHORT_ROW && i > 0 ? row[i - 1] : i < before.length ? before[i] : 0;
            }
            rows.add(Longs.asList(differences));
            before = row;
        }
        return rows;
    }

    private static JsonLine event(NumberedEvent step, Playthrough playthrough) {
        return new JsonLine().put("line", playthrough.describeByFloor(step)).put("text", step.text());
    }

    private static JsonLine stretch(RouteLine.Stretch stretch) {
        return new JsonLine()
                .put("colour", stretch.colour().hex())
                .put("jump", stretch.jump())
                .put("points", Lists.transform(stretch.points(), point -> List.of(point.x(), point.y(), point.tick())));
    }
}
