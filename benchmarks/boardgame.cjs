// node boardgame.cjs PORT STATE prints the seconds from each move to the last of seven clients.
const { fork } = require("node:child_process");
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");

process.env.NODE_ENV = "production";
const [port, state] = process.argv.slice(2);
const game = {
  name: "fight",
  disableUndo: true,
  setup: () => ({ combatants: JSON.parse(state), moves: 0 }),
  moves: {
    hurt: ({ G }, who) => {
      G.combatants[who].wounds ^= 1;
      G.moves += 1;
    },
  },
};

function serve() {
  const { Server, Origins } = require("boardgame.io/server");
  const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
  server.run({ port: { port: Number(port), host: "127.0.0.1" }, callback: () => process.send("ready") });
  process.on("disconnect", process.exit);
}

function sees(client, moves) {
  return new Promise((resolve) => {
    const stop = client.subscribe((seen) => {
      if (seen?.G.moves !== moves) return;
      resolve();
      setImmediate(() => stop());
    });
  });
}

async function measure() {
  await once(fork(__filename, [port, state]), "message");
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const clients = [];
  for (let seat = 0; seat < 7; seat += 1) {
    const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts: { transports: ["websocket"], forceNew: true } });
    clients.push(Client({ game, multiplayer, numPlayers: 7, playerID: String(seat), debug: false }));
    clients[seat].start();
    await sees(clients[seat], 0);
  }
  const taken = [];
  for (let move = 1; move <= 400; move += 1) {
    const everyone = Promise.all(clients.map((client) => sees(client, move)));
    const start = performance.now();
    clients[0].moves.hurt(`c${move % 20}`);
    await everyone;
    taken.push((performance.now() - start) / 1000);
    await sleep(25);
  }
  console.log(JSON.stringify(taken.slice(100)));
  process.exit();
}

process.send ? serve() : measure();
