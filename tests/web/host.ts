import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

/** Not the root, as on most hosts of games. */
const FOLDER = "/games/coven/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

/** The plainest static host, on the loopback address: it sends no header but the type. */
export class Host {
  /** What is served, by name. A test may change it, as a new release would. */
  readonly files = new Map<string, Buffer>();

  /** Files that hang, each after so many bytes. With none, not even the headers are sent. */
  readonly hanging = new Map<string, number>();

  /** The name of each file that has been sent whole, once for each time. */
  readonly sent: string[] = [];

  readonly #server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", this.address);
    const name = pathname.replace(FOLDER, "") || "index.html";
    const file = this.files.get(name);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    const hangsAfter = this.hanging.get(name);
    response.writeHead(file ? 200 : 404, { "Content-Type": type });
    if (file && hangsAfter === undefined) this.sent.push(name);
    if (hangsAfter === undefined) response.end(file);
    else if (hangsAfter > 0) response.write(file?.subarray(0, hangsAfter));
  });

  address = "";

  static async serve(site: string): Promise<Host> {
    const host = new Host();
    for (const name of readdirSync(site, { recursive: true, encoding: "utf8" })) {
      if (extname(name)) host.files.set(name, readFileSync(join(site, name)));
    }
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = host.#server.address() as AddressInfo;
    host.address = `http://127.0.0.1:${port}${FOLDER}`;
    return host;
  }

  /** The files of the packs whose ids start so. */
  packs(start = ""): string[] {
    return [...this.files.keys()].filter((name) => name.startsWith(`packs/${start}`));
  }

  /** Breaks off whatever hangs, and lets it come the next time. */
  recover(): void {
    this.hanging.clear();
    this.#server.closeAllConnections();
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
