package dev.gridsolve.cli.render.draw;

/** A drawing and the pixels that it needs. */
public record Picture(int width, int height, Drawing drawing) {}
