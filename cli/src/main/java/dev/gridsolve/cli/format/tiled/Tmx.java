package dev.gridsolve.cli.format.tiled;

import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.MissingResourceException;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Parses Tiled's XML into the elements that the same document would have in Tiled's JSON, so that one reader serves both. */
public final class Tmx extends DefaultHandler2 {
    private static final int MAX_DEPTH = 100;
    private static final Set<String> WITH_CELLS = Set.of("data", "chunk");
    private static final Set<String> WITH_VALUE = Set.of("property", "item");

    /** An element whose end is still to come. */
    private record Open(String name, Element element, Location contentStart, StringBuilder content) {}

    private final Deque<Open> open = new ArrayDeque<>();
    private Locator locator = new LocatorImpl();
    private Element root = new Element(new Location(1, 1));

    /** Where the next tag begins. The parser tells only where one ends. */
    private int line;

    private int column;

    private Tmx() {}

    public static Element parse(byte[] bytes) {
        Tmx tmx = new Tmx();
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/lexical-handler", tmx);
            parser.parse(new ByteArrayInputStream(bytes), tmx);
            return tmx.root;
        } catch (UnsupportedEncodingException e) {
            throw tmx.invalid("unknown encoding " + e.getMessage());
        } catch (SAXException | IOException | MissingResourceException e) {
            // The last is for faults in a document type that the JDK has no wording for.
            throw tmx.invalid(String.valueOf(e.getMessage()));
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void skippedEntity(String name) throws SAXException {
        throw new SAXException("the entity " + name + " is not in the file");
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
        Element element = new Element(open.isEmpty() ? new Location(location().line(), 1) : new Location(line, column));
        if (open.size() == MAX_DEPTH) {
            throw element.error("elements nest more than " + MAX_DEPTH + " deep");
        }
        for (int i = 0; i < attributes.getLength(); i++) {
            element.put(attributes.getQName(i), attributes.getValue(i));
        }
        open.push(new Open(name, element, location(), new StringBuilder(0)));
        passMarkup();
    }

    @Override
    public void characters(char[] text, int start, int length) {
        open.element().content().append(text, start, length);
        for (int i = start; i < start + length; i++) {
            line += text[i] == '\n' ? 1 : 0;
            column = text[i] == '\n' ? 1 : column + 1;
        }
    }

    @Override
    public void comment(char[] text, int start, int length) {
        passMarkup();
    }

    private void passMarkup() {
        line = location().line();
        column = location().column();
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        passMarkup();
        Open closed = open.pop();
        Element element = closed.element();
        if (WITH_CELLS.contains(name)) {
            element.put(TiledFiles.CELLS, closed.content().toString());
            element.startCellsAt(element.has("tiles") ? null : closed.contentStart());
        } else if (WITH_VALUE.contains(name) && !element.has("value")) {
            element.put("value", closed.content().toString().strip());
        }
        if (open.isEmpty()) {
            element.put("type", name);
            root = element;
        } else if (WITH_CELLS.contains(open.element().name()) && name.equals("tile")) {
            open.element().content().append(element.text("gid", "0")).append(',');
            open.element().element().put("tiles", "listed");
        } else {
            attach(open.element().element(), name, element);
        }
    }

    private static void attach(Element parent, String name, Element child) {
        switch (name) {
            case "layer", "objectgroup", "imagelayer", "group" -> {
                child.put("type", name.equals("layer") ? "tilelayer" : name);
                parent.add("layers", child);
            }
            case "tileset", "object", "tile", "chunk" -> parent.add(name + "s", child);
            case "item" -> parent.add("value", child);
            case "property" -> parent.add("properties", child);
            case "properties" -> child.nodes("properties").forEach(property -> parent.add("properties", property));
            case "data" -> {
                parent.put("encoding", child.text("encoding", "csv"));
                parent.put("compression", child.text("compression", ""));
                parent.put(TiledFiles.CELLS, child.text(TiledFiles.CELLS));
                parent.startCellsAt(child.cellsStart());
                child.nodes("chunks").forEach(chunk -> parent.add("chunks", chunk));
            }
            case "ellipse", "capsule", "point" -> parent.put(name, "true");
            case "polygon", "polyline" -> {
                for (String point : child.text("points").strip().split("\\s+", -1)) {
                    int comma = point.indexOf(',');
                    Element corner = new Element(child.location());
                    corner.put("x", point.substring(0, Math.max(0, comma)));
                    corner.put("y", point.substring(comma + 1));
                    parent.add(name, corner);
                }
            }
            default -> parent.put(name, child);
        }
    }

    private LevelException invalid(String problem) {
        return new LevelException("this is not valid XML: " + problem.replaceAll("\\s+", " "), location());
    }

    private Location location() {
        return new Location(Math.max(1, locator.getLineNumber()), Math.max(1, locator.getColumnNumber()));
    }
}
