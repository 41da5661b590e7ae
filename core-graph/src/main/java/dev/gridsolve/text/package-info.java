/** Names, lists and figures in messages, and the values of options. Internal. */
@NullMarked
package dev.gridsolve.text;

import org.jspecify.annotations.NullMarked;
