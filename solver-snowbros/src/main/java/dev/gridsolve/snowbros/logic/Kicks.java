package dev.gridsolve.snowbros.logic;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.model.Roll;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rules of kicking. Where a roll passes gates, there is one for each way that it can go. */
final class Kicks {
    static final List<Direction> SIDES = List.of(Direction.LEFT, Direction.RIGHT);

    /** A rule, and the pieces that it removes. */
    record Kick(Rule rule, Set<Integer> removes) {}

    /** The pieces in the way of a roll, while the gates are so. */
    private record Course(List<Requirement> when, Set<Integer> pieces) {}

    private record Launch(int piece, Direction side) {}

    private final Stage stage;
    private final Gates gates;
    private final Budget budget;

    /** Empty if kicks do not matter at all. */
    private final Map<Launch, List<Course>> courses = new HashMap<>();

    /** The pieces that can go together with another. */
    private final BitSet chained = new BitSet();

    Kicks(Stage stage, Gates gates, Budget budget) {
        this.stage = stage;
        this.gates = gates;
        this.budget = budget;
        if (stage.has(Kind.SNOWBALL)
                || stage.pieces(Kind.ENEMY).anyMatch(enemy -> stage.piece(enemy).wanted())) {
            for (int piece : IntStream.concat(stage.pieces(Kind.ENEMY), stage.pieces(Kind.SNOWBALL))
                    .toArray()) {
                SIDES.forEach(
                        side -> courses.put(new Launch(piece, side), courses(stage.pieceCell(piece), side, Map.of())));
            }
        }
        courses.values().stream()
                .flatMap(List::stream)
                .filter(course -> course.pieces().size() > 1)
                .forEach(course -> course.pieces().forEach(chained::set));
    }

    List<Kick> from(Cell at, Direction side) {
        List<Kick> kicks = new ArrayList<>();
        boolean onEnemy = !courses.isEmpty() && stage.kind(at) == Kind.ENEMY;
        if (onEnemy) {
            add(stage.pieceAt(at), side, Gates.ALWAYS, kicks);
        }
        Cell beside = stage.step(at, side);
        if (stage.kind(beside) == Kind.SNOWBALL) {
            add(stage.pieceAt(beside), side, onEnemy ? gates.isGone(stage.pieceAt(at)) : Gates.ALWAYS, kicks);
        }
        return kicks;
    }

    /**
     * A kick of what is in no chain does not ask whether that is left, since else it is a mere wait. So the task stays
     * monotone.
     */
    private void add(int piece, Direction side, Requirement unblocked, List<Kick> kicks) {
        for (Course course : courses.getOrDefault(new Launch(piece, side), List.of())) {
            List<Requirement> needs = new ArrayList<>(course.when());
            needs.add(unblocked);
            List<Effect> effects = new ArrayList<>();
            if (chained.get(piece)) {
                needs.add(gates.isLeft(piece));
                course.pieces().forEach(swept -> effects.add(Effect.set(gates.gone(swept), 1)));
            }
            kicks.add(new Kick(
                    gates.rule(needs, chained.get(piece) ? NONE : gates.gone(piece), effects), course.pieces()));
        }
    }

    /** Rolls, and splits on the first gate of which it is not yet supposed whether it is open. */
    private List<Course> courses(Cell kicked, Direction side, Map<Requirement, Boolean> supposed) {
        budget.charge();
        List<Cell> undecided = new ArrayList<>();
        int[] met = Roll.pieces(stage, kicked, side, index -> {
            Cell cell = stage.blueprint.cell(index);
            if (!gates.isGate(cell) || stage.kind(cell) == Kind.SNOWBALL) {
                return false;
            }
            if (!supposed.containsKey(gates.isOpen(cell))) {
                undecided.add(cell);
            }
            return !supposed.getOrDefault(gates.isOpen(cell), true);
        });
        if (undecided.isEmpty()) {
            return List.of(
                    new Course(List.of(), Arrays.stream(met).boxed().collect(Collectors.toCollection(TreeSet::new))));
        }
        Cell gate = undecided.get(0);
        List<Course> both = new ArrayList<>();
        for (boolean open : new boolean[] {true, false}) {
            Map<Requirement, Boolean> more = new HashMap<>(supposed);
            more.put(gates.isOpen(gate), open);
            for (Course course : courses(kicked, side, more)) {
                List<Requirement> when = new ArrayList<>(course.when());
                when.add(open ? gates.isOpen(gate) : gates.isShut(gate));
                both.add(new Course(when, course.pieces()));
            }
        }
        boolean alike = both.stream().map(Course::pieces).distinct().count() == 1;
        return alike ? List.of(new Course(List.of(), both.get(0).pieces())) : both;
    }
}
