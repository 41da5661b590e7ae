package dev.gridsolve.cli.render.file;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.cli.render.draw.SvgCanvas;
import dev.gridsolve.cli.render.film.Change;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Frame;
import dev.gridsolve.cli.render.film.Milestone;
import dev.gridsolve.cli.render.film.Piece;
import dev.gridsolve.cli.render.film.Sheet;
import dev.gridsolve.cli.render.scene.Layout;
import dev.gridsolve.cli.render.scene.Route;
import dev.gridsolve.grid.Cell;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** A film as {@code replay.js} reads it: JSON, gzipped, in Base64. */
final class FilmData {
    private static final int SHORT_LIST = 8;

    private record Kind(Icon icon, int depth) {
        Kind(Piece piece) {
            this(piece.icon(), piece.depth());
        }
    }

    private final Film film;
    private final Layout layout;
    private final JsonGenerator json;

    private FilmData(Film film, Layout layout, JsonGenerator json) {
        this.film = film;
        this.layout = layout;
        this.json = json;
    }

    /** Also defines the pieces' stamps on the canvas. */
    static String pack(Film film, Layout layout, SvgCanvas canvas) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(new GZIPOutputStream(bytes))) {
            FilmData data = new FilmData(film, layout, json);
            json.writeStartObject();
            data.writePace();
            data.writeFrames(data.writeKinds(canvas));
            data.writeRoute();
            data.writeEvents();
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private void writePace() throws IOException {
        json.writeNumberField("beatsPerSecond", Film.BEATS_PER_SECOND);
        json.writeNumberField("startingSpeed", film.startingSpeed());
        json.writeArrayFieldStart("speeds");
        for (double speed : Film.SPEEDS) {
            json.writeNumber(speed);
        }
        json.writeEndArray();
    }

    /** Gives each piece a code made of its place and its kind, so that like steps differ by like amounts. */
    private long[] writeKinds(SvgCanvas canvas) throws IOException {
        Map<Kind, Integer> kinds = new LinkedHashMap<>();
        film.pieces().forEach(piece -> kinds.putIfAbsent(new Kind(piece), kinds.size()));
        json.writeNumberField("cell", layout.cell());
        json.writeNumberField("columns", layout.sheet().columns());
        json.writeArrayFieldStart("kinds");
        for (Kind kind : kinds.keySet()) {
            json.writeStartObject();
            json.writeStringField("href", "#" + canvas.define(kind.icon(), layout.side(kind.icon())));
            json.writeNumberField("depth", kind.depth());
            json.writeEndObject();
        }
        json.writeEndArray();
        return film.pieces().stream()
                .mapToLong(piece -> place(piece.at()) * kinds.size() + requireNonNull(kinds.get(new Kind(piece))))
                .toArray();
    }

    private long place(Cell cell) {
        Sheet sheet = layout.sheet();
        return (long) sheet.row(cell) * sheet.columns() + sheet.column(cell);
    }

    /** Everything is given as a difference, which compresses far better. */
    private void writeFrames(long[] codes) throws IOException {
        json.writeNumberField("shortList", SHORT_LIST);
        json.writeArrayFieldStart("frames");
        int tick = 0;
        long cost = 0;
        long focus = 0;
        Change before = new Change(new int[0], new int[0], 0);
        for (Frame frame : film.frames()) {
            Change change = frame.change();
            json.writeStartArray();
            json.writeNumber(frame.tick() - tick);
            json.writeNumber(frame.cost() - cost);
            json.writeNumber(place(frame.focus()) - focus);
            json.writeNumber(frame.beats());
            json.writeNumber(change.slides());
            writePieces(change.gone(), before.gone(), codes);
            writePieces(change.come(), before.come(), codes);
            json.writeEndArray();
            tick = frame.tick();
            cost = frame.cost();
            focus = place(frame.focus());
            before = change;
        }
        json.writeEndArray();
    }

    /** In a short list a piece is most like its counterpart in the frame before; in a long one, like its neighbour. */
    private void writePieces(int[] pieces, int[] before, long[] codes) throws IOException {
        int[] models = pieces.length <= SHORT_LIST ? before : pieces;
        json.writeStartArray();
        for (int i = 0; i < pieces.length; i++) {
            int model = pieces.length <= SHORT_LIST ? i : i - 1;
            json.writeNumber(codes[pieces[i]] - (model >= 0 && model < models.length ? codes[models[model]] : 0));
        }
        json.writeEndArray();
    }

    private void writeRoute() throws IOException {
        Route route = new Route(film.journey(), layout);
        json.writeNumberField("lineWidth", route.lineWidth());
        json.writeArrayFieldStart("route");
        for (Route.Stretch stretch : route.stretches()) {
            json.writeStartObject();
            json.writeStringField("colour", stretch.colour().hex());
            json.writeArrayFieldStart("points");
            for (Route.Point point : stretch.points()) {
                json.writeStartArray();
                json.writeNumber((float) point.x());
                json.writeNumber((float) point.y());
                json.writeNumber(point.tick());
                json.writeEndArray();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeEvents() throws IOException {
        json.writeStringField("ending", film.journey().ending());
        json.writeNumberField("eventsUntil", film.journey().milestonesUntil());
        json.writeArrayFieldStart("events");
        for (Milestone milestone : film.journey().milestones()) {
            json.writeStartObject();
            json.writeNumberField("tick", milestone.tick());
            json.writeStringField("text", milestone.text());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
