package dev.gridsolve.cli.format.tiled;

import dev.gridsolve.cli.format.document.Node;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import java.io.StringReader;
import java.util.MissingResourceException;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Parses Tiled's XML into the nodes that the same document would have in Tiled's JSON, so that one reader serves both. */
final class Tmx {
    private static final int MAX_DEPTH = 100;

    private final XMLStreamReader xml;

    private Tmx(XMLStreamReader xml) {
        this.xml = xml;
    }

    static Node parse(String text) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        try {
            return new Tmx(factory.createXMLStreamReader(new StringReader(text))).document();
        } catch (XMLStreamException e) {
            String problem = String.valueOf(e.getMessage())
                    .replaceFirst("(?s).*Message: ", "")
                    .replaceAll("\\s+", " ");
            throw new LevelException("this is not valid XML: " + problem, locate(e.getLocation()));
        } catch (MissingResourceException e) {
            // The JDK has no wording for some faults in a document type.
            throw new LevelException("this is not valid XML", new Location(1, 1));
        }
    }

    private Node document() throws XMLStreamException {
        while (xml.next() != XMLStreamConstants.START_ELEMENT) {
            // Comments and the document type mean nothing here.
        }
        String type = xml.getLocalName();
        Node root = element(0);
        root.put("type", type);
        while (xml.hasNext()) {
            xml.next();
        }
        return root;
    }

    /** Reads from an element's start to its end. */
    private Node element(int depth) throws XMLStreamException {
        String name = xml.getLocalName();
        Node node = new Node(locate(xml.getLocation()));
        if (depth > MAX_DEPTH) {
            throw node.error("elements nest more than " + MAX_DEPTH + " deep");
        }
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            node.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        boolean holdsCells = name.equals("data") || name.equals("chunk");
        StringBuilder content = new StringBuilder();
        while (xml.next() != XMLStreamConstants.END_ELEMENT) {
            if (xml.isStartElement()) {
                String childName = xml.getLocalName();
                Node child = element(depth + 1);
                if (holdsCells && childName.equals("tile")) {
                    content.append(child.text("gid", "0")).append(',');
                } else {
                    attach(node, childName, child);
                }
            } else if (xml.isCharacters() && (holdsCells || name.equals("property"))) {
                content.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            }
        }
        if (holdsCells) {
            node.put(TiledMaps.CELLS, content.toString());
        } else if (name.equals("property") && !node.has("value")) {
            node.put("value", content.toString().strip());
        }
        return node;
    }

    private static void attach(Node parent, String name, Node child) {
        switch (name) {
            case "layer", "objectgroup", "imagelayer", "group" -> {
                child.put("type", name.equals("layer") ? "tilelayer" : name);
                parent.add("layers", child);
            }
            case "tileset", "object", "tile", "chunk" -> parent.add(name + "s", child);
            case "property" -> parent.add("properties", child);
            case "properties" -> child.nodes("properties").forEach(property -> parent.add("properties", property));
            case "data" -> {
                parent.put("encoding", child.text("encoding", "csv"));
                parent.put("compression", child.text("compression", ""));
                parent.put(TiledMaps.CELLS, child.text(TiledMaps.CELLS));
                child.nodes("chunks").forEach(chunk -> parent.add("chunks", chunk));
            }
            case "ellipse", "point" -> parent.put(name, "true");
            case "polygon", "polyline" -> {
                for (String point : child.text("points").strip().split("\\s+", -1)) {
                    int comma = point.indexOf(',');
                    Node corner = new Node(child.location());
                    corner.put("x", point.substring(0, Math.max(0, comma)));
                    corner.put("y", point.substring(comma + 1));
                    parent.add(name, corner);
                }
            }
            default -> parent.put(name, child);
        }
    }

    private static Location locate(javax.xml.stream.@Nullable Location at) {
        return at == null
                ? new Location(1, 1)
                : new Location(Math.max(1, at.getLineNumber()), Math.max(1, at.getColumnNumber()));
    }
}
