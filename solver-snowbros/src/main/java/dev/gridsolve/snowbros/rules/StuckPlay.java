package dev.gridsolve.snowbros.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.rules.Step;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Mechanism;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.snowbros.stage.StagePiece;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.text.Values;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Legal moves that a checker holds to end in a soft-lock, played by the rules so that they can be told to a person. */
public final class StuckPlay {
    private static final int MAX_DEEDS_TOLD = 4;

    private record Deed(String verb, String object) {}

    private final Stage stage;
    private final String moves;
    private final List<Deed> deeds = new ArrayList<>();
    /** The items that some gate asks for. */
    private final Set<String> asked = new HashSet<>();

    private SnowBrosState state;
    private boolean won;

    public StuckPlay(Stage stage, String moves) {
        this.stage = stage;
        this.moves = moves;
        SnowBrosRules rules = new SnowBrosRules(stage);
        stage.mechanisms().forEach(gate -> asked.addAll(Mechanics.reads(gate.behaviour())));
        state = rules.start();
        for (Move move : rules.schedule(Move.parse(moves))) {
            SnowBrosState after = ((Step.Legal<SnowBrosState>) rules.step(state, move)).state();
            if (move.symbol() == '<' || move.symbol() == '>') {
                noteKick(SnowBrosRules.side(move));
            } else if (move.symbol() != SnowBrosRules.WAIT) {
                noteStep(SnowBrosRules.way(move.symbol()), after);
            }
            state = after;
            won |= rules.won(state);
        }
    }

    /** Whether play would have ended sooner, so that the moves prove nothing. */
    public boolean winsOnTheWay() {
        return won;
    }

    /** Its story is "the player kicks ..., then stands at 3,4; from there" and the loss. */
    public Verdict verdict(String loss, List<Cell> stranded, List<Unreachable> unreachable) {
        String places = Words.list(state.poses().stream()
                .map(Pose::at)
                .distinct()
                .map(stage::place)
                .toList());
        String mistake = deeds.isEmpty()
                ? (stage.starts.size() == 1 ? "goes to " : "go to ") + places + ", with no way back"
                : toldDeeds() + ", then " + conjugated("stand") + "at " + places;
        String story = (stage.starts.size() == 1 ? "the player " : "the players ") + mistake + "; from there " + loss;
        return new Verdict.SoftLock(moves, story, stranded, unreachable);
    }

    /** Kicks add up to a loss. Among other deeds, it is the last ones that matter. */
    private String toldDeeds() {
        if (deeds.stream().allMatch(deed -> deed.verb().equals("kick"))) {
            return conjugated("kick")
                    + Words.some(deeds.stream().map(Deed::object).toList());
        }
        return Words.list(deeds.stream()
                .skip(Math.max(0, deeds.size() - MAX_DEEDS_TOLD))
                .map(deed -> conjugated(deed.verb()) + deed.object())
                .toList());
    }

    private String conjugated(String verb) {
        return verb + (stage.starts.size() == 1 ? "s " : " ");
    }

    private void noteKick(Direction side) {
        Surroundings around = new Surroundings(stage, state);
        List<StagePiece> gone = around.swept(around.kick(side));
        List<StagePiece> snowballs = gone.stream()
                .skip(1)
                .filter(piece -> piece.kind() == Kind.SNOWBALL)
                .toList();
        String sweep = snowballs.isEmpty() ? "" : " (which sweeps away " + stage.tell(snowballs) + ")";
        deeds.add(new Deed("kick", stage.tell(gone.subList(0, 1)) + " to the " + Values.spell(side) + sweep));
    }

    private boolean bearsOnAGate(Mechanism entered) {
        return entered.canRefuse() || !Collections.disjoint(Mechanics.itemsOf(entered.behaviour()), asked);
    }

    private void noteStep(Direction way, SnowBrosState after) {
        boolean changed =
                !after.items().equals(state.items()) || !after.entered().equals(state.entered());
        stage.mechanismAt(stage.step(state.mover().at(), way))
                .filter(entered -> entered.destination().isPresent() || (changed && bearsOnAGate(entered)))
                .ifPresent(entered -> deeds.add(new Deed("enter", stage.tell(entered))));
    }
}
