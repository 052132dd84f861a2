/** The worker that runs Python. It answers the page's messages one at a time. */

import type { PyodideAPI } from "pyodide";
import { XzReadableStream } from "xz-decompress";
import { boot, LIBRARY_PATH } from "../python/boot";
import type { Download, FromWorker, ToWorker } from "../python/protocol";

const incoming = new Map<Download, { stream: ReadableStream; feed: ReadableStreamDefaultController }>();
let pyodide: PyodideAPI;
let call: (request: string) => string;

function arriving(name: Download) {
  let entry = incoming.get(name);
  if (!entry) {
    let feed!: ReadableStreamDefaultController;
    const stream = new ReadableStream({
      start: (controller) => {
        feed = controller;
      },
    });
    entry = { stream, feed };
    incoming.set(name, entry);
  }
  return entry;
}

const decoded = (name: Download) => new XzReadableStream(arriving(name).stream);
const whole = (name: Download) => new Response(decoded(name)).arrayBuffer();
const library = () => pyodide.pyimport("darsgah.inpage.library");

async function answer(message: ToWorker): Promise<unknown> {
  switch (message.type) {
    case "start": {
      const image = whole("image.xz");
      pyodide = await boot(decoded("python.xz"), image, {});
      library().start();
      call = pyodide.pyimport("darsgah.inpage.bridge").call;
      return;
    }
    case "add-library":
      pyodide.FS.writeFile(LIBRARY_PATH, new Uint8Array(await whole("library.xz")));
      return library().completed();
    case "call":
      return call(message.request);
  }
}

const reply = (message: FromWorker) => postMessage(message);
let turn = Promise.resolve();

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "chunk") {
    const { feed } = arriving(data.name);
    return data.bytes ? feed.enqueue(data.bytes) : feed.close();
  }
  const failure = data.type === "call" ? "crashed" : "download_failed";
  turn = turn
    .then(() => answer(data))
    .then(
      (value) => reply({ value }),
      (error) => reply({ failure, detail: String(error) }),
    );
};
