package dev.gridsolve.cli.format.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.google.common.primitives.Ints;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.rows.SizeLimits;
import dev.gridsolve.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Parses one JSON object into nodes. A null member or item counts as missing.
 *
 * @param firstLine the number of the text's first line in its file
 * @param verbatim members whose arrays are kept as text, brackets included, since they may hold millions of cells
 */
public record Json(String text, JsonParser parser, long firstLine, Set<String> verbatim) {
    private static final int MAX_DEPTH = 200;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(SizeLimits.MAX_BYTES)
                    .maxNestingDepth(MAX_DEPTH)
                    .build())
            .build();

    /** Parses a whole file, or fails with a {@link LevelException}. */
    public static Element parse(byte[] file, String... verbatim) {
        return parse(InputFiles.decode(file), 1, Set.of(verbatim));
    }

    public static Element parse(String text, long firstLine, Set<String> verbatim) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return new Json(text, parser, firstLine, verbatim).document();
        } catch (IOException e) {
            throw InputFiles.failure(e);
        }
    }

    /**
     * How a text begins, which may be cut short anywhere.
     *
     * @param members the names of the outermost object's members; none if it is no JSON object
     * @param isClosed whether that object ends
     */
    public record Opening(List<String> members, boolean isClosed) {}

    public static Opening opening(String head) {
        List<String> members = new ArrayList<>();
        // The parser takes a name once it has seen a value start.
        try (JsonParser parser = FACTORY.createParser(head + " 0")) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                while (parser.nextToken() == JsonToken.FIELD_NAME) {
                    members.add(parser.currentName());
                    parser.nextToken();
                    parser.skipChildren();
                }
            }
            return new Opening(members, true);
        } catch (IOException cutShortOrBroken) {
            return new Opening(members, false);
        }
    }

    private Element document() throws IOException {
        try {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw error("a JSON object should start here, with {");
            }
            Element root = object();
            if (parser.nextToken() != null) {
                throw error("there is more after the JSON object; a .jsonl file has one object a line");
            }
            return root;
        } catch (JsonProcessingException e) {
            // Jackson goes on to name its own options and sources.
            String problem = e instanceof JsonEOFException
                    ? "it ends too soon"
                    : e.getOriginalMessage()
                            .split(": (was )?expect|: enable| \\((for|start marker|from|not)|\\R", 2)[0];
            throw new LevelException("this is not valid JSON: " + problem, locate(parser.currentLocation()));
        }
    }

    private Element object() throws IOException {
        Element node = new Element(locate(parser.currentTokenLocation()));
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            if (node.has(key)) {
                throw error(Words.quote(key) + " is given twice");
            }
            if (token != JsonToken.VALUE_NULL) {
                node.put(key, token == JsonToken.START_ARRAY && verbatim.contains(key) ? skipArray(node) : value());
            }
        }
        return node;
    }

    private Object value() throws IOException {
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            return object();
        }
        if (!parser.hasToken(JsonToken.START_ARRAY)) {
            return parser.getText();
        }
        List<Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (!parser.hasToken(JsonToken.VALUE_NULL)) {
                items.add(value());
            }
        }
        return items;
    }

    private String skipArray(Element owner) throws IOException {
        JsonLocation at = parser.currentTokenLocation();
        int start = (int) at.getCharOffset();
        if (parser.nextToken() == JsonToken.VALUE_NUMBER_INT) {
            owner.startCellsAt(locate(at));
        }
        while (!parser.hasToken(JsonToken.END_ARRAY)) {
            parser.skipChildren();
            parser.nextToken();
        }
        return text.substring(start, (int) parser.currentLocation().getCharOffset());
    }

    private LevelException error(String problem) {
        return new LevelException(problem, locate(parser.currentTokenLocation()));
    }

    private Location locate(JsonLocation at) {
        return new Location(
                Ints.saturatedCast(firstLine + Math.max(0, at.getLineNr() - 1)), Math.max(1, at.getColumnNr()));
    }
}
