package dev.gridsolve.tomb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.level.Setting;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.TombNotation;
import dev.gridsolve.tomb.plugin.TombGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A graph is written as parts apart by semicolons: a room {@code a}, a door {@code a>b} or {@code a-b} both ways, each
 * with one attribute after a space, or an option {@code name: value}.
 */
class RoomRulesTest {
    private static Play play(String graph) {
        List<String> names = new ArrayList<>();
        List<PlaceGraph.Place> places = new ArrayList<>();
        List<PlaceGraph.Link> links = new ArrayList<>();
        List<Setting> settings = new ArrayList<>();
        for (String part : graph.split("; ", -1)) {
            String[] words = part.split("[ =]", 3);
            String head = words[0];
            Map<String, String> attributes = words.length < 3 ? Map.of() : Map.of(words[1], words[2]);
            if (head.endsWith(":")) {
                settings.add(new Setting(head.replace(":", ""), part.substring(head.length() + 1), null));
            } else if (head.length() == 1) {
                names.add(head);
                places.add(new PlaceGraph.Place(head, attributes, null));
            } else {
                int from = names.indexOf(head.substring(0, 1));
                links.add(new PlaceGraph.Link(
                        from, names.indexOf(head.substring(2)), head.contains("-"), attributes, null));
            }
        }
        Blueprint blueprint = Blueprint.of(TombNotation.NOTATION, new PlaceGraph(places, links), "", settings);
        return new TombGame().play(Dungeon.of(blueprint));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a tile=start; b tile=exit; a>b rule=cost 3                                  | b       | win at cost 3
            a tile=start; b tile=exit, trap; a>b                                        | b       | win at cost 1
            a tile=start; b tile=exit; a>b                                              | b a     | no such door leads out of b
            a tile=start, small key; b tile=exit; a>b tile=lock; b>a tile=lock          | b a b   | win at cost 3
            a tile=start, small-key; b tile=exit; a>b tile=lock; b>a rule=spends gem    | b a     | the door needs gem
            a tile=start; b tile=exit; a>b tile=wall; a>b rule=cost 2                   | b/2     | win at cost 2
            a tile=start; b tile=exit; a>b tile=wall; a>b                               | b       | no such door
            a tile=start; b rule=needs bow; c tile=exit; a>b rule=gives bow; b>c        | b c     | win at cost 2
            a tile=start; b tile=pit; c tile=exit; a>b; b>c                             | b       | the room kills
            a tile=start; b tile=treasure; a-b                                          | b       | not back at the start
            a tile=start; b tile=start; c tile=exit; a-c; b-c                           | c 2: c  | win at cost 2
            a label=s,k; b label=t; a>b label=k; legend: s=start t=exit room:k=small-key door:k=lock | b | win at cost 1
            a label=Hall; b rule=gives x; a>b; start: a; win: x                         | b       | win at cost 1
            a tile=start; b; c; d; a>b; b>c; collect: cells                             | b       | the room at c is not visited
            """)
    void replays(String graph, String moves, String outcome) {
        assertThat(Replay.of(play(graph), moves).describe()).contains(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a tile=start; b tile=exit; a>b rule=slides      | door 'a->b' has the clause 'slides', which needs a grid
            a tile=start; b tile=block                      | room 'b' has the tile 'block', which needs a grid
            a tile=start; b rule=gives                      | room 'b' cannot have the rule 'gives'
            a label=start; b label=k                        | room 'b' has the unknown tile 'k'
            a tile=start; b; a>b tile=exit                  | only a room can
            a tile=exit                                     | the graph has no start
            a tile=start                                    | nothing to reach or collect
            a tile=start, lock; b tile=exit                 | the start room 'a' must be free to enter
            a tile=start; b tile=exit; patrol: 0,0          | a patrol needs a grid
            """)
    void refuses(String graph, String message) {
        assertThatThrownBy(() -> play(graph)).isInstanceOf(LevelException.class).hasMessageContaining(message);
    }

    @Test
    void tellsRoomsAndDoorsByWhatIsInThem() {
        Play play = play("a tile=start; b tile=small-key; c rule=toggles up; d tile=exit; a-b; b-c tile=lock;"
                + " c-d rule=needs up");
        List<String> events = new ArrayList<>();
        Replay.of(play, "b a b c d", move -> play.events().forEach(event -> events.add(event.text())));

        assertThat(events).containsExactly("small key", "lock", "turns up on", "needs up", "exit");
    }
}
