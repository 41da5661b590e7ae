/** The rules, a move at a time. Every answer is replayed through them. */
@NullMarked
package dev.gridsolve.tomb.rules;

import org.jspecify.annotations.NullMarked;
