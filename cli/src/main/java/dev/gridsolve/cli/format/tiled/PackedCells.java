package dev.gridsolve.cli.format.tiled;

import com.google.common.base.CharMatcher;
import com.google.common.io.ByteStreams;
import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.map.Cells;
import dev.gridsolve.level.rows.SizeLimits;
import dev.gridsolve.text.Words;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * Little-endian 32-bit ids in base64, perhaps compressed. They are unpacked a block at a time, so data that swells
 * costs no memory.
 *
 * @param count how many there must be
 * @param owner where an error points
 */
record PackedCells(String base64, String compression, int count, Element owner) implements Cells {
    private static final int BLOCK = 1 << 14;

    @Override
    public void forEach(Visitor visitor) {
        long expected = (long) count * Integer.BYTES;
        try (InputStream stream = open()) {
            ByteBuffer block =
                    ByteBuffer.allocate((int) Math.min(BLOCK, expected)).order(ByteOrder.LITTLE_ENDIAN);
            for (int index = 0; index < count; ) {
                int wanted = Math.min(block.capacity(), (count - index) * Integer.BYTES);
                int read = stream.readNBytes(block.array(), 0, wanted);
                if (read < wanted) {
                    throw owner.error(mismatch(index + read / Integer.BYTES));
                }
                for (int at = 0; at < read; at += Integer.BYTES, index++) {
                    if (block.getInt(at) != 0) {
                        visitor.visit(index, block.getInt(at));
                    }
                }
            }
            long total = expected + ByteStreams.exhaust(ByteStreams.limit(stream, SizeLimits.MAX_BYTES + 1L));
            if (total > SizeLimits.MAX_BYTES) {
                throw owner.error(SizeLimits.tooLarge("the unpacked layer"));
            }
            if (total > expected) {
                throw owner.error(mismatch((total + Integer.BYTES - 1) / Integer.BYTES));
            }
        } catch (IOException e) {
            throw owner.error("the layer's " + compression + " data is damaged: " + e.getMessage());
        }
    }

    private InputStream open() throws IOException {
        InputStream packed = new ByteArrayInputStream(decode());
        return switch (compression) {
            case "" -> packed;
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            case "zstd" -> Zstandard.open(packed);
            default ->
                throw owner.error("unknown compression " + Words.quote(compression)
                        + "; a layer may have zlib, gzip, zstd or none");
        };
    }

    private byte[] decode() {
        try {
            return Base64.getDecoder().decode(CharMatcher.whitespace().removeFrom(base64));
        } catch (IllegalArgumentException e) {
            throw owner.error("the layer's data is not valid base64");
        }
    }

    private String mismatch(long cells) {
        return "the layer has " + cells + " cells, but its size calls for " + count;
    }

    /** Apart, so that other maps do not load it. */
    private static final class Zstandard {
        private Zstandard() {}

        /** The decoder tells of damage by unchecked exceptions of several kinds. */
        static InputStream open(InputStream packed) {
            return new ZstdInputStream(packed) {
                @Override
                public int read(byte[] into, int offset, int length) throws IOException {
                    try {
                        return super.read(into, offset, length);
                    } catch (RuntimeException e) {
                        throw new IOException(e.getMessage(), e);
                    }
                }
            };
        }
    }
}
