/**
 * The ways of writing a grid's rows: side by side, delimited, or as an array. It yields symbols that have no meaning yet,
 * and knows places in the text by their offset.
 */
@NullMarked
package dev.gridsolve.level.rows;

import org.jspecify.annotations.NullMarked;
