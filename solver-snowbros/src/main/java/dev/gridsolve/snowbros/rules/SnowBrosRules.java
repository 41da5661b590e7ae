package dev.gridsolve.snowbros.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.Step;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Mechanism;
import dev.gridsolve.snowbros.stage.Physics;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.snowbros.stage.StagePiece;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** The rules of one level. Players who move at once take turns within a tick, and the first turn pays for it. */
public final class SnowBrosRules implements Rules<SnowBrosState> {
    static final char WAIT = 'W';
    private static final char AIR_JUMP = 'J';

    private final Stage stage;
    private final Physics physics;

    public SnowBrosRules(Stage stage) {
        this.stage = stage;
        this.physics = stage.physics;
    }

    @Override
    public String moves() {
        return physics.airJumps() > 0 ? "UDLRJ<>W" : "UDLR<>W";
    }

    @Override
    public int players() {
        return stage.starts.size();
    }

    @Override
    public SnowBrosState start() {
        List<Pose> poses = stage.starts.stream().map(Pose::new).toList();
        int threat = stage.targets.stream()
                .mapToInt(target -> stage.piece(target).threat())
                .sum();
        SnowBrosState state =
                new SnowBrosState(poses, new BitSet(), Inventory.of(stage.mechanics.held()), Set.of(), 0, threat);
        for (Cell start : stage.starts) {
            state = takeCoin(state, start);
        }
        return state;
    }

    @Override
    public Step<SnowBrosState> step(SnowBrosState state, Move move) {
        if (move.player() != state.turn()) {
            return Step.illegal("it is another player's turn");
        }
        return switch (move.symbol()) {
            case WAIT -> endTurn(state, state);
            case '<', '>' -> kick(state, side(move));
            default -> walk(state, move.symbol());
        };
    }

    @Override
    public boolean won(SnowBrosState state) {
        return state.turn() == 0 && cleared(state) && firstOffExit(state).isEmpty();
    }

    @Override
    public Cell position(SnowBrosState state, int player) {
        return state.poses().get(player).at();
    }

    @Override
    public boolean midTick(SnowBrosState state) {
        return state.turn() != 0;
    }

    /** Between ticks, with footing for everybody. */
    @Override
    public boolean settled(SnowBrosState state) {
        return state.turn() == 0
                && state.poses().stream().allMatch(pose -> around(state).hasFooting(pose.at()));
    }

    /** Each player's n-th move happens at tick n, and one whose moves have run out waits. */
    @Override
    public List<Move> schedule(List<Move> written) {
        List<Move> scheduled = new ArrayList<>();
        int[] ticks = new int[players()];
        for (Move move : written) {
            int tick = ticks[move.player()]++;
            while (scheduled.size() < (tick + 1) * players()) {
                scheduled.add(Move.of(scheduled.size() % players(), WAIT));
            }
            scheduled.set(tick * players() + move.player(), move);
        }
        return scheduled;
    }

    @Override
    public List<Sprite> pieces(SnowBrosState state) {
        List<Sprite> sprites = new ArrayList<>();
        for (int number = 0; number < stage.pieceCount(); number++) {
            if (!state.gone().get(number)) {
                StagePiece piece = stage.piece(number);
                sprites.add(new Sprite(piece.tile().look(), piece.at()));
            }
        }
        for (Mechanism mechanism : stage.mechanisms()) {
            look(mechanism, state).ifPresent(look -> sprites.add(new Sprite(look, mechanism.at())));
        }
        return sprites;
    }

    private static Optional<Look> look(Mechanism mechanism, SnowBrosState state) {
        Look look = mechanism.tile().look();
        if (!state.isNew(mechanism) && mechanism.behaviour().has(Clause.Once.class)) {
            return Optional.of(Look.of(Shape.WALL));
        }
        if (look.shape() == Shape.LEVER) {
            boolean on =
                    state.items().count(Mechanics.itemsOf(mechanism.behaviour()).get(0)) > 0;
            return Optional.of(on ? look.facing(Direction.RIGHT) : look);
        }
        boolean shown = mechanism.tile().under() != null
                && (state.refusal(mechanism).isPresent() || (look.shape() != Shape.GATE && state.isNew(mechanism)));
        return shown ? Optional.of(look) : Optional.empty();
    }

