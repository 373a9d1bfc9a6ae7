package dev.spellwright.web.standins;

/** For Vavr and Jackson, which never wait while they hold a lock. On a script's one thread it is then always free. */
public class WebReentrantLock {
    /** Returns at once. */
    public void lock() {}

    /** Always succeeds. */
    public boolean tryLock() {
        return true;
    }

    /** Has nobody to wake. */
    public void unlock() {}
}
