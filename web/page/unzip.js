// Reads a zip archive with the browser's own inflater, so that it is done before Python is up.

const END_RECORD_BYTES = 22; // The build writes no archive comment.
const DEFLATED = 8;

async function inflate(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Every file as [name, bytes]. */
export function unzip(buffer) {
  const view = new DataView(buffer);
  const short = (at) => view.getUint16(at, true);
  const long = (at) => view.getUint32(at, true);
  const end = buffer.byteLength - END_RECORD_BYTES;

  async function read(entry) {
    const name = new TextDecoder().decode(new Uint8Array(buffer, entry + 46, short(entry + 28)));
    const header = long(entry + 42);
    const start = header + 30 + short(header + 26) + short(header + 28);
    const bytes = new Uint8Array(buffer, start, long(entry + 20));
    return [name, short(entry + 10) === DEFLATED ? await inflate(bytes) : bytes];
  }

  const files = [];
  for (let entry = long(end + 16); entry < end; ) {
    files.push(read(entry));
    entry += 46 + short(entry + 28) + short(entry + 30) + short(entry + 32);
  }
  return Promise.all(files);
}
