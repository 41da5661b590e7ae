package dev.gridsolve.cli.format.dot;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.LexerNoViableAltException;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.graphper.parser.grammar.DOTLexer;

/**
 * Graph-support's lexer, brought in line with Graphviz: any letter may be in a name and any character after a
 * backslash, {@code table} is no keyword, and {@code +} joins strings. It scans a masked copy of the text.
 */
final class DotTokens extends DOTLexer {
    /** The parser recurses into subgraphs. */
    private static final int MAX_DEPTH = 100;

    /** A backslash escapes a quote and a line end. Any other is kept. */
    private static final Pattern ESCAPE = Pattern.compile("(\\\\\\\\)|\\\\(?:(\")|\n)");

    private final String text;
    private final List<Token> tokens = new ArrayList<>();
    private boolean joining;

    private DotTokens(String text) {
        super(CharStreams.fromString(masked(text)));
        this.text = text;
    }

    /** The tokens, with the text of each string as it is meant. */
    static List<Token> of(String text) {
        return new DotTokens(text.replace("\r\n", "\n").replace('\r', '\n').replace('\u00A0', ' ') + "\n").scan();
    }

    static Location location(Token token) {
        return new Location(token.getLine(), token.getCharPositionInLine() + 1);
    }

    static LevelException error(Token token, String problem) {
        return new LevelException(problem, location(token));
    }

    /** The library's action would unescape strings as Java does. */
    @Override
    public void action(RuleContext context, int rule, int action) {}

    @Override
    public void notifyListeners(LexerNoViableAltException e) {
        char first = text.charAt(_tokenStartCharIndex);
        joining = first == '+' && !joining && !tokens.isEmpty() && last().getType() == STRING;
        if (!joining) {
            String problem = switch (first) {
                case '"' -> "the closing \" of this string is missing";
                case '<' -> "the closing > of this label is missing";
                default ->
                    Words.quote(String.valueOf(first))
                            + " cannot stand here in DOT; put a name or value that has it in double quotes";
            };
            throw new LevelException(problem, new Location(_tokenStartLine, _tokenStartCharPositionInLine + 1));
        }
    }

    private List<Token> scan() {
        int depth = 0;
        for (Token next = nextToken(); next.getType() != EOF; next = nextToken()) {
            CommonToken token = (CommonToken) next;
            String written = text.substring(token.getStartIndex(), token.getStopIndex() + 1);
            token.setText(written);
            switch (token.getType()) {
                case STRING ->
                    token.setText(ESCAPE.matcher(written.substring(1, written.length() - 1))
                            .replaceAll("$1$2"));
                case HTML_STRING -> token.setText(written.substring(1, written.length() - 1));
                case TABLE, TR, TD -> token.setType(ID);
                case LB -> depth++;
                case RB -> depth--;
                default -> {}
            }
            check(token, depth);
            if (joining) {
                ((CommonToken) last()).setText(last().getText() + token.getText());
                joining = false;
            } else {
                tokens.add(token);
            }
        }
        return tokens;
    }

    private void check(Token token, int depth) {
        if (depth > MAX_DEPTH) {
            throw error(token, "subgraphs nest over " + MAX_DEPTH + " deep");
        }
        if (joining && token.getType() != STRING) {
            throw error(token, "in DOT, + joins two strings in double quotes");
        }
        if (token.getText().indexOf('\uFFFD') >= 0) {
            throw error(token, "this is not UTF-8 text; it was saved in another encoding");
        }
        // Left alone, 2nd would be the rooms 2 and nd, and hall-2 the rooms hall and -2.
        if (isBare(token)
                && !tokens.isEmpty()
                && isBare(last())
                && last().getStopIndex() + 1 == token.getStartIndex()) {
            throw error(last(), "DOT needs double quotes round " + Words.quote(last().getText() + token.getText()));
        }
    }

    private Token last() {
        return tokens.get(tokens.size() - 1);
    }

    private static boolean isBare(Token token) {
        return token.getType() == ID || token.getType() == NUMBER;
    }

    private static String masked(String text) {
        char[] mask = text.toCharArray();
        for (int at = 0; at < mask.length; at++) {
            if (mask[at] == '\\' && "\"\\\n".indexOf(mask[++at]) < 0) {
                mask[at] = 'n';
            } else if (mask[at] > '\u007F') {
                mask[at] = '_';
            }
        }
        return new String(mask);
    }
}
