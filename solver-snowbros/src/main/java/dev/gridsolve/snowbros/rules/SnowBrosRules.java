package dev.gridsolve.snowbros.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.Step;
import dev.gridsolve.snowbros.stage.Kind;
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

/** The rules of one level. Players who move at once take turns within a tick, and the first turn pays for it. */
public final class SnowBrosRules implements Rules<SnowBrosState> {
    private static final char WAIT = 'W';

    private final Stage stage;
    private final Physics physics;
    private final List<Integer> targets;

    private SnowBrosRules(Stage stage) {
        this.stage = stage;
        this.physics = stage.physics();
        this.targets = stage.targets();
    }

    public static Rules<?> of(Stage stage) {
        return new SnowBrosRules(stage);
    }

    @Override
    public String moves() {
        return "UDLR<>W";
    }

    @Override
    public int players() {
        return stage.starts().size();
    }

    @Override
    public SnowBrosState start() {
        List<Pose> poses = new ArrayList<>();
        for (Cell start : stage.starts()) {
            poses.add(new Pose(start));
        }
        int threat = 0;
        for (int target : targets) {
            threat += stage.piece(target).threat();
        }
        SnowBrosState state = new SnowBrosState(poses, new BitSet(), 0, threat);
        for (Cell start : stage.starts()) {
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
            default -> walk(state, Direction.of(move.symbol()));
        };
    }

    @Override
    public boolean won(SnowBrosState state) {
        return state.turn() == 0 && cleared(state) && playersOffExit(state).isEmpty();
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
        return state.turn() == 0 && state.poses().stream().allMatch(pose -> hasFooting(state, pose.at()));
    }

    /** Each player's n-th move happens at tick n, and one whose moves have run out waits. */
    @Override
    public List<Move> schedule(List<Move> written) {
        List<List<Move>> scripts = new ArrayList<>();
        for (int player = 0; player < players(); player++) {
            scripts.add(new ArrayList<>());
        }
        int ticks = 0;
        for (Move move : written) {
            List<Move> script = scripts.get(move.player());
            script.add(move);
            ticks = Math.max(ticks, script.size());
        }
        List<Move> scheduled = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            for (int player = 0; player < players(); player++) {
                List<Move> script = scripts.get(player);
                scheduled.add(tick < script.size() ? script.get(tick) : Move.of(player, WAIT));
            }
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
        return sprites;
    }

    @Override
    public String remaining(SnowBrosState state) {
        List<StagePiece> left = targets.stream()
                .filter(target -> !state.gone().get(target))
                .map(stage::piece)
                .toList();
        if (!left.isEmpty()) {
            return StagePiece.some(left) + (left.size() == 1 ? " is left" : " are left");
        }
        List<Integer> away = playersOffExit(state);
        if (away.isEmpty()) {
            return "";
        }
        return (players() == 1 ? "the player" : "player " + (away.get(0) + 1)) + " is not on an exit";
    }

    @Override
    public List<Event> events(SnowBrosState before, Move move, SnowBrosState after) {
        if (move.symbol() == '<' || move.symbol() == '>') {
            return List.of(kickEvent(before, side(move)));
        }
        List<Event> events = new ArrayList<>();
        Cell at = position(after, move.player());
        if (holds(before, at, Kind.COIN)) {
            events.add(new Event("coin", at));
        }
        boolean arrived = !at.equals(position(before, move.player())) && stage.isExit(at.row(), at.column());
        if (arrived && cleared(after)) {
            events.add(new Event("exit", at));
        }
        return events;
    }

    private Step<SnowBrosState> walk(SnowBrosState state, Direction direction) {
        Pose pose = state.mover();
        boolean standing = hasFooting(state, pose.at());
        Cell to = pose.at().step(direction);
        Pose moved;
        if (direction == Direction.UP) {
            int rises = standing ? Math.max(physics.jump(), kind(pose.at()) == Kind.LADDER ? 1 : 0) : pose.rises();
            if (rises == 0) {
                return Step.illegal(standing ? "jump is 0, and there is no ladder" : "no rises are left in the air");
            }
            moved = new Pose(to, rises - 1, physics.drift());
        } else if (direction == Direction.DOWN) {
            if (kind(to) == Kind.PLATFORM && !physics.dropThrough()) {
                return Step.illegal("a platform holds the player, and drop-through is off");
            }
            moved = new Pose(to, 0, physics.drift());
        } else if (standing) {
            moved = new Pose(to);
        } else if (pose.drift() > 0) {
            moved = new Pose(to, pose.rises(), pose.drift() - 1);
        } else {
            return Step.illegal("the player must rise or fall first");
        }
        Optional<String> obstacle = obstacle(state, to);
        if (obstacle.isPresent()) {
            return Step.illegal(obstacle.get());
        }
        return endTurn(state, takeCoin(state.withMover(hasFooting(state, to) ? new Pose(to) : moved), to));
    }

