import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { createFaults } from "./faults.js";
import { createFileHandler } from "./files.js";
import { Hub } from "./hub.js";
import { createStats } from "./stats.js";
import { VERSIONS, readManifest, readModule, readPacks } from "./system.js";
import { createWorld, dumpWorld } from "./world.js";

/**
 * There are no passwords, so a page from another site must not be able to join.
 * @param {import("node:http").IncomingMessage} request
 */
function isLocal({ headers: { host = "", origin } }) {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (!origin || origin === `http://${host}`);
}

/**
 * @typedef {object} HostOptions
 * @property {string} systemPath
 * @property {number} [generation]
 * @property {string} [version] The build to report, if not the usual one of that generation.
 * @property {number} [port]
 * @property {{ name: string, role: number }[]} [users]
 * @property {object | string} [world] Lists of sources by document name, or a saved world's path.
 * @property {string[]} [modules] Their folders.
 * @property {boolean} [cache] The client is one bundle, and a reload fetches no script again.
 * @property {number} [lag] The milliseconds that each write takes, and by which a player hears later than a GM.
 */

/**
 * Serves a built system, and one world kept in memory, on loopback.
 * @param {HostOptions} options
 */
export async function startHost({
  systemPath,
  generation = 13,
  version = VERSIONS[generation],
  port = 0,
  users,
  world,
  modules: moduleFolders = [],
  cache = false,
  lag = 0,
}) {
  if (!version) throw new Error(`The stand-in has a v13 and a v14 mode, not "${generation}".`);
  const manifest = await readManifest(systemPath);
  const modules = await Promise.all(moduleFolders.map((folder) => readModule(folder, generation)));
  const ownPacks = await readPacks(systemPath, manifest, generation);
  const setUp = { users, systemPacks: [...ownPacks, ...modules.flatMap(({ packs }) => packs)] };
  const [faults, stats] = [createFaults(), createStats()];
  const hub = new Hub({ world: createWorld(world, setUp), manifest, modules, version, faults, stats, lag });

  const summary = () => ({
    generation,
    system: { id: manifest.id, title: manifest.title, version: manifest.version },
    users: hub.world.documents.User.map(({ _id, name, role }) => ({
      id: _id,
      name,
      role,
      active: hub.isActive(_id),
    })),
    languages: (manifest.languages ?? []).map(({ lang, name }) => ({ lang, name })),
  });
  const serveFile = createFileHandler({
    systemPath,
    systemId: manifest.id,
    modules,
    generation,
    summary,
    cache,
  });
  const server = createServer((request, response) =>
    isLocal(request) ? serveFile(request, response) : response.writeHead(403).end(),
  );
  await once(server.listen(port, "127.0.0.1"), "listening");
  const sockets = new WebSocketServer({ server, path: "/socket", verifyClient: ({ req }) => isLocal(req) });
  sockets.on("connection", (socket, request) =>
    hub.accept(socket, new URL(request.url ?? "", "http://localhost").searchParams.get("user")),
  );

  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}`,
    generation,
    faults,
    stats,
    summary,
    traffic: () => hub.traffic,
    rollCall: () => hub.rollCall(),
    dump: () => dumpWorld(hub.world),
    save: (file) => writeFile(file, `${JSON.stringify(dumpWorld(hub.world), null, 2)}\n`),
    reset(next, { reload = true } = {}) {
      hub.replaceWorld(createWorld(next, setUp), { reload });
      faults.clear();
      stats.clear();
    },
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
