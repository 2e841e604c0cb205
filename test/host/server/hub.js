import { setImmediate as nextTask, setTimeout as sleep } from "node:timers/promises";
import { Transaction } from "./transaction.js";
import { describePack } from "./world.js";

function deliver({ socket, lag }, text) {
  // Timers of one length fire in the order in which they were set.
  if (lag) setTimeout(() => socket.send(text), lag);
  else socket.send(text);
}

const send = (client, message) => deliver(client, JSON.stringify(message));

/** The connected clients, and the answer to each kind of message from them. */
export class Hub {
  clients = new Set();
  /** Counts what the clients have sent, pings aside, so that the harness can tell when the table is quiet. */
  traffic = 0;
  /** The waits of the writes that are only slow, not held back until a test lets them go. */
  #slowWrites = new Set();

  constructor({ world, manifest, modules, version, faults, stats, lag }) {
    this.world = world;
    this.manifest = manifest;
    this.version = version;
    this.faults = faults;
    this.stats = stats;
    this.lag = lag;
    this.modules = modules.map((module) => module.manifest);
  }

  accept(socket, nameOrId) {
    const client = { socket, writes: Promise.resolve(), calls: [] };
    socket.on("error", () => this.drop(client));
    socket.on("close", () => this.drop(client));
    socket.on("message", async (text) => {
      const { type, requestId, ...body } = JSON.parse(text);
      if (type !== "ping" && type !== "present") this.traffic++;
      try {
        if (type !== "join" && !this.clients.has(client)) return;
        const result =
          type === "join"
            ? this.#join(client, nameOrId)
            : await this.#handlers[type](client, body, requestId);
        if (result !== undefined) send(client, { type: "reply", requestId, result });
      } catch (error) {
        if (requestId) send(client, { type: "reply", requestId, error: error.message });
      }
    });
  }

  drop(client) {
    client.socket.close();
    for (const answer of client.calls.splice(0)) answer();
    if (this.clients.delete(client) && !this.isActive(client.userId))
      this.broadcast({ type: "presence", userId: client.userId, active: false });
  }

  /** Resolves once slow writes have landed and every client has handled all that was sent, with how many there are. */
  async rollCall() {
    // A client's next write starts its wait only once the last has landed.
    do await Promise.all(this.#slowWrites).then(() => nextTask());
    while (this.#slowWrites.size > 0);
    const call = (client) =>
      new Promise((resolve) => {
        client.calls.push(resolve);
        send(client, { type: "rollCall" });
      });
    await Promise.all([...this.clients].map(call));
    return this.clients.size;
  }

  isActive(userId) {
    return [...this.clients].some((client) => client.userId === userId);
  }

  /** The copy that goes to `asker` also answers its request. */
  broadcast(message, asker, requestId) {
    const text = JSON.stringify(message);
    for (const client of this.clients)
      deliver(client, client === asker ? `{"requestId":${requestId},${text.slice(1)}` : text);
  }

  /** Swaps the world. The clients are cut off from it until they have reloaded. */
  replaceWorld(world, { reload }) {
    if (reload) this.broadcast({ type: "reload" });
    this.clients.clear();
    this.world = world;
  }

  #user(client) {
    return this.world.documents.User.find(({ _id }) => _id === client.userId);
  }

  #join(client, nameOrId) {
    const { documents, packs } = this.world;
    const user = documents.User.find(({ _id, name }) => _id === nameOrId || name === nameOrId);
    if (!user)
      throw new Error(
        `This world has no user "${nameOrId}". It has: ${documents.User.map(({ name }) => name).join(", ")}.`,
      );
    this.broadcast({ type: "presence", userId: user._id, active: true });
    this.clients.add(Object.assign(client, { userId: user._id, lag: user.role < 3 ? this.lag : 0 }));
    const activeUsers = [...this.clients].map(({ userId }) => userId);
    return {
      userId: user._id,
      version: this.version,
      system: this.manifest,
      modules: this.modules,
      world: documents,
      packs: [...packs.values()].map(describePack),
      activeUsers,
    };
  }

