package dev.gridsolve.cli.render.file;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The 255 colours that serve some sample images best. The artwork is flat, so taking the commonest colours keeps its
 * areas exact and needs no dithering; keeping them apart leaves room for the rare ones at edges. The JDK's own
 * quantiser, which works frame by frame, makes a run up to 1.8 times as long and a file up to 1.8 times as large.
 */
final class GifPalette {
    /** Stands for "as in the frame before". */
    static final byte UNCHANGED = (byte) 255;

    private static final int SIZE = 255;
    /** Colours are counted and looked up by the top six bits of each channel. */
    private static final int BUCKETS = 1 << 18;

    private final int[] counts = new int[BUCKETS];
    private final int[] examples = new int[BUCKETS];
    /** By bucket, the index of the nearest colour, or {@link #UNCHANGED} if it is not yet known. */
    private final byte[] nearest = new byte[BUCKETS];

    private List<Integer> colours = List.of();

    static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    void sample(BufferedImage image) {
        int previous = 0;
        for (int rgb : pixels(image)) {
            int bucket = bucket(rgb);
            // A colour that repeats is an area's, and the better example.
            if (counts[bucket]++ == 0 || rgb == previous) {
                examples[bucket] = rgb;
            }
            previous = rgb;
        }
    }

    /** Ends the sampling. */
    IndexColorModel choose() {
        List<Integer> commonestFirst = IntStream.range(0, BUCKETS)
                .filter(bucket -> counts[bucket] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(bucket -> -counts[bucket]))
                .map(bucket -> examples[bucket])
                .toList();
        int apart = 4;
        do {
            colours = spaced(commonestFirst, apart * apart);
            apart += 2;
        } while (colours.size() > SIZE);
        Arrays.fill(nearest, UNCHANGED);
        int[] table = Arrays.copyOf(colours.stream().mapToInt(rgb -> rgb).toArray(), SIZE + 1);
        return new IndexColorModel(Byte.SIZE, table.length, table, 0, false, SIZE, DataBuffer.TYPE_BYTE);
    }

    byte indexOf(int rgb) {
        int bucket = bucket(rgb);
        if (nearest[bucket] == UNCHANGED) {
            int best = 0;
            for (int index = 1; index < colours.size(); index++) {
                best = distance(rgb, colours.get(index)) < distance(rgb, colours.get(best)) ? index : best;
            }
            nearest[bucket] = (byte) best;
        }
        return nearest[bucket];
    }

    private static List<Integer> spaced(List<Integer> candidates, int leastDistance) {
        List<Integer> chosen = new ArrayList<>();
        for (int i = 0; i < candidates.size() && chosen.size() <= SIZE; i++) {
            int candidate = candidates.get(i);
            if (chosen.stream().allMatch(colour -> distance(colour, candidate) >= leastDistance)) {
                chosen.add(candidate);
            }
        }
        return chosen;
    }

    private static int bucket(int rgb) {
        return (rgb >> 6 & 0x3f000) | (rgb >> 4 & 0xfc0) | (rgb >> 2 & 0x3f);
    }

    /** Squared. */
    private static int distance(int first, int second) {
        int red = (first >> 16 & 0xff) - (second >> 16 & 0xff);
        int green = (first >> 8 & 0xff) - (second >> 8 & 0xff);
        int blue = (first & 0xff) - (second & 0xff);
        return red * red + green * green + blue * blue;
    }
}
