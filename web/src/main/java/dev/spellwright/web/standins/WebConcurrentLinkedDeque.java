package dev.spellwright.web.standins;

import java.util.ArrayDeque;

/**
 * For Jackson's pool of buffers. On a script's one thread any deque will do.
 *
 * @param <E> the elements
 */
public class WebConcurrentLinkedDeque<E> extends ArrayDeque<E> {
    private static final long serialVersionUID = 1;
}
