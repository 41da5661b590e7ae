package dev.gridsolve.path.map;

import dev.gridsolve.collect.IntList;

/** A rectangle of points, with its sides. It numbers them row by row. */
public record Box(int left, int top, int right, int bottom) {
    public int width() {
        return right - left + 1;
    }

    public int height() {
        return bottom - top + 1;
    }

    public int area() {
        return width() * height();
    }

    public Box grown(int margin) {
        return new Box(left - margin, top - margin, right + margin, bottom + margin);
    }

    /** The part that lies in another box, which must overlap this one. */
    public Box within(Box other) {
        return new Box(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    /** The least box round some points, of which there must be one. */
    public static Box around(IntList points) {
        int left = Integer.MAX_VALUE;
        int right = 0;
        int first = Integer.MAX_VALUE;
        int last = 0;
        for (int i = 0; i < points.size(); i++) {
            left = Math.min(left, Points.x(points.get(i)));
            right = Math.max(right, Points.x(points.get(i)));
            first = Math.min(first, points.get(i));
            last = Math.max(last, points.get(i));
        }
        return new Box(left, Points.y(first), right, Points.y(last));
    }

    public boolean contains(int point) {
        return Points.x(point) >= left
                && Points.x(point) <= right
                && Points.y(point) >= top
                && Points.y(point) <= bottom;
    }

    public int indexOf(int point) {
        return (Points.y(point) - top) * width() + Points.x(point) - left;
    }

    public int pointAt(int index) {
        return Points.at(left + index % width(), top + index / width());
    }
}
