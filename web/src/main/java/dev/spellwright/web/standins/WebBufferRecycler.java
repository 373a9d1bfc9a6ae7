package dev.spellwright.web.standins;

import tools.jackson.core.util.RecyclerPool;

/** Jackson's source of buffers, whose own needs atomic arrays. This one leaves used buffers to the collector. */
public class WebBufferRecycler implements RecyclerPool.WithPool<WebBufferRecycler> {
    /** Jackson counts on a buffer being no shorter than its own would be, and its longest of each type are these. */
    private static final int BYTES = 8000;

    private static final int CHARS = 4000;

    /** A new buffer. */
    public byte[] allocByteBuffer(int use) {
        return allocByteBuffer(use, 0);
    }

    /** A new buffer of at least a length. */
    public byte[] allocByteBuffer(int use, int least) {
        return new byte[Math.max(BYTES, least)];
    }

    /** A new buffer. */
    public char[] allocCharBuffer(int use) {
        return allocCharBuffer(use, 0);
    }

    /** A new buffer of at least a length. */
    public char[] allocCharBuffer(int use, int least) {
        return new char[Math.max(CHARS, least)];
    }

    /** Drops the buffer. */
    public void releaseByteBuffer(int use, byte[] buffer) {}

    /** Drops the buffer. */
    public void releaseCharBuffer(int use, char[] buffer) {}

    /** Never, since it holds nothing worth pooling. */
    public boolean isLinkedWithPool() {
        return false;
    }

    @Override
    public WebBufferRecycler withPool(RecyclerPool<WebBufferRecycler> pool) {
        return this;
    }

    @Override
    public void releaseToPool() {}
}
