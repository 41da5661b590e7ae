package dev.gridsolve.cli.format.dot;

import static dev.gridsolve.cli.format.dot.DotTokens.error;
import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import java.util.List;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.graphper.parser.grammar.DOTParser;

/** Parses DOT with graph-support's grammar, and words its complaints. */
final class DotSyntax {
    private DotSyntax() {}

    static DOTParser.GraphContext parse(String text) {
        List<Token> tokens = DotTokens.of(text);
        if (tokens.isEmpty()) {
            throw new LevelException("the level is empty", new Location(1, 1));
        }
        DOTParser parser = new DOTParser(new CommonTokenStream(new ListTokenSource(tokens)));
        parser.removeErrorListeners();
        parser.setErrorHandler(new BailErrorStrategy());
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        try {
            DOTParser.GraphContext graph = parser.graph();
            if (parser.getCurrentToken().getType() != Token.EOF) {
                throw error(
                        parser.getCurrentToken(), "there is more after the graph's closing }; a file holds one graph");
            }
            return graph;
        } catch (ParseCancellationException e) {
            Token stop = e.getCause() instanceof RecognitionException cause
                    ? cause.getOffendingToken()
                    : parser.getCurrentToken();
            throw unexpected(stop, tokens);
        }
    }

    private static LevelException unexpected(Token stop, List<Token> tokens) {
        if (stop.getType() == Token.EOF) {
            return error(tokens.get(tokens.size() - 1), "the graph ends too early; a closing } or ] is missing");
        }
        String found = quote(stop.getText());
        if (stop.getTokenIndex() == 0) {
            return error(stop, "a DOT file starts with 'digraph {' or 'graph {', and not with " + found);
        }
        return error(
                stop,
                found + " cannot follow "
                        + quote(tokens.get(stop.getTokenIndex() - 1).getText())
                        + " in DOT; a line looks like hall -> \"great hall\" [tile=\"lock\"]");
    }
}
