package dev.gridsolve.cli.format.map;

import dev.gridsolve.level.Location;

/**
 * An object, placed freely.
 *
 * @param id what references call it; empty if it has none
 */
public record MapObject(String id, Stamp stamp, Contour contour, Location location) {}
