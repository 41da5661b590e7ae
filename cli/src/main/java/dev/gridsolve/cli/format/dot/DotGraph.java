package dev.gridsolve.cli.format.dot;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.level.Setting;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.graphper.parser.grammar.DOTParser;
import org.jspecify.annotations.Nullable;

/** Carries out a graph's statements as Graphviz does. */
final class DotGraph {
    /** An edge between two subgraphs is one for each pair of their nodes, so a short file can ask for many. */
    private static final int MAX_EDGES = 1_000_000;

    private record Node(String name, Map<String, String> attributes, Location location, boolean declared) {}

    private record Edge(int from, int to, Map<String, String> attributes, Location location) {}

    /** The graph or a subgraph. Its defaults apply to the nodes and edges that are made in it from then on. */
    private record Scope(
            @Nullable Scope parent,
            Map<String, String> nodeDefaults,
            Map<String, String> edgeDefaults,
            Set<Integer> members,
            Map<String, Scope> subgraphs) {
        Scope(@Nullable Scope parent) {
            this(parent, new LinkedHashMap<>(), new LinkedHashMap<>(), new TreeSet<>(), new HashMap<>());
        }

        Map<String, String> defaults(boolean ofNodes) {
            Map<String, String> all = parent == null ? new LinkedHashMap<>() : parent.defaults(ofNodes);
            all.putAll(ofNodes ? nodeDefaults : edgeDefaults);
            return all;
        }
    }

    private final boolean directed;
    private final boolean strict;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Edge> edges = new ArrayList<>();
    private final Map<List<?>, Edge> uniqueEdges = new HashMap<>();
    private final List<Setting> attributes = new ArrayList<>();
    private final List<Setting> subgraphAttributes = new ArrayList<>();

    DotGraph(DOTParser.GraphContext graph) {
        directed = graph.DIGRAPH() != null;
        strict = graph.STRICT() != null;
        run(graph.stmt_list(), new Scope(null));
    }

    List<Setting> attributes() {
        return attributes;
    }

    List<Setting> subgraphAttributes() {
        return subgraphAttributes;
    }

    PlaceGraph places() {
        List<PlaceGraph.Place> places = new ArrayList<>();
        for (Node node : nodes) {
            // Graphviz writes this label, the node's own name, into every file that it has laid out.
            node.attributes().remove("label", "\\N");
            places.add(new PlaceGraph.Place(node.name(), node.attributes(), node.location()));
        }
        return new PlaceGraph(places, edges.stream().map(this::link).toList());
    }

    /** A link goes the way of its arrowheads, and both ways if it has none. */
    private PlaceGraph.Link link(Edge edge) {
        Map<String, String> rest = new LinkedHashMap<>(edge.attributes());
        rest.keySet().removeAll(List.of("dir", "key"));
        String dir = edge.attributes().getOrDefault("dir", "");
        return switch (dir) {
            case "" -> new PlaceGraph.Link(edge.from(), edge.to(), !directed, rest, edge.location());
            case "forward" -> new PlaceGraph.Link(edge.from(), edge.to(), false, rest, edge.location());
            case "back" -> new PlaceGraph.Link(edge.to(), edge.from(), false, rest, edge.location());
            case "both", "none" -> new PlaceGraph.Link(edge.from(), edge.to(), true, rest, edge.location());
            default ->
                throw new LevelException(
                        "dir cannot be " + Words.quote(dir) + "; it takes forward, back, both or none",
                        edge.location());
        };
    }

    private void run(DOTParser.Stmt_listContext statements, Scope scope) {
        for (int i = 0; i < statements.getChildCount(); i++) {
            if (statements.getChild(i) instanceof DOTParser.StmtContext statement) {
                run(statement, scope);
            } else if (statements.getChild(i).getText().equals(",")
                    && statements.getChild(i - 1) instanceof DOTParser.StmtContext before
                    && statements.getChild(i + 1) instanceof DOTParser.StmtContext after) {
                refuseNodeList(before, after);
            }
        }
    }

    private void run(DOTParser.StmtContext statement, Scope scope) {
        List<Setting> own = scope.parent() == null ? attributes : subgraphAttributes;
        ParseTree kind = statement.getChild(0);
        if (kind instanceof DOTParser.Edge_stmtContext edge) {
            addEdges(edge, scope);
        } else if (kind instanceof DOTParser.Node_stmtContext node) {
            declare(node, scope);
        } else if (kind instanceof DOTParser.SubgraphContext) {
            members(kind, scope);
        } else if (kind instanceof DOTParser.Attr_stmtContext defaults && defaults.GRAPH() == null) {
            set(defaults.NODE() != null ? scope.nodeDefaults() : scope.edgeDefaults(), defaults.attr_list());
        } else {
            collect(statement, own);
        }
    }

