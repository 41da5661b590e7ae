package dev.gridsolve.text;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import java.util.Locale;
import java.util.StringJoiner;

/** Parsers for option values. Each throws {@link IllegalArgumentException} with what it would have accepted. */
public final class Values {
    private Values() {}

    public static boolean bool(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw new IllegalArgumentException("true or false");
        };
    }

    public static int integer(String text, int min, int max) {
        String accepted = "a whole number from " + min + " to " + max;
        try {
            int value = Integer.parseInt(text.strip());
            if (value < min || value > max) {
                throw new IllegalArgumentException(accepted);
            }
            return value;
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(accepted, e);
        }
    }

    /** Any 64 bits, written signed or unsigned. */
    public static long seed(String text) {
        try {
            return text.startsWith("-") ? Long.parseLong(text) : Long.parseUnsignedLong(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("a whole number of at most 64 bits", e);
        }
    }

    public static <E extends Enum<E>> E choice(String text, Class<E> type) {
        StringJoiner accepted = new StringJoiner(", ", "one of ", "");
        for (E constant : type.getEnumConstants()) {
            if (spell(constant).equalsIgnoreCase(text)) {
                return constant;
            }
            accepted.add(spell(constant));
        }
        throw new IllegalArgumentException(accepted.toString());
    }

    /** {@code ROW,COLUMN} or {@code FLOOR,ROW,COLUMN}. */
    public static Cell cell(String text) {
        String accepted = "ROW,COLUMN, counted from 0";
        int[] parts = numbers(text.split(",", -1), 0, Integer.MAX_VALUE, accepted);
        return switch (parts.length) {
            case 2 -> new Cell(parts[0], parts[1]);
            case 3 -> new Cell(parts[0], parts[1], parts[2]);
            default -> throw new IllegalArgumentException(accepted);
        };
    }

    /** {@code WIDTHxHEIGHT}. */
    public static Size size(String text) {
        String accepted = "WIDTHxHEIGHT, each from 1 to " + Size.MAX_SIDE;
        int[] parts = numbers(text.split("[xX×]", -1), 1, Size.MAX_SIDE, accepted);
        if (parts.length != 2) {
            throw new IllegalArgumentException(accepted);
        }
        return new Size(parts[0], parts[1]);
    }

    /** A constant as users write it: {@code GAVE_UP} is {@code gave-up}. */
    public static String spell(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static int[] numbers(String[] parts, int min, int max, String accepted) {
        int[] numbers = new int[parts.length];
        try {
            for (int i = 0; i < parts.length; i++) {
                numbers[i] = integer(parts[i], min, max);
            }
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(accepted, e);
        }
        return numbers;
    }
}
