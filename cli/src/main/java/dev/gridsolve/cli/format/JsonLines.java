package dev.gridsolve.cli.format;

import com.google.common.collect.AbstractIterator;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.rows.SizeLimits;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts a stream of any length into lines. That is all it does, since one thread does it while the others wait. */
final class JsonLines extends AbstractIterator<LevelSource> {
    private static final int BLOCK = 1 << 16;

    private final String file;
    private final InputStream stream;
    private byte[] buffer = new byte[BLOCK];
    private int start;
    private int filled;
    private long number;
    private boolean afterReturn;
    private boolean ended;

    JsonLines(String file, InputStream stream) {
        this.file = file;
        this.stream = stream;
    }

    @Override
    protected @Nullable LevelSource computeNext() {
        try {
            while (start < filled || fill()) {
                boolean endsWindowsLine = afterReturn && buffer[start] == '\n';
                afterReturn = false;
                if (endsWindowsLine) {
                    start++;
                    continue;
                }
                LevelSource level = nextLine();
                if (level != null) {
                    return level;
                }
            }
            return endOfData();
        } catch (IOException e) {
            ended = true;
            start = filled;
            return LevelSource.failed(file, InputFiles.failure(e));
        }
    }

    /** Null for a blank line. */
    private @Nullable LevelSource nextLine() throws IOException {
        number++;
        try {
            int length = 0;
            do {
                length = lineEnd(start + length) - start;
            } while (start + length == filled && length <= SizeLimits.MAX_BYTES && fill());
            if (length > SizeLimits.MAX_BYTES) {
                Location location = new Location((int) Math.min(number, Integer.MAX_VALUE), 1);
                skipLine(length);
                return LevelSource.failed(file, new LevelException(SizeLimits.tooLarge("the line"), location));
            }
            LevelSource level = isBlank(length)
                    ? null
                    : new JsonEntry(file, number, Arrays.copyOfRange(buffer, start, start + length));
            skipLine(length);
            return level;
        } catch (OutOfMemoryError e) {
            skipLine(0);
            return LevelSource.failed(file + "#" + number, e);
        }
    }

    /** Goes past the end of the line, of which this much is known to have none. */
    private void skipLine(int length) throws IOException {
        start += length;
        do {
            start = lineEnd(start);
        } while (start == filled && fill());
        afterReturn = start < filled && buffer[start++] == '\r';
    }

    private int lineEnd(int from) {
        for (int at = from; at < filled; at++) {
            if (buffer[at] == '\n' || buffer[at] == '\r') {
                return at;
            }
        }
        return filled;
    }

    private boolean isBlank(int length) {
        for (int at = start; at < start + length; at++) {
            if (buffer[at] != ' ' && buffer[at] != '\t') {
                return false;
            }
        }
        return true;
    }

    /** Reads whatever has arrived, keeping the line that has been started. False at the end of the stream. */
    private boolean fill() throws IOException {
        if (ended) {
            return false;
        }
        int kept = filled - start;
        if (kept == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * kept < SizeLimits.MAX_BYTES ? 2 * kept : SizeLimits.MAX_BYTES + 1);
        } else if (start > 0) {
            byte[] next = kept < BLOCK / 2 && buffer.length > BLOCK ? new byte[BLOCK] : buffer;
            System.arraycopy(buffer, start, next, 0, kept);
            buffer = next;
        }
        start = 0;
        int read = stream.read(buffer, kept, Math.min(BLOCK, buffer.length - kept));
        filled = kept + Math.max(0, read);
        ended = read < 0;
        if (ended) {
            stream.close();
        }
        return !ended;
    }
}
