package dev.spellwright.playground;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Where TeaVM starts: it joins {@link Requests} to a web worker's messages. */
public final class Worker {
    @JSFunctor
    interface Listener extends JSObject {
        void hear(String[] request);
    }

    private Worker() {}

    /** Starts listening. */
    public static void main(String[] args) {
        Requests requests = new Requests(answer -> post(answer));
        listen(requests::handle);
    }

    @JSBody(params = "listener", script = "self.onmessage = function (event) { listener(event.data); };")
    private static native void listen(Listener listener);

    @JSBody(params = "answer", script = "self.postMessage(answer);")
    private static native void post(String answer);
}
