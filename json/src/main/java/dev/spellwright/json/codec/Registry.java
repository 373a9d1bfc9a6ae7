package dev.spellwright.json.codec;

import com.google.errorprone.annotations.CanIgnoreReturnValue;

/** One system's codecs by type. */
public interface Registry {
    @CanIgnoreReturnValue
    <T> Codec<T> put(Class<T> type, Codec<T> codec);

    <T> Codec<T> get(Class<T> type);
}
