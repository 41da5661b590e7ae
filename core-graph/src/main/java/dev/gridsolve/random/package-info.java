/** Random numbers that are the same on every JDK. */
@NullMarked
package dev.gridsolve.random;

import org.jspecify.annotations.NullMarked;