    private Optional<String> obstacle(SnowBrosState state, Cell cell) {
        if (kind(cell) == Kind.WALL) {
            return Optional.of("a wall is in the way");
        }
        if (kind(cell) == Kind.SPIKES) {
            return Optional.of(cell.row() < stage.height() ? "spikes are in the way" : "that is the pit");
        }
        return holds(state, cell, Kind.SNOWBALL) ? Optional.of("a snowball is in the way") : Optional.empty();
    }

    private boolean hasFooting(SnowBrosState state, Cell at) {
        Cell below = at.step(Direction.DOWN);
        return kind(at) == Kind.LADDER
                || kind(at) == Kind.ROPE
                || kind(below) == Kind.WALL
                || kind(below) == Kind.PLATFORM
                || kind(below) == Kind.LADDER
                || holds(state, below, Kind.SNOWBALL);
    }

    private Step<SnowBrosState> kick(SnowBrosState state, Direction side) {
        Optional<Cell> kicked = kickable(state, side);
        if (kicked.isEmpty()) {
            return Step.illegal("there is nothing to kick");
        }
        return endTurn(state, without(state, swept(state, Snowball.trail(stage, kicked.get(), side))));
    }

    private Optional<Cell> kickable(SnowBrosState state, Direction side) {
        Cell at = state.mover().at();
        if (holds(state, at, Kind.ENEMY)) {
            return Optional.of(at);
        }
        return holds(state, at.step(side), Kind.SNOWBALL) ? Optional.of(at.step(side)) : Optional.empty();
    }

    /** The enemies and resting snowballs on a trail, in the order in which it meets them. */
    private List<Integer> swept(SnowBrosState state, List<Cell> trail) {
        return trail.stream()
                .filter(cell -> holds(state, cell, Kind.ENEMY) || holds(state, cell, Kind.SNOWBALL))
                .map(this::pieceAt)
                .distinct()
                .toList();
    }

    private Event kickEvent(SnowBrosState before, Direction side) {
        Cell kicked = kickable(before, side).orElseThrow();
        List<Cell> trail = Snowball.trail(stage, kicked, side);
        List<StagePiece> swept = swept(before, trail).stream().map(stage::piece).toList();
        String text = "kick " + named(swept.get(0)) + (side == Direction.LEFT ? " left" : " right");
        if (swept.size() > 1) {
            List<String> others = swept.stream()
                    .skip(1)
                    .map(piece -> named(piece) + " at " + piece.at())
                    .toList();
            text += " (sweeps " + Words.list(others) + ")";
        }
        return new Event(text, kicked, physics.chains() ? trail : List.of());
    }

    private static String named(StagePiece piece) {
        return piece.tile().name();
    }

    private SnowBrosState takeCoin(SnowBrosState state, Cell at) {
        return holds(state, at, Kind.COIN) ? without(state, List.of(pieceAt(at))) : state;
    }

    private SnowBrosState without(SnowBrosState state, List<Integer> pieces) {
        BitSet gone = (BitSet) state.gone().clone();
        int threat = state.threat();
        for (int piece : pieces) {
            gone.set(piece);
            threat -= stage.piece(piece).threat();
        }
        return new SnowBrosState(state.poses(), gone, state.turn(), threat);
    }

    private static Step<SnowBrosState> endTurn(SnowBrosState before, SnowBrosState after) {
        return Step.to(after.nextTurn(), before.turn() == 0 ? 1L + before.threat() : 0);
    }

    private boolean cleared(SnowBrosState state) {
        for (int target : targets) {
            if (!state.gone().get(target)) {
                return false;
            }
        }
        return true;
    }

    private List<Integer> playersOffExit(SnowBrosState state) {
        List<Integer> away = new ArrayList<>();
        for (int player = 0; player < players() && !stage.exits().isEmpty(); player++) {
            Cell at = position(state, player);
            if (!stage.isExit(at.row(), at.column())) {
                away.add(player);
            }
        }
        return away;
    }

    /** Whether a piece of this kind is still in the cell. */
    private boolean holds(SnowBrosState state, Cell cell, Kind piece) {
        return kind(cell) == piece && !state.gone().get(pieceAt(cell));
    }

    private Kind kind(Cell cell) {
        return stage.kind(cell.row(), cell.column());
    }

    private int pieceAt(Cell cell) {
        return stage.pieceAt(cell.row(), cell.column());
    }

    private static Direction side(Move kick) {
        return kick.symbol() == '<' ? Direction.LEFT : Direction.RIGHT;
    }
}