    /** Graphviz reads {@code a, b -> c} as two edges, where this grammar sees two statements. */
    private static void refuseNodeList(DOTParser.StmtContext before, DOTParser.StmtContext after) {
        boolean endsInNode = before.getStop().getType() != DOTParser.RSB
                && (before.node_stmt() != null || before.edge_stmt() != null);
        boolean bothBare = before.node_stmt() != null
                && after.node_stmt() != null
                && after.node_stmt().attr_list() == null;
        if (endsInNode && !bothBare) {
            throw DotTokens.error(
                    after.getStart(), "write a list of nodes in braces, as in {a b} -> c or {node [tile=lock] a b}");
        }
    }

    private void declare(DOTParser.Node_stmtContext statement, Scope scope) {
        int number = node(statement.node_id(), scope);
        Node node = nodes.get(number);
        set(node.attributes(), statement.attr_list());
        if (statement.attr_list() != null && !node.declared()) {
            nodes.set(number, new Node(node.name(), node.attributes(), DotTokens.location(statement.getStart()), true));
        }
    }

    private int node(DOTParser.Node_idContext id, Scope scope) {
        Token name = id.getStart();
        Integer number = numbers.get(name.getText());
        if (number == null) {
            number = nodes.size();
            numbers.put(name.getText(), number);
            nodes.add(new Node(name.getText(), scope.defaults(true), DotTokens.location(name), false));
        }
        for (Scope inner = scope; inner.parent() != null; inner = inner.parent()) {
            inner.members().add(number);
        }
        return number;
    }

    /** The nodes at one end of an edge. */
    private Collection<Integer> members(ParseTree end, Scope scope) {
        if (end instanceof DOTParser.SubgraphContext subgraph) {
            Scope inner = subgraph.id_() == null
                    ? new Scope(scope)
                    : scope.subgraphs().computeIfAbsent(subgraph.id_().getText(), name -> new Scope(scope));
            run(subgraph.stmt_list(), inner);
            return inner.members();
        }
        return List.of(node((DOTParser.Node_idContext) end, scope));
    }

    private void addEdges(DOTParser.Edge_stmtContext statement, Scope scope) {
        Map<String, String> given = new LinkedHashMap<>();
        set(given, statement.attr_list());
        Location location = DotTokens.location(statement.getStart());
        Collection<Integer> tails = members(statement.getChild(0), scope);
        DOTParser.EdgeRHSContext chain = statement.edgeRHS();
        for (int i = 0; i < chain.getChildCount(); i += 2) {
            Token arrow = ((ParserRuleContext) chain.getChild(i)).getStart();
            if ((arrow.getType() == DOTParser.DA) != directed) {
                throw DotTokens.error(
                        arrow,
                        directed
                                ? "a digraph joins its nodes with ->; add [dir=both] for both ways"
                                : "a graph joins its nodes with --; write digraph for edges that go one way");
            }
            ParserRuleContext end = (ParserRuleContext) chain.getChild(i + 1);
            Collection<Integer> heads = members(end, scope);
            for (int from : tails) {
                for (int to : heads) {
                    add(new Edge(from, to, scope.defaults(false), location), given);
                }
            }
            tails = heads;
            location = DotTokens.location(end.getStart());
        }
    }

    /** In a strict graph, or with the same key, a second edge between two nodes only adds attributes to the first. */
    private void add(Edge edge, Map<String, String> given) {
        Edge earlier = null;
        if (strict || given.containsKey("key")) {
            boolean swap = !directed && edge.from() > edge.to();
            String key = strict ? "" : given.getOrDefault("key", "");
            earlier = uniqueEdges.putIfAbsent(
                    List.of(swap ? edge.to() : edge.from(), swap ? edge.from() : edge.to(), key), edge);
        }
        if (earlier == null) {
            edges.add(edge);
        }
        if (edges.size() > MAX_EDGES) {
            throw new LevelException("the graph has over " + Words.count(MAX_EDGES, "edge"), edge.location());
        }
        (earlier == null ? edge : earlier).attributes().putAll(given);
    }

    private static void set(Map<String, String> attributes, DOTParser.@Nullable Attr_listContext list) {
        if (list != null) {
            List<Setting> pairs = new ArrayList<>();
            collect(list, pairs);
            pairs.forEach(pair -> attributes.put(pair.name(), pair.value()));
        }
    }

    /** Every {@code name=value} in the tree. */
    private static void collect(ParseTree tree, List<Setting> pairs) {
        for (int i = 0; i < tree.getChildCount(); i++) {
            if (tree.getChild(i) instanceof TerminalNode mark
                    && mark.getSymbol().getType() == DOTParser.EQUAL) {
                Token name = ((ParserRuleContext) tree.getChild(i - 1)).getStart();
                pairs.add(new Setting(name.getText(), tree.getChild(i + 1).getText(), DotTokens.location(name)));
            } else {
                collect(tree.getChild(i), pairs);
            }
        }
    }
}
