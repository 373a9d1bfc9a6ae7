'use strict';

/** A link is #tab?key=value. Browsers never send what follows the # to a server. */
const links = {
  read() {
    const [, tab, query] = location.hash.match(/^#?([^?]*)\??(.*)$/);
    return {tab, values: new URLSearchParams(query)};
  },

  to(tab, values = []) {
    const query = String(new URLSearchParams(values));
    return `${location.href.split('#')[0]}#${tab}${query && '?'}${query}`;
  },

  offer(link) {
    byId('link').value = link;
    byId('link-dialog').showModal();
    byId('link').select();
    show(byId('link-note'), 'Copy it from here.');
    navigator.clipboard?.writeText(link).then(() => show(byId('link-note'), 'It is on your clipboard.'), () => {});
  },

  async pack(text) {
    const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
    const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
    return btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''))
      .replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  },

  async unpack(packed) {
    let size = 0;
    const limit = new TransformStream({
      transform(chunk, out) {
        size += chunk.length;
        if (size > MAX_FILE_BYTES) out.error();
        else out.enqueue(chunk);
      },
    });
    try {
      const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), each => each.charCodeAt(0));
      const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit);
      return await new Response(stream).text();
    } catch {
      throw new Error(size > MAX_FILE_BYTES
        ? `The link holds more than the limit of ${MAX_FILE_BYTES >> 20} MB.`
        : 'The link is cut short or damaged. Ask for it again, and copy all of it.');
    }
  },
};
