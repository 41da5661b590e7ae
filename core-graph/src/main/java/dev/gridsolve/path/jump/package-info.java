/** Jump point search (Harabor and Grastien 2011), scanning a word at a time (Harabor and Grastien 2014). */
@NullMarked
package dev.gridsolve.path.jump;

import org.jspecify.annotations.NullMarked;
