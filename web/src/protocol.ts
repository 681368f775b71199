// Generated from thaibingo/shared by `make types`. Don't edit.

export type SettingsChoice = {
  variant?: "thai";
  mode?: "consonants" | "vowels" | "mixed";
  obsolete?: boolean;
  hints?: boolean;
  calling?: "rotating" | "host";
  hostPlays?: boolean;
  sound?: "everyone" | "caller";
  sameScreen?: boolean;
};

export type CreatePayload = {
  requestId?: string | number;
  name: string;
  settings?: SettingsChoice;
  companions?: string[];
  page?: string;
};

export type Phase =
  | "lobby"
  | "calling"
  | "selecting"
  | "revealing"
  | "over";

export type SettingsView = {
  variant: "thai";
  mode: "consonants" | "vowels" | "mixed";
  obsolete: boolean;
  hints: boolean;
  calling: "rotating" | "host";
  hostPlays: boolean;
  sound: "everyone" | "caller";
  sameScreen: boolean;
};

export type WinnerView = {
  playerId: string;
  place: number;
  name: string;
  line: string[];
};

export type ChatView = {
  playerId: string;
  text: string;
};

export type PlayerView = {
  name: string;
  connected: boolean;
  bot: boolean;
  number: number;
};

export type Action =
  | "start"
  | "call"
  | "select"
  | "pass"
  | "reveal"
  | "mark"
  | "end"
  | "rematch"
  | "lock"
  | "voice"
  | "clue"
  | "close";

export type BoardView = {
  playerId: string;
  cells: ((string | null)[])[];
  marked: [number, number][];
  selected?: [number, number];
  passed?: boolean;
  result?: "right" | "wrong" | "missed" | "unanswered";
  mistake?: [number, number];
  hints?: [number, number][];
  lines?: [number, number][][];
};

export type Cue = {
  spoken: string;
  roman?: string;
  meaning?: string;
  picture?: string;
  length?: string;
};

export type PrivateView = {
  id: string;
  actions: Action[];
  boards: BoardView[];
  pending?: string;
  cue?: Cue;
  needsClue?: boolean;
  answered?: [number, number];
  clueSeats?: string[];
};

export type View = {
  code: string;
  phase: Phase;
  turn: number;
  hostId: string;
  callerId: string | null;
  locked: boolean;
  voice: string;
  settings: SettingsView;
  pool: string[];
  called: string[];
  winners: WinnerView[];
  chat: ChatView[];
  players: Record<string, PlayerView>;
  you: PrivateView;
  seq: number;
};

export type SeatAck = {
  view: View;
  code: string;
  playerId: string;
  token: string;
};

export type JoinPayload = {
  requestId?: string | number;
  code: string;
  name: string;
  page?: string;
};

export type RejoinPayload = {
  requestId?: string | number;
  code: string;
  token: string;
  page?: string;
  takeOver?: boolean;
};

export type TokenPayload = {
  requestId?: string | number;
  code: string;
  token: string;
};

export type PeekAck = {
  name: string;
  connected: boolean;
  isHost: boolean;
};

export type Payload = {
  requestId?: string | number;
};

export type Done = Record<never, never>;

export type LockPayload = {
  requestId?: string | number;
  locked: boolean;
};

export type TurnAck = {
  turn: number;
};

export type VoicePayload = {
  requestId?: string | number;
  pack: string;
};

export type CluePayload = {
  requestId?: string | number;
  playerId: string;
  given: boolean;
};

export type ViewAck = {
  view: View;
};

export type MatchPayload = {
  requestId?: string | number;
  heard: string[];
};

export type MatchAck = {
  symbols: string[];
};

export type CallPayload = {
  requestId?: string | number;
  turn: number;
  symbol?: string;
};

export type CellPayload = {
  requestId?: string | number;
  turn: number;
  board?: number;
  row: number;
  col: number;
};

export type BoardPayload = {
  requestId?: string | number;
  turn: number;
  board?: number;
};

export type TurnPayload = {
  requestId?: string | number;
  turn: number;
};

export type MarkPayload = {
  requestId?: string | number;
  turn: number;
  board?: number;
  row: number;
  col: number;
  marked?: boolean;
};

export type Patch = {
  seq: number;
  ops: ([string, unknown] | [string])[];
};

export type Gone = {
  reason: "replaced" | "closed" | "expired" | "damaged";
};

export type ErrorCode =
  | "unknown_event"
  | "bad_payload"
  | "bad_name"
  | "bad_settings"
  | "too_large"
  | "too_deep"
  | "room_not_found"
  | "seat_not_found"
  | "seat_taken_over"
  | "room_full"
  | "room_locked"
  | "room_damaged"
  | "not_in_room"
  | "already_in_room"
  | "player_not_found"
  | "wrong_phase"
  | "not_host"
  | "not_caller"
  | "stale_turn"
  | "no_players"
  | "no_board"
  | "bad_cell"
  | "not_in_pool"
  | "already_called"
  | "not_called"
  | "rate_limited"
  | "too_many_rooms"
  | "too_many_guesses"
  | "server_full"
  | "never_joined"
  | "storage_failed"
  | "internal";

export type ErrorView = {
  code: ErrorCode;
  message: string;
  retryable?: boolean;
};

export type Invite = {
  url: string;
  reachable: boolean;
  qr: string[];
};

/** For each event: its payload, and what its ack adds. */
export type ClientEvents = {
  "room:create": [CreatePayload, SeatAck];
  "room:join": [JoinPayload, SeatAck];
  "room:rejoin": [RejoinPayload, SeatAck];
  "room:peek": [TokenPayload, PeekAck];
  "room:leave": [Payload, Done];
  "room:close": [Payload, Done];
  "room:lock": [LockPayload, TurnAck];
  "room:voice": [VoicePayload, TurnAck];
  "seat:clue": [CluePayload, TurnAck];
  "state:sync": [Payload, ViewAck];
  "game:start": [Payload, TurnAck];
  "game:end": [Payload, TurnAck];
  "game:rematch": [Payload, TurnAck];
  "game:match": [MatchPayload, MatchAck];
  "game:call": [CallPayload, TurnAck];
  "game:select": [CellPayload, TurnAck];
  "game:pass": [BoardPayload, TurnAck];
  "game:reveal": [TurnPayload, TurnAck];
  "game:mark": [MarkPayload, TurnAck];
};

export type ServerEvents = {
  "state:patch": Patch;
  "room:gone": Gone;
  "connection:refused": ErrorView;
};
