package dev.gridsolve.snake.streets;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ValueWeightsTest {
    @Test
    void onLargeBoardsWaitsCostMoreWithTheSideAndShapesTheSame() {
        float[] large = ValueWeights.learned(60 * 60).at(0.5f);
        float[] twiceAsLarge = ValueWeights.learned(120 * 120).at(0.5f);
        for (int feature = 0; feature < ValueFunction.FEATURES; feature++) {
            assertThat(twiceAsLarge[feature]).isEqualTo(large[feature] * (feature < ValueFunction.LAYOUT ? 2 : 1));
        }
    }
}