    @Override
    public List<String> inventory(SnowBrosState state) {
        return state.items().describe();
    }

    @Override
    public String remaining(SnowBrosState state) {
        List<StagePiece> left = stage.targets.stream()
                .filter(target -> !state.gone().get(target))
                .map(stage::piece)
                .toList();
        if (!left.isEmpty()) {
            return stage.tell(left) + (left.size() == 1 ? " is left" : " are left");
        }
        if (!unmet(state).isEmpty()) {
            return "the win needs " + Words.list(unmet(state));
        }
        OptionalInt away = firstOffExit(state);
        if (away.isEmpty()) {
            return "";
        }
        return (players() == 1 ? "the player" : "player " + (away.getAsInt() + 1)) + " is not on an exit";
    }

    @Override
    public List<Event> events(SnowBrosState before, Move move, SnowBrosState after) {
        if (move.symbol() == '<' || move.symbol() == '>') {
            return List.of(kickEvent(before, side(move)));
        }
        List<Event> events = new ArrayList<>();
        if (move.symbol() == WAIT) {
            return events;
        }
        Cell stepped = stage.step(position(before, move.player()), way(move.symbol()));
        Cell at = position(after, move.player());
        for (Cell cell : stepped.equals(at) ? List.of(at) : List.of(stepped, at)) {
            Optional<Mechanism> mechanism = stage.mechanismAt(cell).filter(entered -> matters(entered, before));
            if (around(before).holds(cell, Kind.COIN)) {
                events.add(new Event("coin", cell));
            } else if (mechanism.isPresent() && !stage.isExit(cell)) {
                events.add(new Event(mechanism.get().tile().name(), cell));
            }
        }
        if (stage.isExit(at) && cleared(after)) {
            events.add(new Event("exit", at));
        }
        return events;
    }

    private Step<SnowBrosState> walk(SnowBrosState state, char symbol) {
        Pose pose = state.mover();
        boolean standing = around(state).hasFooting(pose.at());
        int airJumps = standing ? 0 : pose.airJumps();
        Cell to = stage.step(pose.at(), way(symbol));
        Pose moved;
        if (symbol == AIR_JUMP) {
            if (standing || airJumps == physics.airJumps() || risesFrom(pose.at()) == 0) {
                return Step.illegal(standing ? "a jump from footing is U" : "no air jump is left");
            }
            moved = new Pose(to, risesFrom(pose.at()) - 1, physics.drift(), airJumps + 1);
        } else if (symbol == 'U') {
            int rises = standing ? risesFrom(pose.at()) : pose.rises();
            if (rises == 0) {
                return Step.illegal(standing ? "jump is 0, and there is no ladder" : "no rises are left in the air");
            }
            moved = new Pose(to, rises - 1, physics.drift(), airJumps);
        } else if (symbol == 'D') {
            if (stage.kind(to) == Kind.PLATFORM && !physics.dropThrough()) {
                return Step.illegal("a platform holds the player, and drop-through is off");
            }
            moved = new Pose(to, 0, physics.drift(), airJumps);
        } else if (standing) {
            moved = new Pose(to);
        } else if (pose.drift() > 0) {
            moved = new Pose(to, pose.rises(), pose.drift() - 1, airJumps);
        } else {
            return Step.illegal("the player must rise or fall first");
        }
        Optional<String> obstacle = around(state).obstacle(pose.at(), to);
        return obstacle.isPresent() ? Step.illegal(obstacle.get()) : endTurn(state, arrive(state, moved));
    }

