package dev.gridsolve.cli.format.dot;

import static dev.gridsolve.text.Words.quote;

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
import java.util.function.Consumer;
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

    final List<Setting> attributes = new ArrayList<>();
    final List<Setting> subgraphAttributes = new ArrayList<>();

    private final boolean directed;
    private final boolean strict;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<List<?>, Edge> edges = new LinkedHashMap<>();

    DotGraph(DOTParser.GraphContext graph) {
        directed = graph.DIGRAPH() != null;
        strict = graph.STRICT() != null;
        run(graph.stmt_list(), new Scope(null));
    }

    PlaceGraph places() {
        List<PlaceGraph.Place> places = new ArrayList<>();
        for (Node node : nodes) {
            // Graphviz writes this label, the node's own name, into every file that it has laid out.
            node.attributes().remove("label", "\\N");
            places.add(new PlaceGraph.Place(node.name(), node.attributes(), node.location()));
        }
        return new PlaceGraph(places, edges.values().stream().map(this::link).toList());
    }

    /** A link goes the way of its arrowheads, and both ways if it has none. */
    private PlaceGraph.Link link(Edge edge) {
        String dir = edge.attributes().getOrDefault("dir", "");
        if (!List.of("", "forward", "back", "both", "none").contains(dir)) {
            throw new LevelException(
                    "dir cannot be " + quote(dir) + "; it takes forward, back, both or none", edge.location());
        }
        edge.attributes().keySet().removeAll(List.of("dir", "key"));
        boolean bothWays = dir.isEmpty() ? !directed : dir.equals("both") || dir.equals("none");
        return dir.equals("back")
                ? new PlaceGraph.Link(edge.to(), edge.from(), false, edge.attributes(), edge.location())
                : new PlaceGraph.Link(edge.from(), edge.to(), bothWays, edge.attributes(), edge.location());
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
        ParseTree kind = statement.getChild(0);
        if (kind instanceof DOTParser.Edge_stmtContext edge) {
            addEdges(edge, scope);
        } else if (kind instanceof DOTParser.Node_stmtContext node) {
            declare(node, scope);
        } else if (kind instanceof DOTParser.SubgraphContext) {
            members(kind, scope);
        } else if (kind instanceof DOTParser.Attr_stmtContext defaults && defaults.GRAPH() == null) {
            (defaults.NODE() != null ? scope.nodeDefaults() : scope.edgeDefaults())
                    .putAll(attributes(defaults.attr_list()));
        } else {
            collect(statement, (scope.parent() == null ? attributes : subgraphAttributes)::add);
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
        node.attributes().putAll(attributes(statement.attr_list()));
        if (statement.attr_list() != null && !node.declared()) {
            nodes.set(number, new Node(node.name(), node.attributes(), DotTokens.location(statement.getStart()), true));
        }
    }

    private int node(DOTParser.Node_idContext id, Scope scope) {
        Token name = id.getStart();
        int number = numbers.computeIfAbsent(name.getText(), key -> nodes.size());
        if (number == nodes.size()) {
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
        Map<String, String> given = attributes(statement.attr_list());
        Location location = DotTokens.location(statement.getStart());
        Collection<Integer> tails = members(statement.getChild(0), scope);
        DOTParser.EdgeRHSContext chain = statement.edgeRHS();
        for (int i = 0; i < chain.getChildCount(); i += 2) {
            Token arrow = ((ParserRuleContext) chain.getChild(i)).getStart();
            if ((arrow.getType() == DOTParser.DA) != directed) {
                String advice = directed
                        ? "a digraph joins its nodes with ->; add [dir=both] for both ways"
                        : "a graph joins its nodes with --; write digraph for edges that go one way";
                throw DotTokens.error(arrow, advice);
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
        boolean swap = !directed && edge.from() > edge.to();
        Object key = strict ? "" : given.containsKey("key") ? given.get("key") : edges.size();
        List<?> identity = List.of(swap ? edge.to() : edge.from(), swap ? edge.from() : edge.to(), key);
        edges.computeIfAbsent(identity, first -> edge).attributes().putAll(given);
        if (edges.size() > MAX_EDGES) {
            throw new LevelException("the graph has over " + Words.count(MAX_EDGES, "edge"), edge.location());
        }
    }

    private static Map<String, String> attributes(DOTParser.@Nullable Attr_listContext list) {
        Map<String, String> attributes = new LinkedHashMap<>();
        collect(list, pair -> attributes.put(pair.name(), pair.value()));
        return attributes;
    }

    /** Every {@code name=value} in the tree. */
    private static void collect(@Nullable ParseTree tree, Consumer<Setting> pairs) {
        for (int i = 0; tree != null && i < tree.getChildCount(); i++) {
            if (tree.getChild(i) instanceof TerminalNode mark
                    && mark.getSymbol().getType() == DOTParser.EQUAL) {
                Token name = ((ParserRuleContext) tree.getChild(i - 1)).getStart();
                pairs.accept(new Setting(name.getText(), tree.getChild(i + 1).getText(), DotTokens.location(name)));
            } else {
                collect(tree.getChild(i), pairs);
            }
        }
    }
}
