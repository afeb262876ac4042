// A toy game with almost no rules: roll a die, and move one of ten pieces that far.
process.env.NODE_ENV = "production";
const { FlatFile, Origins, Server } = require("boardgame.io/server");

const game = {
  name: "toy",
  setup: () => ({ pieces: Array.from({ length: 10 }, (_, id) => ({ id, x: 0, y: id })) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    advance: ({ G, random }, id) => {
      G.pieces[id].x += random.D6();
    },
  },
};

const db = new FlatFile({ dir: "matches" });
const server = Server({ games: [game], db, origins: [Origins.LOCALHOST] });
db.connect().then(() => {
  server.app.listen(Number(process.argv[2]), "127.0.0.1", () => console.log("listening"));
});
