/** Names, lists and figures in messages. Internal. */
@NullMarked
package dev.gridsolve.text;

import org.jspecify.annotations.NullMarked;
