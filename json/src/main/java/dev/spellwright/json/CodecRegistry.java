package dev.spellwright.json;

import dev.spellwright.json.codec.Codec;
import dev.spellwright.json.codec.Node;
import dev.spellwright.json.codec.Reading;
import dev.spellwright.json.codec.Registry;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import tools.jackson.core.JsonGenerator;

/** Lets codecs stand as shapes. */
record CodecRegistry(Reflection types) implements Registry {
    @Override
    public <T> Codec<T> put(Class<T> type, Codec<T> codec) {
        types.put(type, new Shape<T>() {
            @Override
            T read(Node node, Reading reading) {
                return codec.read(node, reading);
            }

            @Override
            void write(T value, JsonGenerator out) {
                codec.write(value, out);
            }

            @Override
            public Seq<String> keys() {
                return codec instanceof dev.spellwright.json.codec.Shape<T, ?> shape ? List.ofAll(shape.names()) : List.empty();
            }

            @Override
            boolean isObject() {
                return codec instanceof dev.spellwright.json.codec.Shape;
            }

            @Override
            void writeKeys(T value, JsonGenerator out) {
                ((dev.spellwright.json.codec.Shape<T, ?>) codec).writeKeys(value, out);
            }
        });
        return get(type);
    }

    @Override
    public <T> Codec<T> get(Class<T> type) {
        Shape<T> shape = types.of(type);
        return Codec.of(shape::read, shape::write);
    }
}
