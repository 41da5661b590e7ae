package dev.gridsolve.level;

import org.jspecify.annotations.Nullable;

/**
 * One value given for an option, not yet parsed.
 *
 * @param location its header line; null for a flag or a value from code
 */
public record Setting(String name, String value, @Nullable Location location) {
    public Setting(String name, String value) {
        this(name, value, null);
    }
}
