package dev.gridsolve.cli.format;

import com.google.common.base.Suppliers;
import com.google.common.collect.AbstractIterator;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.document.Json;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.rows.SizeLimits;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The levels of a {@code .jsonl} stream. One thread cuts it into lines while the others wait, and they parse them. */
final class JsonLines extends AbstractIterator<LevelSource> {
    /** The level's text, or an array of its rows. */
    static final String LEVEL = "level";

    private final Input input;
    private final InputStream stream;
    private final byte[] block = new byte[1 << 16];
    private int at;
    private int filled;
    private long line = 1;

    JsonLines(Input input) {
        this.input = input;
        this.stream = input.stream();
    }

    @Override
    protected @Nullable LevelSource computeNext() {
        try {
            byte last = 0;
            while (hasMore()) {
                if (isInLine()) {
                    last = 0;
                    LevelSource level = restOfLine();
                    if (level != null) {
                        return level;
                    }
                } else {
                    line += last == '\r' && block[at] == '\n' ? 0 : 1;
                    last = block[at++];
                }
            }
            return endOfData();
        } catch (IOException e) {
            filled = -1;
            return input.failed(InputFiles.failure(e));
        }
    }

    /** Null for a blank line. {@code BufferedReader} would fill the heap with one that is past the size limit. */
    private @Nullable LevelSource restOfLine() throws IOException {
        try {
            List<byte[]> pieces = new ArrayList<>();
            long length = 0;
            boolean isBlank = true;
            while (isInLine()) {
                int start = at;
                for (; at < filled && block[at] != '\n' && block[at] != '\r'; at++) {
                    isBlank = isBlank && (block[at] == ' ' || block[at] == '\t');
                }
                length += at - start;
                if (length <= SizeLimits.MAX_BYTES) {
                    pieces.add(Arrays.copyOfRange(block, start, at));
                }
            }
            if (length > SizeLimits.MAX_BYTES) {
                return input.failed(new LevelException(SizeLimits.tooLarge("the line"), location(line)));
            }
            return isBlank ? null : entry(line, pieces);
        } catch (OutOfMemoryError e) {
            while (isInLine()) {
                at++;
            }
            return input.level(input.name() + "#" + line, LevelSource.failing(e));
        }
    }

    private boolean isInLine() throws IOException {
        return hasMore() && block[at] != '\n' && block[at] != '\r';
    }

    /** Waits only if all that has arrived is used up. */
    private boolean hasMore() throws IOException {
        if (at == filled) {
            at = 0;
            filled = stream.read(block);
            if (filled < 0) {
                stream.close();
            }
        }
        return filled >= 0;
    }

    private LevelSource entry(long line, List<byte[]> pieces) {
        Supplier<LevelSource> parsed = Suppliers.memoize(() -> parse(line, pieces));
        Supplier<String> name = () -> {
            try {
                return parsed.get().name();
            } catch (OutOfMemoryError tooLongForTheHeap) {
                return input.name() + "#" + line;
            }
        };
        return new LevelSource(
                input.file(), input.name(), name, () -> parsed.get().load(), () -> location(line));
    }

    /** It is called by its id, or {@code FILE#LINE} if it has none. A line that is not JSON is a fault of the file. */
    private LevelSource parse(long line, List<byte[]> pieces) {
        try {
            Element entry =
                    Json.parse(InputFiles.decode(Bytes.concat(pieces.toArray(new byte[0][]))), line, Set.of(LEVEL));
            String id =
                    entry.hasText("id") && !entry.text("id").isEmpty() ? entry.text("id") : input.name() + "#" + line;
            return entry.hasText(LEVEL)
                    ? LevelSource.ofText(id, entry.text(LEVEL))
                    : input.level(
                            id,
                            LevelSource.failing(new LevelException(
                                    "line " + line + " of " + input.name() + " has no \"level\" with text or rows")));
        } catch (LevelException e) {
            return input.failed(e);
        }
    }

    private static Location location(long line) {
        return new Location(Ints.saturatedCast(line), 1);
    }
}