    private int risesFrom(Cell cell) {
        return stage.mechanismAt(cell)
                .flatMap(Mechanism::spring)
                .orElse(Math.max(physics.jump(), stage.kind(cell) == Kind.LADDER ? 1 : 0));
    }

    /** A pad puts the player down as at a start, and its destination leads no further. */
    private SnowBrosState arrive(SnowBrosState before, Pose pose) {
        SnowBrosState state = enter(before, pose);
        Optional<Cell> destination = stage.mechanismAt(pose.at()).flatMap(Mechanism::destination);
        if (destination.isPresent()
                && around(state).obstacle(pose.at(), destination.get()).isEmpty()) {
            state = enter(state, new Pose(destination.get()));
        }
        Cell at = state.mover().at();
        return around(state).hasFooting(at) ? state.withMover(new Pose(at)) : state;
    }

    private SnowBrosState enter(SnowBrosState before, Pose pose) {
        SnowBrosState state = takeCoin(before.withMover(pose), pose.at());
        return stage.mechanismAt(pose.at()).map(state::afterEntering).orElse(state);
    }

    private Step<SnowBrosState> kick(SnowBrosState state, Direction side) {
        Surroundings around = around(state);
        List<Cell> trail = around.kick(side);
        if (trail.isEmpty()) {
            return Step.illegal("there is nothing to kick");
        }
        SnowBrosState after = state;
        for (StagePiece piece : around.swept(trail)) {
            after = after.without(stage.pieceAt(piece.at()), piece.threat());
        }
        return endTurn(state, after);
    }

    private Event kickEvent(SnowBrosState before, Direction side) {
        Surroundings around = around(before);
        List<Cell> trail = around.kick(side);
        List<StagePiece> swept = around.swept(trail);
        String text = "kick " + swept.get(0).tile().name() + (side == Direction.LEFT ? " left" : " right");
        if (swept.size() > 1) {
            List<String> others = swept.stream()
                    .skip(1)
                    .map(piece -> piece.tile().name() + " at " + stage.place(piece.at()))
                    .toList();
            text += " (sweeps " + Words.list(others) + ")";
        }
        return new Event(text, trail.get(0), physics.chains() ? trail : List.of());
    }

    private SnowBrosState takeCoin(SnowBrosState state, Cell at) {
        return around(state).holds(at, Kind.COIN) ? state.without(stage.pieceAt(at), 0) : state;
    }

    private Surroundings around(SnowBrosState state) {
        return new Surroundings(stage, state);
    }

    private static Step<SnowBrosState> endTurn(SnowBrosState before, SnowBrosState after) {
        return Step.to(after.nextTurn(), before.turn() == 0 ? 1L + before.threat() : 0);
    }

    private boolean cleared(SnowBrosState state) {
        for (int target : stage.targets) {
            if (!state.gone().get(target)) {
                return false;
            }
        }
        return unmet(state).isEmpty();
    }

    private List<String> unmet(SnowBrosState state) {
        return stage.mechanics.wins().stream()
                .filter(win -> !win.isMet(state.items()::count))
                .map(Condition::toString)
                .toList();
    }

    private OptionalInt firstOffExit(SnowBrosState state) {
        return IntStream.range(0, players())
                .filter(player -> !stage.exits.isEmpty() && !stage.isExit(position(state, player)))
                .findFirst();
    }

    private static boolean matters(Mechanism mechanism, SnowBrosState before) {
        Behaviour behaviour = mechanism.behaviour();
        return behaviour.switches()
                || behaviour.moves()
                || behaviour.has(Clause.Needs.class)
                || (behaviour.remembers() && before.isNew(mechanism));
    }

    static Direction way(char symbol) {
        return symbol == AIR_JUMP ? Direction.UP : Direction.of(symbol);
    }

    static Direction side(Move kick) {
        return kick.symbol() == '<' ? Direction.LEFT : Direction.RIGHT;
    }
}
