package dev.gridsolve.cli.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.gridsolve.grid.Cell;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object, with its members in order, that prints as one line of ASCII. */
public final class JsonLine {
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

    /**
     * Adds a member.
     *
     * @param value text, a number, a boolean, null, a cell, a duration (written in milliseconds), another object, or
     *     a list of those
     */
    public JsonLine put(String name, @Nullable Object value) {
        members.put(name, value);
        return this;
    }

    /** Adds text, unless it is empty. */
    public JsonLine putIfAny(String name, String value) {
        return value.isEmpty() ? this : put(name, value);
    }

    /** The object and a line feed. */
    @Override
    public String toString() {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            write(json, this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.append('\n').toString();
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof JsonLine object) {
            json.writeStartObject();
            for (Map.Entry<String, @Nullable Object> member : object.members.entrySet()) {
                json.writeFieldName(member.getKey());
                write(json, member.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object element : list) {
                write(json, element);
            }
            json.writeEndArray();
        } else if (value instanceof Cell cell) {
            write(
                    json,
                    cell.floor() == 0
                            ? List.of(cell.row(), cell.column())
                            : List.of(cell.floor(), cell.row(), cell.column()));
        } else if (value instanceof Duration duration) {
            json.writeNumber(BigDecimal.valueOf(duration.toNanos() / 1000, 3));
        } else {
            json.writeObject(value);
        }
    }
}
