/** The rules, one move at a time. Every answer is replayed through them, so no solver uses them. */
@NullMarked
package dev.gridsolve.snowbros.rules;

import org.jspecify.annotations.NullMarked;
