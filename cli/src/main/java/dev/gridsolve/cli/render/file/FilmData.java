package dev.gridsolve.cli.render.file;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.gridsolve.cli.render.draw.SvgCanvas;
import dev.gridsolve.cli.render.film.Change;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Frame;
import dev.gridsolve.cli.render.film.Milestone;
import dev.gridsolve.cli.render.film.Piece;
import dev.gridsolve.cli.render.scene.Layout;
import dev.gridsolve.cli.render.scene.Route;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/** A film as {@code replay.js} reads it: JSON, gzipped, in Base64. */
final class FilmData {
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
            data.writePieces(canvas);
            data.writeFrames();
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

    private void writePieces(SvgCanvas canvas) throws IOException {
        json.writeArrayFieldStart("pieces");
        for (Piece piece : film.pieces()) {
            json.writeStartArray();
            json.writeString(canvas.define(piece.icon(), layout.side(piece.icon())));
            writePlace(layout.x(piece.at()), layout.y(piece.at()));
            json.writeNumber(piece.depth());
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    /** Ticks and costs are given as differences, which compress to almost nothing. */
    private void writeFrames() throws IOException {
        json.writeArrayFieldStart("frames");
        int tick = 0;
        long cost = 0;
        for (Frame frame : film.frames()) {
            Change change = frame.change();
            json.writeStartArray();
            json.writeNumber(frame.tick() - tick);
            json.writeNumber(frame.cost() - cost);
            json.writeNumber(frame.beats());
            json.writeNumber(change.slides());
            json.writeArray(change.gone(), 0, change.gone().length);
            json.writeArray(change.come(), 0, change.come().length);
            json.writeEndArray();
            tick = frame.tick();
            cost = frame.cost();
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
                writePlace(point.x(), point.y());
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

    private void writePlace(double x, double y) throws IOException {
        json.writeNumber(Math.round(10 * x) / 10.0);
        json.writeNumber(Math.round(10 * y) / 10.0);
    }
}
