package dev.gridsolve.cli.render.film;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.render.Stories;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FilmTest {
    @Test
    void everyFrameShowsTheGamesOwnSpritesFromWhereverItIsReached() {
        Story story = Stories.snake(6);
        Play play = story.play().get();
        List<List<Sprite>> expected = new ArrayList<>(List.of(List.copyOf(play.sprites())));
        Replay.of(play, story.moves(), move -> expected.add(List.copyOf(play.sprites())));
        Playhead playhead = playhead(story);
        SplitMix random = new SplitMix(1);

        assertThat(playhead.film().frames()).hasSameSizeAs(expected);
        for (int jump = 0; jump < 200; jump++) {
            int frame = random.nextInt(expected.size());
            playhead.seek(frame);
            assertThat(sprites(playhead)).containsExactlyInAnyOrderElementsOf(expected.get(frame));
        }
    }

    @Test
    void aSampledFilmKeepsToItsLimitsAndStillEndsOnTheEnd() {
        Story story = Stories.snake(8);
        Playthrough playthrough = new Playthrough(story);

        assertThat(Film.of(playthrough, new Sampling(10, 7, 1_000_000)).frames())
                .hasSize(8);
        Film film = Film.of(playthrough, new Sampling(10, 1000, 3 * 64));
        Playhead playhead = new Playhead(film);
        playhead.seek(Integer.MAX_VALUE);
        assertThat(film.frames()).hasSize(4);
        assertThat(playhead.frame().tick()).isEqualTo(story.moves().length());
        assertThat(sprites(playhead)).containsExactlyInAnyOrderElementsOf(playthrough.portrait());
    }

    @Test
    void eachPartOfABodyIsJoinedByThePartBehindIt() {
        Playthrough game = new Playthrough(Stories.snake(4));
        List<BoardFigure> body = game.figures(game.portrait());

        assertThat(body).filteredOn(figure -> figure.icon().joints() == 0).hasSize(1);
        for (BoardFigure part : body) {
            Direction ahead = part.icon().look().facing();
            if (part.icon().look().shape() == Shape.SEGMENT) {
                assertThat(body)
                        .anyMatch(next -> next.at().equals(part.at().step(ahead))
                                && next.icon().joins(ahead.opposite()));
            }
        }
    }

    @Test
    void aBallRollsCellByCellAndItsVictimStaysUntilItIsHit() {
        Playhead playhead = playhead(Stories.kick());
        List<String> scenes = new ArrayList<>();
        for (int frame = 2; frame <= playhead.film().lastFrame(); frame++) {
            playhead.seek(frame);
            scenes.add(columns(playhead, Shape.BALL) + "" + columns(playhead, Shape.ENEMY));
        }

        assertThat(scenes).containsExactly("[2][4]", "[3][4]", "[4][]", "[5][]", "[][]");
    }

    @Test
    void aLongRollIsHurriedToFitTheFilm() {
        Playthrough playthrough =
                new Playthrough(Stories.played("snowbros", "@e" + ".".repeat(98) + "\n" + "#".repeat(100), "R>"));

        for (int allowed : new int[] {2, 12, 52}) {
            assertThat(Film.of(playthrough, new Sampling(allowed, 1, 1)).lastFrame())
                    .isBetween(allowed - 1, allowed);
        }
    }

    @Test
    void betweenFramesAWalkerSlidesAndTheRestStand() {
        Playhead playhead = playhead(Stories.corridor());
        playhead.advance(1.5 * Frame.BEATS_PER_TICK);

        assertThat(playhead.number()).isEqualTo(1);
        assertThat(playhead.progress()).isEqualTo(0.5);
        assertThat(playhead.sliding()).singleElement().satisfies(slide -> {
            assertThat(slide.from().at()).isEqualTo(new Cell(1, 2));
            assertThat(slide.to().at()).isEqualTo(new Cell(1, 3));
        });
        assertThat(sprites(playhead))
                .extracting(sprite -> sprite.look().shape())
                .containsExactly(Shape.KEY);
    }

    @Test
    void playersWhoMoveAtOnceShareAFrame() {
        Film film = playhead(Stories.played("snowbros", "#@.$#@$#\n########\n", "RR2R"))
                .film();

        assertThat(film.frames()).extracting(Frame::tick).containsExactly(0, 1, 2);
        assertThat(film.status(2)).isEqualTo("Tick 2 of 2 · cost 2 · Solved");
    }

    @Test
    void theStatusNamesTheLatestEvent() {
        Film film = playhead(Stories.corridor()).film();

        assertThat(film.status(1)).isEqualTo("Tick 1 of 5 · cost 1");
        assertThat(film.status(3)).isEqualTo("Tick 3 of 5 · cost 3 · key a");
    }

    @Test
    void theStatusNamesTheKickWhoseBallIsRolling() {
        Film film = playhead(Stories.twoKicks()).film();

        for (NumberedEvent kick : film.playthrough().events()) {
            int frame = film.frameOf(kick.number());
            assertThat(film.frames().get(frame).focus()).isEqualTo(kick.event().at());
            assertThat(film.status(frame)).endsWith(kick.text());
        }
        assertThat(film.playthrough().events())
                .map(NumberedEvent::text)
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void movesThatDoNotWinAreNotCalledSolved() {
        assertThat(new Playthrough(Stories.played("tomb", Stories.CORRIDOR, "RR")).ending())
                .isEqualTo("Not solved");
    }

    @Test
    void aSheetShowsEveryCellOnce() {
        Story story = Stories.played("tomb", "@>.\n...\n---\n.<>\n...\n---\n*.<\n...\n", "");
        Sheet sheet = Sheet.atMost(story.backdrop(), 2);
        List<Cell> shown = new ArrayList<>();
        for (int row = 0; row < sheet.rows(); row++) {
            for (int column = 0; column < sheet.columns(); column++) {
                Cell cell = sheet.cellAt(row, column);
                if (cell != null) {
                    assertThat(List.of(sheet.row(cell), sheet.column(cell))).containsExactly(row, column);
                    shown.add(cell);
                }
            }
        }

        assertThat(shown).containsExactlyInAnyOrderElementsOf(story.backdrop().find(tile -> true));
    }

    private static Playhead playhead(Story story) {
        return new Playhead(Film.of(new Playthrough(story), Sampling.INTERACTIVE));
    }

    private static List<Sprite> sprites(Playhead playhead) {
        return playhead.standing().stream()
                .map(figure -> new Sprite(figure.icon().look(), figure.at()))
                .toList();
    }

    private static List<Integer> columns(Playhead playhead, Shape shape) {
        return sprites(playhead).stream()
                .filter(sprite -> sprite.look().shape() == shape)
                .map(sprite -> sprite.at().column())
                .toList();
    }
}
