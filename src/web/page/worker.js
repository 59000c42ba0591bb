// The worker's script. Its first message holds the engine and the game, and each later one is a request.

/** @param {string} packed */
function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

self.onmessage = ({ data }) => {
  const ready = Promise.all([unpack(data.engine), data.game ? unpack(data.game) : []]).then(async ([engine, game]) => {
    await wasm_bindgen({ module_or_path: engine });
    return new wasm_bindgen.Engine(new Uint8Array(game));
  });
  self.onmessage = ({ data }) => ready.then((engine) => self.postMessage(engine.ask(data))).catch(reportError);
};
