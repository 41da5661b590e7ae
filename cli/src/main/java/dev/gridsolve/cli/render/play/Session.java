package dev.gridsolve.cli.render.play;

import com.google.common.base.Ascii;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** One person playing one level, on one thread. A solver runs beside it, for hints and to tell when it is lost. */
public final class Session implements AutoCloseable {
    /** The arrow keys, as {@link #press} takes them. */
    public static final String ARROWS = "↑↓←→";

    private static final char CTRL_Z = 26;

    private final Playground playground;
    private final Blueprint level;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("coach").build());
    private final Coach coach;
    private final Keypad keypad;
    private Moment moment = new Moment();
    private Play play;
    private Menu menu = new Menu();
    private int player;
    private String news = "";
    private Hint hint = Hint.OFF;

    private enum Hint {
        OFF,
        AWAITED,
        SHOWN
    }

    /** The listener is told, on another thread, when the {@link #situation()} may have changed without a key. */
    public Session(Playground playground, Runnable onNews) {
        this.playground = playground;
        level = playground.opening().backdrop();
        play = replay();
        keypad = new Keypad(play, level.hasGrid());
        coach = new Coach(playground, worker, onNews);
        arrive("");
    }

    /** Takes a character as a keyboard sends it, or one of the {@link #ARROWS}. */
    public void press(char key) {
        switch (key) {
            case '↑', '↓', '←', '→' -> steer("UDLR".charAt(ARROWS.indexOf(key)));
            case '\r', '\n' -> (keypad.steers() ? hinted() : menu.chosen()).ifPresent(this::make);
            case '\t' -> handOver((player + 1) % players());
            case 'u', 'z', Ascii.BS, Ascii.DEL, CTRL_Z -> goBack(moment.before());
            case 'r' -> goBack(moment.history().get(0));
            case 'h', '?' -> hint = Hint.AWAITED;
            default -> type(key);
        }
    }

    /** Makes the move on this line of the list. */
    public void pick(int line) {
        menu.step(line - menu.index());
        press('\n');
    }

    /** Makes moves that another session {@linkplain #moves() wrote}, for as long as they are legal here. */
    public void repeat(String moves) {
        for (Move move : play.syntax().read(moves).moves()) {
            if (move.code() < 0
                    || move.player() >= players()
                    || play.won()
                    || play.move(move).isPresent()) {
                break;
            }
            moment = moment.after(move);
        }
        arrive("");
    }

    public String moves() {
        return play.syntax().write(moment.moves());
    }

    public Situation situation() {
        showHint();
        return new Situation(
                playground.opening().withMoves(moves()),
                play.players() == 0 ? Optional.empty() : Optional.of(play.position(player)),
                Terminal.printable(status()),
                Terminal.printable(hint == Hint.OFF ? news : advice()),
                Terminal.printable(verdict()),
                play.won(),
                menu.lines(),
                menu.index(),
                keypad.help());
    }

    @Override
    public void close() {
        coach.stop();
        worker.shutdown();
    }

    /** A player's number, a move's symbol, or the initial of a line in the list of moves. */
    private void type(char typed) {
        if (players() > 1 && typed >= '1' && typed < '1' + players()) {
            handOver(typed - '1');
        } else if (keypad.steers()) {
            keypad.move(player, typed).ifPresent(this::make);
        } else {
            menu.seek(typed);
        }
    }

    private void steer(char direction) {
        if (keypad.steers()) {
            keypad.move(player, direction).ifPresent(this::make);
        } else {
            menu.step(direction == 'U' || direction == 'L' ? -1 : 1);
        }
    }

    /** Hints go on for as long as they are followed. */
    private void make(Move move) {
        if (play.won()) {
            return;
        }
        hint = hinted().equals(Optional.of(move)) ? Hint.AWAITED : Hint.OFF;
        Optional<String> objection = play.move(move);
        if (objection.isPresent()) {
            news = "No: " + objection.get();
            return;
        }
        moment = moment.after(move);
        player = move.player();
        arrive(Menu.events(play));
    }

    private void goBack(Moment earlier) {
        List<Move> played = moment.moves();
        moment = earlier;
        play = replay();
        int kept = earlier.moves().size();
        player = kept < played.size() ? played.get(kept).player() : player;
        hint = Hint.OFF;
        arrive("");
    }

    /** Where players take turns, the one whose turn it is takes over. */
    private void arrive(String events) {
        news = events;
        List<Move> legal = players() > 1 ? play.legalMoves() : List.of();
        boolean canMove = legal.isEmpty() || legal.stream().anyMatch(move -> move.player() == player);
        handOver(canMove ? player : legal.get(0).player());
        coach.follow(moment);
    }

    private void handOver(int to) {
        player = to;
        if (keypad.steers() || play.won()) {
            menu = new Menu();
        } else if (level.graph().isPresent() && play.players() > 0) {
            menu = Menu.ofDoors(level.graph().get(), this::replay, player);
        } else {
            menu = Menu.of(play, player);
        }
    }

    private Play replay() {
        return playground.after(moment.moves());
    }

    private int players() {
        return Math.max(1, play.players());
    }

    private Optional<Move> hinted() {
        return hint != Hint.OFF && moment.prospect instanceof Prospect.Route route
                ? route.moves().stream().findFirst()
                : Optional.empty();
    }

    private void showHint() {
        if (hint == Hint.AWAITED) {
            hinted().ifPresent(move -> {
                handOver(move.player());
                menu.choose(move);
                hint = Hint.SHOWN;
            });
        }
    }

    private String status() {
        List<String> parts = new ArrayList<>();
        parts.add("Move " + Words.number(moment.moves().size()));
        parts.add("cost " + Words.number(play.cost()));
        if (players() > 1) {
            parts.add("player " + (player + 1));
        }
        if (!level.hasGrid() && play.players() > 0) {
            parts.add("in " + level.place(play.position(player)));
        }
        if (!play.inventory().isEmpty()) {
            parts.add("holding " + String.join(", ", play.inventory()));
        }
        return String.join(" · ", parts);
    }

    private String advice() {
        Prospect prospect = moment.prospect;
        if (play.won() || prospect instanceof Prospect.Lost) {
            return play.won() ? news : "Hint: undo";
        }
        // A route may come in at any time, but Enter makes its move only once the list is on it.
        if (hint == Hint.SHOWN && prospect instanceof Prospect.Route route) {
            return "Hint: " + call(route.moves().get(0)) + " (Enter makes it); "
                    + (route.isBest() ? "the best route" : "a route that wins") + " has "
                    + Words.count(route.moves().size(), "move") + " left";
        }
        return prospect instanceof Prospect.Undecided undecided ? "No hint: " + undecided.why() : "Hint: thinking…";
    }

    private String verdict() {
        if (play.won()) {
            return "Won at cost " + Words.number(play.cost()) + againstTheBest();
        }
        List<Moment> history = moment.history();
        for (int number = 0; number < history.size(); number++) {
            if (history.get(number).prospect instanceof Prospect.Lost lost) {
                String when = number == 0
                        ? ""
                        : " after move " + number + " (" + call(moment.moves().get(number - 1)) + ")";
                return "The level cannot be won" + when + (lost.reason().isEmpty() ? "" : ": " + lost.reason());
            }
        }
        return "";
    }

    /** Empty if the best is not known. */
    private String againstTheBest() {
        if (!(moment.history().get(0).prospect instanceof Prospect.Route route && route.isBest())) {
            return "";
        }
        long best = playground.after(route.moves()).cost();
        return best == play.cost() ? ", the best there is" : "; the best is " + Words.number(best);
    }

    private String call(Move move) {
        return keypad.call(play.syntax().name(move)) + (players() > 1 ? ", player " + (move.player() + 1) : "");
    }
}
