package dev.gridsolve.cli.render.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Gallery;
import dev.gridsolve.cli.render.Stories;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sampling;
import dev.gridsolve.cli.render.scene.Animation;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class FormatsTest {
    @Test
    void usersTextStaysTextInSvg() throws Exception {
        Story story = Stories.titled(Stories.story(new Gallery(), "@!*", "RR"), Stories.MARKUP);
        Document svg = parse(PictureFormat.SVG.render(story));

        assertThat(texts(svg, "title")).containsExactly(Terminal.printable(Stories.MARKUP));
        assertThat(texts(svg, "text")).contains("<&>");
        assertThat(texts(svg, "script")).isEmpty();
    }

    @Test
    void textThatXmlCannotHoldDoesNotSpoilTheFile() throws Exception {
        Document svg = parse(PictureFormat.SVG.render(Stories.titled(Stories.corridor(), "a\uffff\0\ud800b")));

        assertThat(texts(svg, "title"))
                .singleElement()
                .asString()
                .startsWith("a")
                .endsWith("b");
    }

    @Test
    void eventsAreNumberedOnTheBoardAndListed() throws Exception {
        assertThat(texts(parse(PictureFormat.SVG.render(Stories.corridor())), "text"))
                .containsSubsequence("title", "caption", "1", "2", "3", "1", "key a", "2", "door A", "3", "exit");
    }

    @Test
    void usersTextStaysTextInThePage() {
        String page = new String(PictureFormat.HTML.render(Stories.titled(Stories.corridor(), Stories.MARKUP)), UTF_8);

        assertThat(page)
                .contains("<h1>&lt;/title&gt;&lt;/script&gt;&lt;script&gt;alert(1)&lt;/script&gt; &amp; {{film}} $1 ")
                .doesNotContain("<script>alert", "\033");
    }

    @Test
    void thePageNeedsNoOtherFile() {
        assertThat(new String(PictureFormat.HTML.render(Stories.kick()), UTF_8))
                .doesNotContainPattern("(src|href)=\"[^#]|url\\(|@import");
    }

    @Test
    void thePageOfALongGameStaysUnderAMegabyte() {
        Story story = Stories.snake(30);

        assertThat(story.moves().length()).isGreaterThan(30_000);
        assertThat(PictureFormat.HTML.render(story).length).isLessThan(1_000_000);
    }

    @Test
    void equalStoriesGiveEqualFiles() {
        for (var renderer : List.of(PictureFormat.PNG, PictureFormat.SVG, PictureFormat.GIF, PictureFormat.HTML)) {
            assertThat(renderer.render(Stories.kick())).isEqualTo(renderer.render(Stories.kick()));
        }
    }

    @Test
    void aGifsPatchesAddUpToTheLastFrame() throws IOException {
        Story story = Stories.kick();
        Playhead end = new Playhead(Film.of(new Playthrough(story), Sampling.INTERACTIVE));
        end.seek(Integer.MAX_VALUE);
        BufferedImage expected = RasterCanvas.paint(Animation.of(end, GifFilm.layout(story.backdrop())));
        BufferedImage shown = new BufferedImage(expected.getWidth(), expected.getHeight(), BufferedImage.TYPE_INT_RGB);
        List<Integer> delays = play(PictureFormat.GIF.render(story), shown);

        assertThat(delays).hasSizeGreaterThan(5).allMatch(delay -> delay >= 2);
        int[] wanted = GifPalette.pixels(expected);
        int[] got = GifPalette.pixels(shown);
        assertThat(IntStream.range(0, got.length)
                        .map(i -> difference(wanted[i], got[i]))
                        .max()
                        .orElseThrow())
                .isLessThan(40);
    }

    @Test
    void aGifOfALongGameIsSampled() throws IOException {
        Story story = Stories.story(new Gallery(), "@.*", "RL".repeat(10_000) + "RR");
        List<Integer> delays =
                play(PictureFormat.GIF.render(story), new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB));

        assertThat(delays).hasSizeBetween(100, 301);
        assertThat(delays.stream().mapToInt(delay -> delay).sum()).isLessThan(45 * 100);
    }

    /** Draws each frame over the last, and returns their delays in hundredths of a second. */
    private static List<Integer> play(byte[] gif, BufferedImage screen) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
        List<Integer> delays = new ArrayList<>();
        for (int frame = 0; frame < reader.getNumImages(true); frame++) {
            var metadata = (IIOMetadataNode) reader.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
            int left = number(metadata, "ImageDescriptor", "imageLeftPosition");
            int top = number(metadata, "ImageDescriptor", "imageTopPosition");
            screen.createGraphics().drawImage(reader.read(frame), left, top, null);
            delays.add(number(metadata, "GraphicControlExtension", "delayTime"));
        }
        return delays;
    }

    private static int number(IIOMetadataNode metadata, String element, String attribute) {
        return Integer.parseInt(
                ((Element) metadata.getElementsByTagName(element).item(0)).getAttribute(attribute));
    }

    private static int difference(int firstRgb, int secondRgb) {
        Colour first = new Colour(firstRgb);
        Colour second = new Colour(secondRgb);
        return Math.max(
                Math.abs(first.red() - second.red()),
                Math.max(Math.abs(first.green() - second.green()), Math.abs(first.blue() - second.blue())));
    }

    private static Document parse(byte[] xml) throws Exception {
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(xml));
    }

    private static List<String> texts(Document document, String tag) {
        NodeList nodes = document.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> nodes.item(i).getTextContent())
                .toList();
    }
}