  #relay(sender, message, recipients) {
    for (const client of this.clients) {
      if (client !== sender && (recipients?.includes(client.userId) ?? true))
        send(client, { ...message, userId: sender.userId });
    }
  }

  #delay(client, operations) {
    const delay = this.faults.strike("delayWrite", { user: this.#user(client).name, operations })?.value;
    if (delay instanceof Promise) return delay;
    const milliseconds = delay ?? this.lag;
    if (!milliseconds) return undefined;
    const wait = sleep(milliseconds).then(() => this.#slowWrites.delete(wait));
    this.#slowWrites.add(wait);
    return wait;
  }

  #write(client, operations) {
    const user = this.#user(client);
    const strike = (kind) => this.faults.strike(kind, { user: user.name, operations });
    if (strike("dropBeforeWrite")) return this.#cutOff(client);
    if (strike("failWrite")) throw new Error("The write failed: an injected fault.");
    const transaction = new Transaction(this.world, user, this);
    const applied = operations.flatMap((operation) => transaction.apply(operation));
    transaction.commit();
    if (strike("dropAfterWrite")) this.#cutOff(client);
    return applied;
  }

  #cutOff(client) {
    client.cutOff = true;
    this.drop(client);
  }

  #worldPack(client, id) {
    if (this.#user(client).role < 3 || !id.startsWith("world."))
      throw new Error("Only a GM may create or delete a pack, and only a world pack.");
    return this.world.packs.get(id);
  }

  #handlers = {
    ping: () => true,
    present: (client) => void client.calls.shift()?.(),
    activity: (client, { activity }) => this.#relay(client, { type: "activity", activity }),

    socket: (client, { event, payload, recipients }) => {
      const isOpen = (type, { id, socket }) => socket && event === `${type}.${id}`;
      if (!isOpen("system", this.manifest) && !this.modules.some((other) => isOpen("module", other))) return;
      const request = { user: this.#user(client).name, event, payload };
      const copies = this.faults.strike("dropSocket", request)
        ? 0
        : this.faults.strike("duplicateSocket", request)
          ? 2
          : 1;
      for (let copy = 0; copy < copies; copy++)
        this.#relay(client, { type: "socket", event, payload }, recipients);
    },

    // A client's writes are applied in the order in which it sent them.
    write: (client, { operations, after }, requestId) => {
      const finish = this.stats.begin(this.#user(client).name, operations, after);
      const { world } = this;
      const answer = (applied) => {
        const serial = finish(Boolean(applied));
        if (applied)
          this.broadcast(
            { type: "written", serial, userId: client.userId, operations: applied },
            client,
            requestId,
          );
      };
      const refuse = (error) =>
        send(client, { type: "reply", requestId, serial: finish(false), error: error.message });
      client.writes = client.writes.then(async () => {
        try {
          await this.#delay(client, operations);
          answer(world === this.world && !client.cutOff && this.#write(client, operations));
        } catch (error) {
          refuse(error);
        }
      });
    },

    readPack: (_client, { pack, id }) =>
      this.world.packs.get(pack).documents.filter(({ _id }) => !id || _id === id),

    createPack: (client, { metadata }, requestId) => {
      const id = `world.${metadata.name}`;
      if (this.#worldPack(client, id)) throw new Error(`The pack ${id} already exists.`);
      const pack = {
        metadata: {
          ...metadata,
          id,
          packageType: "world",
          packageName: "world",
          system: this.manifest.id,
          flags: {},
        },
        documents: [],
        folders: [],
      };
      this.world.packs.set(id, pack);
      this.broadcast({ type: "packCreated", pack: describePack(pack) }, client, requestId);
    },

    deletePack: (client, { pack }, requestId) => {
      if (this.#worldPack(client, pack)) this.world.packs.delete(pack);
      this.broadcast({ type: "packDeleted", pack }, client, requestId);
    },
  };
}
