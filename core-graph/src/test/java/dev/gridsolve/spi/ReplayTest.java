package dev.gridsolve.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReplayTest {
    private final Play play = mock(Play.class);

    @BeforeEach
    void twoPlayersWhoMayDoAnything() {
        when(play.players()).thenReturn(2);
        when(play.moves()).thenReturn("LR");
        when(play.syntax()).thenCallRealMethod();
        when(play.legalMoves()).thenCallRealMethod();
        when(play.schedule(any())).thenCallRealMethod();
    }

    @Test
    void digitsHandOver() {
        List<Move> moves = List.of(Move.of(0, 'R'), Move.of(1, 'L'), Move.of(1, 'L'), Move.of(0, 'R'));
        assertThat(Move.parse("1R 2LL\n1R")).isEqualTo(moves);
        assertThat(Move.format(moves)).isEqualTo("R2LL1R");
    }

    @Test
    void playEndsAtTheFirstIllegalMove() {
        when(play.move(Move.of(1, 'L'))).thenReturn(Optional.of("a wall"));
        assertThat(Replay.of(play, "R2LR").describe()).isEqualTo("move 2 (L by player 2) is illegal: a wall");
        verify(play, never()).move(Move.of(1, 'R'));
    }

    @Test
    void rulesNeverSeeAnUnknownPlayerOrSymbol() {
        assertThat(Replay.of(play, "R3L").describe()).contains("move 2", "no player 3");
        assertThat(Replay.of(play, "RRx").describe()).contains("move 3", "the moves here are L and R");
        verify(play, never()).move(Move.of(2, 'L'));
        verify(play, never()).move(Move.of(0, 'x'));
    }

    @Test
    void anEarlierIllegalMoveIsToldBeforeAnUnknownSymbol() {
        when(play.move(Move.of(0, 'L'))).thenReturn(Optional.of("a wall"));
        assertThat(Replay.of(play, "Lx").describe()).isEqualTo("move 1 (L) is illegal: a wall");
    }

    @Test
    void namesReadBackAsTheyAreWritten() {
        MoveSyntax syntax = MoveSyntax.names(List.of("C+3", "7", "Great Hall", "\"Old Well\"/2", "a\"b", "2:", ""));
        List<Move> all = syntax.all(2);
        assertThat(syntax.write(all)).startsWith("C+3 7 \"Great Hall\" \"Old Well\"/2 \"a\\\"b\" \"2:\" \"\" 2: C+3");
        assertThat(syntax.read(syntax.write(all)).moves()).isEqualTo(all);
        assertThat(syntax.read(" \"7\"\r\n C+3").moves()).containsExactly(Move.of(0, 1), Move.of(0, 0));
    }

    @Test
    void anUnknownNameIsAnIllegalMoveWithItsNumber() {
        when(play.players()).thenReturn(0);
        doReturn(MoveSyntax.names(List.of("A+1", "A-1"))).when(play).syntax();
        assertThat(Replay.of(play, "A+1 A-1 B+9 A+1").describe())
                .isEqualTo("move 3 (B+9) is illegal: not a move; the moves here are A+1 and A-1");
    }

    @Test
    void aWinMustCostWhatItSays() {
        when(play.won()).thenReturn(true);
        when(play.cost()).thenReturn(2L);
        assertThat(new Answer.Optimal(2, "RR").fault(play)).isEmpty();
        assertThat(new Answer.Optimal(1, "RR").fault(play)).contains("its moves cost 2, not 1");
        assertThat(Answer.bounded(2, "RR", 3).fault(play)).contains("its lower bound is above its cost");
    }
}
