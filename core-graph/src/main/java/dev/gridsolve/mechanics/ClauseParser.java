package dev.gridsolve.mechanics;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.text.Values;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * Reads clauses, conditions and amounts. Case makes no difference. Like an option's parser, each method throws {@link
 * IllegalArgumentException} with what it would have accepted.
 */
public final class ClauseParser {
    public static final List<String> KEYWORDS = List.of(
            "needs", "spends", "gives", "sets", "clears", "toggles", "holds", "once", "kills", "leads", "carries",
            "slides", "cost", "joined", "springs");

    /** The most of an item, or the highest cost, that one clause may name. */
    public static final int MAX_NUMBER = 1_000_000;

    private static final List<String> CONNECTIVES = List.of("not", "or", "and", "unless");

    private final String[] words;
    private int at;

    private ClauseParser(String text) {
        // "3, 4" is one place. Any other comma or semicolon only parts two clauses.
        String plain = text.toLowerCase(Locale.ROOT)
                .replaceAll("(?<=\\d)\\s*+,\\s*+(?=\\d)", ",")
                .replaceAll(";|(?<!\\d),|,(?!\\d)", " ")
                .strip();
        words = plain.isEmpty() ? new String[0] : plain.split("\\s+");
    }

    public static Behaviour behaviour(String text) {
        ClauseParser parser = new ClauseParser(text);
        List<Clause> clauses = new ArrayList<>();
        while (!parser.peek().isEmpty()) {
            clauses.add(parser.clause());
        }
        if (clauses.stream()
                        .distinct()
                        .filter(clause -> Behaviour.of(clause).moves())
                        .count()
                > 1) {
            throw new IllegalArgumentException("only one of leads, carries and slides");
        }
        return new Behaviour(clauses);
    }

    public static Condition condition(String text) {
        return whole(text, ClauseParser::nextCondition);
    }

    public static Amount amount(String text) {
        return whole(text, ClauseParser::nextAmount);
    }

    private static <T> T whole(String text, Function<ClauseParser, T> part) {
        ClauseParser parser = new ClauseParser(text);
        T value = part.apply(parser);
        if (!parser.peek().isEmpty()) {
            throw parser.expected("nothing more (repeat the option for a second item)");
        }
        return value;
    }

    private Clause clause() {
        String keyword = peek();
        if (!KEYWORDS.contains(keyword)) {
            throw new IllegalArgumentException("a clause where it has " + quote(keyword)
                    + Words.suggestion(keyword, KEYWORDS) + ": " + String.join(", ", KEYWORDS));
        }
        at++;
        return switch (keyword) {
            case "needs" -> new Clause.Needs(nextCondition());
            case "spends" -> new Clause.Spends(count(), item());
            case "gives" -> new Clause.Gives(count(), item());
            case "sets" -> new Clause.Sets(item());
            case "clears" -> new Clause.Clears(item());
            case "toggles" -> new Clause.Toggles(item());
            case "holds" -> new Clause.Holds(item());
            case "once" -> new Clause.Once();
            case "kills" -> new Clause.Kills(skip("unless") ? nextCondition() : Condition.NEVER);
            case "leads" -> new Clause.Leads(peek().isEmpty() || KEYWORDS.contains(peek()) ? null : cell());
            case "carries" -> new Clause.Carries(direction());
            case "slides" -> new Clause.Slides();
            case "cost" -> new Clause.Cost(number());
            case "springs" -> new Clause.Springs(number());
            default -> new Clause.Joined();
        };
    }

    private Condition nextCondition() {
        List<Condition.Term> terms = new ArrayList<>();
        do {
            terms.add(new Condition.Term(skip("not") ? 0 : count(), item()));
        } while (skip("or"));
        return new Condition(terms);
    }

    private Amount nextAmount() {
        return new Amount(count(), item());
    }

    private int count() {
        return isNumeral(peek()) ? number() : 1;
    }

    private String item() {
        String word = peek();
        if (word.isEmpty() || isNumeral(word) || KEYWORDS.contains(word) || CONNECTIVES.contains(word)) {
            throw expected("an item's name");
        }
        return words[at++];
    }

    private int number() {
        return value(word -> Values.integer(word, 1, MAX_NUMBER));
    }

    private Cell cell() {
        return value(Values::cell);
    }

    private Direction direction() {
        return value(word -> Values.choice(word, Direction.class));
    }

    private <T> T value(Function<String, T> parser) {
        try {
            T value = parser.apply(peek());
            at++;
            return value;
        } catch (IllegalArgumentException e) {
            throw expected(String.valueOf(e.getMessage()));
        }
    }

    private static boolean isNumeral(String word) {
        return word.matches("[-+]?\\d[\\d.,]*");
    }

    private boolean skip(String word) {
        boolean found = peek().equals(word);
        at += found ? 1 : 0;
        return found;
    }

    private String peek() {
        return at < words.length ? words[at] : "";
    }

    private IllegalArgumentException expected(String what) {
        return new IllegalArgumentException(what + (at == 0 ? "" : " after " + quote(words[at - 1])));
    }
}
