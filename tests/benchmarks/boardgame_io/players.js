// Plays as live.py does, over bare sockets: boardgame.io's own client would also run the game.
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");

const [port, matches, seconds] = process.argv.slice(2).map(Number);
const WARM_UP_SECONDS = 3;

async function seated(id) {
  const sockets = [];
  for (const player of ["0", "1"]) {
    const socket = io(`http://127.0.0.1:${port}/toy`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", id, player, undefined, 2);
    await new Promise((resolve) => socket.once("sync", resolve));
    sockets.push(socket);
  }
  return { id, sockets, number: 0 };
}

function holds(socket, number) {
  return new Promise((resolve) => {
    socket.on("update", function hear(_, state) {
      if (state._stateID < number) return;
      socket.off("update", hear);
      resolve(performance.now());
    });
  });
}

async function play(match, moves, start) {
  const timings = [];
  for (let place = 0; place < moves; place++, match.number++) {
    let due = start + place * 1000;
    await sleep(Math.max(0, due - performance.now()));
    due = Math.min(due, performance.now());
    const playerID = String(match.number % 2);
    const payload = { type: "advance", args: [match.number % 10], playerID };
    const arrival = holds(match.sockets[1 - playerID], match.number + 1);
    const action = { type: "MAKE_MOVE", payload };
    match.sockets[playerID].emit("update", action, match.number, match.id, playerID);
    timings.push(((await arrival) - due) / 1000);
  }
  return timings;
}

async function playAll(tables, moves) {
  const start = performance.now() + 500;
  const playing = tables.map((match, place) => play(match, moves, start + (place * 1000) / matches));
  return (await Promise.all(playing)).flat();
}

(async () => {
  const tables = [];
  for (let place = 0; place < matches; place++) tables.push(await seated(`match${place}`));
  await playAll(tables, WARM_UP_SECONDS);
  console.log("warm");
  console.log(JSON.stringify(await playAll(tables, seconds)));
  for (const socket of tables.flatMap((match) => match.sockets)) socket.close();
})();
