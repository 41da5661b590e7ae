package dev.gridsolve.snake.streets;

/** The arithmetic of fitting. */
final class Vectors {
    private Vectors() {}

    static void addTimes(float[] sums, float[] values, float factor) {
        for (int i = 0; i < values.length; i++) {
            sums[i] += factor * values[i];
        }
    }

    static void scale(float[] values, float factor) {
        for (int i = 0; i < values.length; i++) {
            values[i] *= factor;
        }
    }

    static float dot(float[] first, float[] second) {
        float sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += first[i] * second[i];
        }
        return sum;
    }

    static void centre(float[] values) {
        float sum = 0;
        for (float value : values) {
            sum += value;
        }
        for (int i = 0; i < values.length; i++) {
            values[i] -= sum / values.length;
        }
    }
}
