/** Sokoban as a gridsolve plugin. */
@NullMarked
package org.example.sokoban;

import org.jspecify.annotations.NullMarked;
