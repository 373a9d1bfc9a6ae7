// The body of a worker. The build puts TeaVM's runtime and `packedLibrary` before it.
const early = [];
self.onmessage = event => early.push(event);

const letters = atob(packedLibrary);
const packed = new Uint8Array(letters.length).map((_, i) => letters.charCodeAt(i));
new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer()
  .then(bytes => TeaVM.wasmGC.load(bytes))
  .then(library => {
    library.exports.main([]);
    early.forEach(self.onmessage);
  })
  .catch(fault => reportError(new Error(`it needs a recent browser, with WebAssembly GC (${fault.message})`)));
