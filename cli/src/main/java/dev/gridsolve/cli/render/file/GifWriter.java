package dev.gridsolve.cli.render.file;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Encodes a looping GIF in which each frame holds only the pixels that have changed. */
final class GifWriter {
    private static final String METADATA_FORMAT = "javax_imageio_gif_image_1.0";
    private static final byte[] LOOP_FOR_EVER = {1, 0, 0};

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream out = new MemoryCacheImageOutputStream(bytes);
    private final GifPalette palette;
    private final IndexColorModel model;
    private int[] previous = {};

    GifWriter(GifPalette palette) throws IOException {
        this.palette = palette;
        model = palette.choose();
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    void add(BufferedImage image, int centiseconds) throws IOException {
        int[] pixels = GifPalette.pixels(image);
        boolean first = previous.length == 0;
        if (first) {
            previous = Arrays.stream(pixels).map(rgb -> ~rgb).toArray();
        }
        Rectangle area = changedArea(pixels, image.getWidth(), image.getHeight());
        BufferedImage patch = patch(pixels, image.getWidth(), area);

        ImageWriteParam parameters = writer.getDefaultWriteParam();
        parameters.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch), parameters);
        metadata.mergeTree(METADATA_FORMAT, describe(area, centiseconds, first));
        writer.writeToSequence(new IIOImage(patch, null, metadata), parameters);
    }

    byte[] finish() throws IOException {
        writer.endWriteSequence();
        out.close();
        return bytes.toByteArray();
    }

    /** One pixel if nothing has changed, since a frame cannot be empty. */
    private Rectangle changedArea(int[] pixels, int width, int height) {
        Rectangle area = new Rectangle(-1, -1);
        for (int y = 0; y < height; y++) {
            int start = y * width;
            int left = Arrays.mismatch(pixels, start, start + width, previous, start, start + width);
            if (left >= 0) {
                int right = width - 1;
                while (pixels[start + right] == previous[start + right]) {
                    right--;
                }
                area.add(new Rectangle(left, y, right - left + 1, 1));
            }
        }
        return area.isEmpty() ? new Rectangle(1, 1) : area;
    }

    private BufferedImage patch(int[] pixels, int width, Rectangle area) {
        BufferedImage patch = new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] indexes = ((DataBufferByte) patch.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < area.height; y++) {
            int start = (area.y + y) * width + area.x;
            for (int x = 0; x < area.width; x++) {
                int rgb = pixels[start + x];
                indexes[y * area.width + x] = rgb == previous[start + x] ? GifPalette.UNCHANGED : palette.indexOf(rgb);
            }
            System.arraycopy(pixels, start, previous, start, area.width);
        }
        return patch;
    }

    private static IIOMetadataNode describe(Rectangle area, int centiseconds, boolean first) {
        IIOMetadataNode root = new IIOMetadataNode(METADATA_FORMAT);
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition", area.x,
                        "imageTopPosition", area.y,
                        "imageWidth", area.width,
                        "imageHeight", area.height,
                        "interlaceFlag", false)));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        false,
                        "transparentColorFlag",
                        true,
                        "transparentColorIndex",
                        GifPalette.UNCHANGED & 0xff,
                        "delayTime",
                        centiseconds)));
        if (first) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(LOOP_FOR_EVER);
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        return root;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }
}
