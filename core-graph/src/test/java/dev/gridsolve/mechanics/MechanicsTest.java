package dev.gridsolve.mechanics;

import static dev.gridsolve.mechanics.ClauseParser.behaviour;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MechanicsTest {
    private static final Tile FLOOR = Tile.of("floor", ".", Shape.FLOOR);

    private static Inventory holding(String amounts) {
        return Inventory.of(
                Arrays.stream(amounts.split(",", -1)).map(ClauseParser::amount).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Needs NOT alarm or 2 gem; cost 3      | needs not alarm or 2 gem cost 3
            spends 1 red, gives 2 gem             | spends red gives 2 gem
            leads 1, 2 , 3 once                   | leads 1,2,3 once
            leads joined                          | leads joined
            kills kills unless boots carries left | kills kills unless boots carries left
            """)
    void readsClausesAndWritesThemBack(String written, String canonical) {
        assertThat(behaviour(written)).hasToString(canonical).isEqualTo(behaviour(canonical));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nedes a          | did you mean 'needs'
            needs            | an item's name after 'needs'
            needs a or       | an item's name after 'or'
            needs a and b    | 'and'
            gives 0 gem      | after 'gives'
            gives 2 once     | an item's name after '2'
            cost 1.5         | after 'cost'
            carries north    | after 'carries'
            slides leads 1,1 | only one of
            """)
    void saysWhatItExpected(String written, String message) {
        assertThatThrownBy(() -> behaviour(written)).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 gem | needs 2 gem                    | true  | [2 gem]
            gem   | needs 2 gem or not gem         | true  | needs 2 gem or not gem
            gem   | spends gem spends gem          | true  | needs 2 gem
            gem   | spends 5 gem gives ruby        | false | [gem]
            gem   | gives ruby spends gem          | true  | [ruby]
            gem   | once                           | false | can be entered only once
            3 gem | toggles gem toggles up         | false | [up]
            3 gem | sets gem                       | false | [gem]
            gem   | toggles up clears up sets up   | true  | [gem, up]
            """)
    void appliesAnEntry(String held, String thing, boolean first, String outcome) {
        Inventory items = holding(held);
        assertThat(Inventory.refusal(behaviour(thing), first, items::count)
                        .orElseGet(() ->
                                items.after(behaviour(thing), first).amounts().toString()))
                .isEqualTo(outcome);
    }

    @Test
    void killsUnlessEveryClauseIsAnswered() {
        Inventory items = holding("boots");
        assertThat(Inventory.kills(behaviour("kills unless boots"), items::count))
                .isFalse();
        assertThat(Inventory.kills(behaviour("kills unless boots kills unless cloak"), items::count))
                .isTrue();
    }

    @Test
    void namesWhatNothingProvides() {
        Mechanics mechanics = new Mechanics(Map.of(), List.of(new Amount(1, "coin")), List.of(Condition.has("medal")));
        assertThat(mechanics.unprovided(List.of(behaviour("toggles bridge"), behaviour("needs brige spends coin"))))
                .containsExactly("nothing provides 'brige' (did you mean 'bridge'?)", "nothing provides 'medal'");
    }

    @Test
    void coloursASwitchLikeItsGate() {
        Tile lever = Appearance.tile("lever", behaviour("toggles bridge"), FLOOR);
        Tile gate = Appearance.tile("drawbridge", behaviour("needs bridge"), FLOOR);
        assertThat(List.of(
                        lever.look().shape(),
                        gate.look().shape(),
                        gate.terrain().look().shape()))
                .containsExactly(Shape.LEVER, Shape.GATE, Shape.OPEN_GATE);
        assertThat(lever.look().colour()).isEqualTo(gate.look().colour()).isNotNegative();
    }

    @Test
    void coloursNumberedItemsApartFromEachOtherAndFromTheFirstKeys() {
        assertThat(List.of("a", "b", "button-1", "button-2", "button-3"))
                .extracting(Appearance::colour)
                .doesNotHaveDuplicates()
                .allMatch(colour -> colour < 8);
    }
}
