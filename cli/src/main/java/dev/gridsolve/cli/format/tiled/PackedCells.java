package dev.gridsolve.cli.format.tiled;

import static dev.gridsolve.text.Words.quote;

import com.google.common.base.CharMatcher;
import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.map.Cells;
import dev.gridsolve.level.rows.SizeLimits;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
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
    private static final int BLOCK = 1 << 13;

    @Override
    public void forEach(Visitor visitor) {
        int bytes = 0;
        try (InputStream stream = open()) {
            for (byte[] block = read(stream); block.length > 0; block = read(stream)) {
                IntBuffer ids =
                        ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
                for (int index = bytes / Integer.BYTES; ids.hasRemaining() && index < count; index++) {
                    int id = ids.get();
                    if (id != 0) {
                        visitor.visit(index, id);
                    }
                }
                bytes += block.length;
                if (bytes > SizeLimits.MAX_BYTES) {
                    throw owner.error(SizeLimits.tooLarge("the unpacked layer"));
                }
            }
        } catch (IOException e) {
            throw owner.error("the layer's " + compression + " data is damaged: " + e.getMessage());
        }
        if (bytes != count * Integer.BYTES) {
            int cells = bytes / Integer.BYTES;
            throw owner.error("the layer has " + (cells == count ? cells + 1 : cells)
                    + " cells, but its size calls for " + count);
        }
    }

    private InputStream open() throws IOException {
        InputStream packed = new ByteArrayInputStream(decode());
        return switch (compression) {
            case "" -> packed;
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            case "zstd" -> new ZstdInputStream(packed);
            default ->
                throw owner.error(
                        "unknown compression " + quote(compression) + "; a layer may have zlib, gzip, zstd or none");
        };
    }

    private byte[] decode() {
        try {
            return Base64.getDecoder().decode(CharMatcher.whitespace().removeFrom(base64));
        } catch (IllegalArgumentException e) {
            throw owner.error("the layer's data is not valid base64");
        }
    }

    /** The decoder of zstd tells of damage by unchecked exceptions of several kinds. */
    private static byte[] read(InputStream stream) throws IOException {
        try {
            return stream.readNBytes(BLOCK);
        } catch (RuntimeException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
