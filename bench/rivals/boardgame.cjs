// The game of game.py on boardgame.io, in memory and without an undo history.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const POOL = [..."กขคฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ"];

/** @param {string[]} shuffled */
function deal(shuffled) {
  const symbols = [...shuffled.slice(0, 12), null, ...shuffled.slice(12, 24)];
  return { cells: [0, 5, 10, 15, 20].map((row) => symbols.slice(row, row + 5)), marked: [] };
}

/** @type {import("boardgame.io").MoveFn} */
function play({ G, playerID }, { kind, turn, symbol, cell }) {
  const isAllowed = kind === "answer" || Number(playerID) === G.caller;
  const phase = kind === "call" ? "calling" : "selecting";
  if (!isAllowed || G.phase !== phase || turn !== G.turn) return INVALID_MOVE;
  if (kind === "call") {
    Object.assign(G, { phase: "selecting", turn: turn + 1, pending: symbol });
  } else if (kind === "answer") {
    G.boards[playerID].selected = cell;
  } else {
    for (const board of G.boards) {
      const chosen = board.selected;
      if (chosen && board.cells[chosen[0]][chosen[1]] === G.pending) board.marked.push(chosen);
      delete board.selected;
    }
    G.called.push(G.pending);
    Object.assign(G, { phase: "calling", pending: "", caller: (G.caller + 1) % G.boards.length });
  }
}

/** @type {import("boardgame.io").Game} */
const bingo = {
  name: "bingo",
  disableUndo: true,
  setup: ({ ctx, random }) => ({
    phase: "calling",
    turn: 1,
    caller: 0,
    pending: "",
    called: [],
    boards: ctx.playOrder.map(() => deal(random.Shuffle(POOL))),
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  // Answers are simultaneous, and private.
  moves: { play: { move: play, client: false, ignoreStaleStateID: true, redact: true } },
  playerView: ({ G, playerID }) => ({
    phase: G.phase,
    turn: G.turn,
    callerId: String(G.caller),
    players: Object.fromEntries(
      G.boards.map((board, id) => [id, { name: `Player ${id}`, answered: "selected" in board }]),
    ),
    pool: POOL,
    called: G.called,
    you: { id: playerID, cue: G.pending, boards: [G.boards[playerID]] },
  }),
};

// Its own `run` would listen on every interface.
const { app, db } = Server({ games: [bingo], origins: false });
db.connect();
app.server.listen(Number(process.argv[2]), "127.0.0.1");
