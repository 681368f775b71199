// Generated from the Python sources by `make types`. Don't edit.

export const FEWEST_SYMBOLS = 3;
export const FIRST_EASIER_SHEET = 501;
export const LARGEST_POOL = 42;
export const MAX_ALIASES = 8;
export const MAX_BOTS = 5;
export const MAX_CARDS = 4;
export const MAX_EASIER_SHEETS = 100;
export const MAX_HOLD_SECONDS = 10;
export const MAX_NAME_LENGTH = 24;
export const MAX_OWN_VERSES = 270;
export const MAX_PAPER_SET = 500;
export const MAX_PLAYERS = 500;
export const MAX_PRIZE_LENGTH = 80;
export const MAX_PRIZES = 50;
export const MAX_SAME_SCREEN_SEATS = 4;
export const MAX_TEXT_LENGTH = 10000;
export const MAX_TITLE_LENGTH = 60;
export const MAX_VERSE_LINE_LENGTH = 60;
export const MAX_VERSE_LINES = 6;
export const STUDY_SECONDS = 3;
export const LAST_LOOK_SECONDS = 1.5;
export const VERSE_LINE_SECONDS = 3.2;

export type WordChoice = {
  word: string;
  meaning?: string;
  spoken?: string;
  roman?: string;
  picture?: string;
};

export type SyllablesChoice = {
  initials: string[];
  vowels: string[];
  finals?: string[];
  marks?: string[];
};

export type SettingsChoice = {
  variant?: "thai" | "loto";
  mode?: "consonants" | "vowels" | "mixed";
  obsolete?: boolean;
  hints?: boolean;
  calling?: "rotating" | "host" | "auto" | "none";
  hostPlays?: boolean;
  sound?: "everyone" | "caller" | "screen";
  sameScreen?: boolean;
  chat?: boolean;
  interval?: number;
  autoMark?: boolean;
  byEar?: boolean;
  size?: 3 | 4 | 5;
  goal?: "line" | "full";
  letters?: string[];
  words?: WordChoice[];
  focus?: string[];
  language?: "auto" | "th" | "vi" | "en";
  syllables?: SyllablesChoice;
  tones?: string[];
  topic?: "none" | "animals" | "food" | "colours" | "family" | "body" | "school" | "numbers" | "verbs";
  task?: "listen" | "picture" | "read";
  fit?: boolean;
  title?: string;
  prizes?: string[];
  maxCards?: number;
  keepCards?: boolean;
  greetings?: boolean;
  verses?: "none" | "spoken" | "sung";
  numberWords?: "plain" | "southern" | "northern";
  autoReveal?: boolean;
};

export type CreatePayload = {
  requestId?: string | number;
  browser?: string;
  name: string;
  settings?: SettingsChoice;
  companions?: string[];
  page?: string;
};

export type RoundWinnerView = {
  name: string;
  place: number;
  paper?: number;
};

export type RoundView = {
  prize: string;
  winners: RoundWinnerView[];
  firsts?: number;
};

export type PaperWinsView = {
  name: string;
  paper: number;
  wins: number;
};

export type TieView = {
  playerId: string;
  among: string[];
};

export type PaperView = {
  set: string;
  count: number;
  easier?: number;
};

export type CheckView = {
  id: number;
  number: number;
  name: string;
  cells: ((string | null)[])[];
  called: [number, number][];
  line: [number, number][];
  won: boolean;
};

export type ClaimView = {
  number: number;
  name: string;
};

export type Phase =
  | "lobby"
  | "calling"
  | "selecting"
  | "revealing"
  | "singing"
  | "over";

export type Syllables = {
  initials: string[];
  vowels: string[];
  finals: string[];
  marks: string[];
};

export type SettingsView = {
  variant: "thai" | "loto";
  mode: "consonants" | "vowels" | "mixed";
  obsolete: boolean;
  hints: boolean;
  calling: "rotating" | "host" | "auto" | "none";
  hostPlays: boolean;
  sound: "everyone" | "caller" | "screen";
  sameScreen: boolean;
  chat: boolean;
  interval: number;
  autoMark: boolean;
  byEar: boolean;
  size: 3 | 4 | 5;
  goal: "line" | "full";
  letters: string[];
  wordCount: number;
  focus: string[];
  language: "auto" | "th" | "vi" | "en";
  syllables: Syllables;
  tones: string[];
  topic: "none" | "animals" | "food" | "colours" | "family" | "body" | "school" | "numbers" | "verbs";
  task: "listen" | "picture" | "read";
  fit: boolean;
  title: string;
  prizes: string[];
  maxCards: number;
  keepCards: boolean;
  greetings: boolean;
  verses: "none" | "spoken" | "sung";
  numberWords: "plain" | "southern" | "northern";
  autoReveal: boolean;
};

export type Cue = {
  spoken: string;
  roman?: string;
  meaning?: string;
  picture?: string;
  length?: string;
  phonemes?: string;
  image?: string;
  meanings?: Record<string, string>;
  pieces?: string[];
  written?: string;
  needsMeaning?: boolean;
};

export type ToneReason = {
  rule: "mark" | "live" | "dead" | "deadShort" | "deadLong";
  via?: "leader" | "borrowed" | "irregular" | "respelled";
};

export type SyllableView = {
  text: string;
  said?: string;
  leader?: string;
  initial: string;
  vowel: string;
  length: "short" | "long";
  final?: string;
  mark?: string;
  consonantClass: "mid" | "high" | "low";
  live: boolean;
  tone: "mid" | "low" | "falling" | "high" | "rising";
  roman: string;
  ipa: string;
  reason: ToneReason;
};

export type Step = {
  text: string;
  ipa: string;
};

export type Reading = {
  syllables: SyllableView[];
  steps: Step[];
  source: "rule" | "dictionary" | "both";
};

export type VerseView = {
  lines: string[];
  singerId: string | null;
};

export type WaitView = {
  reason: "answer" | "sound";
  playerIds: string[];
};

export type WinnerView = {
  playerId: string;
  place: number;
  name: string;
  line: string[];
  calls: number;
  paper?: number;
};

export type ChatView = {
  playerId: string;
  text: string;
  id: number;
  name: string;
};

export type PlayerView = {
  name: string;
  connected: boolean;
  bot: boolean;
  number: number;
  animal: number;
  colour: number;
  personality?: "beginner" | "steady" | "expert" | "hasty" | "rival" | "teacher" | "random";
  muted?: boolean;
  waiting?: boolean;
  wins?: number;
  wantsAnother?: boolean;
  reaction?: ["👍" | "👏" | "🎉" | "😂" | "😮" | "😢" | "😅" | "🤔" | "🔥" | "❤️" | "🙏" | "🍀", number];
};

export type FriendsView = {
  answered: string[];
  right: string[];
};

export type Action =
  | "start"
  | "call"
  | "select"
  | "pass"
  | "reveal"
  | "mark"
  | "undo"
  | "pause"
  | "skip"
  | "cards"
  | "chat"
  | "react"
  | "end"
  | "rematch"
  | "manage";

export type BoardView = {
  playerId: string;
  cells: ((string | null)[])[];
  marked: [number, number][];
  selected?: [number, number];
  passed?: boolean;
  result?: "right" | "wrong" | "missed" | "unanswered";
  mistake?: [number, number];
  helped?: boolean;
  hints?: [number, number][];
  markable?: [number, number][];
  lines?: [number, number][][];
  waiting?: [number, number][];
  void?: [number, number][][];
  own?: boolean;
  easier?: boolean;
};

export type ShowView = {
  choices?: ([string | null, boolean, number])[];
  boards?: (((string | null)[])[])[];
  stars?: Record<string, number>;
  practise?: string[];
};

export type PrivateView = {
  id: string | null;
  actions: Action[];
  boards: BoardView[];
  pending?: string;
  cue?: Cue;
  needsClue?: boolean;
  answered?: [number, number];
  clueSeats?: string[];
  easier?: string[];
  speaks?: boolean;
  screen?: boolean;
  screenKey?: string;
  standsInFor?: string;
  keptOut?: [string, string][];
  watchers?: number;
  hasClassReport?: boolean;
  mayAddCards?: boolean;
  answeredBy?: string[];
  tally?: ([string | null, number])[];
  show?: ShowView;
};

export type View = {
  round: number;
  rounds: RoundView[];
  paperWins: PaperWinsView[];
  tie: TieView | null;
  paper: PaperView | null;
  check: CheckView | null;
  claims: ClaimView[];
  onScreen: boolean;
  code: string;
  phase: Phase;
  turn: number;
  hostId: string;
  callerId: string | null;
  locked: boolean;
  removed: string[];
  voice: string;
  settings: SettingsView;
  deck: "letters" | "syllables" | "tones" | "topic" | "words" | "numbers";
  language: "th" | "vi" | "en";
  pool: string[];
  copies: number;
  called: string[];
  repeated: string | null;
  repeatable: string[];
  glossary: [string, Cue][];
  reading: Reading | null;
  verse: VerseView | null;
  paused: boolean;
  waitingFor: WaitView | null;
  clueShown: boolean;
  replays: number;
  games: number;
  winners: WinnerView[];
  chat: ChatView[];
  players: Record<string, PlayerView>;
  friends: FriendsView | null;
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
  browser?: string;
  code: string;
  name: string;
  page?: string;
};

export type RejoinPayload = {
  requestId?: string | number;
  code: string;
  token: string;
  browser?: string;
  page?: string;
  takeOver?: boolean;
};

export type WatchPayload = {
  requestId?: string | number;
  browser?: string;
  code: string;
  key?: string;
};

export type ViewAck = {
  view: View;
};

export type CheckPayload = {
  requestId?: string | number;
  browser?: string;
  code: string;
};

export type HostLook = {
  animal: number;
  colour: number;
};

export type CheckAck = {
  code: string;
  variant: "thai" | "loto";
  deck: "letters" | "syllables" | "tones" | "topic" | "words" | "numbers";
  host: HostLook;
  title?: string;
  mode?: "consonants" | "vowels" | "mixed";
  topic?: "none" | "animals" | "food" | "colours" | "family" | "body" | "school" | "numbers" | "verbs";
  pupils?: string[];
  looks?: [number, number][];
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
  sameScreen?: boolean;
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

export type SettingsPayload = {
  requestId?: string | number;
  settings: SettingsChoice;
};

export type PlayerPayload = {
  requestId?: string | number;
  playerId: string;
};

export type SymbolScore = {
  right: number;
  answered: number;
  asked: number;
  helped?: number;
  symbol: string;
};

export type Score = {
  right: number;
  answered: number;
  asked: number;
  helped?: number;
};

export type PlayerScore = {
  right: number;
  answered: number;
  asked: number;
  helped?: number;
  playerId: string;
  name: string;
  laterIds?: string[];
  scores: Score[];
  mistakes?: [string, string][];
};

export type Confusion = {
  symbol: string;
  chosen: string;
  count: number;
};

export type Report = {
  symbols: SymbolScore[];
  players: PlayerScore[];
  confusions: Confusion[];
  missed: string[];
  glossary?: [string, Cue][];
};

export type PupilLook = {
  animal: number;
  colour: number;
};

export type PupilsPayload = {
  requestId?: string | number;
  names: string[];
  looks?: PupilLook[];
  aliases?: number[][];
};

export type NamesPayload = {
  requestId?: string | number;
  names: string[];
};

export type OwnVerse = {
  symbol: string;
  lines: string[];
};

export type VersesPayload = {
  requestId?: string | number;
  verses: OwnVerse[];
};

export type BoardsAck = {
  boards: BoardView[];
};

export type ListedWord = {
  word: string;
  meaning?: string;
  spoken?: string;
  roman?: string;
  picture?: string;
};

export type WordsAck = {
  words: ListedWord[];
};

export type ExportAck = {
  snapshot: string;
};

export type HandBackPayload = {
  requestId?: string | number;
  playerId: string;
  seatId: string;
};

export type MutePayload = {
  requestId?: string | number;
  playerId: string;
  muted: boolean;
};

export type CluePayload = {
  requestId?: string | number;
  playerId: string;
  given: boolean;
};

export type RematchPayload = {
  requestId?: string | number;
  again?: boolean;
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

export type SelectPayload = {
  requestId?: string | number;
  turn: number;
  board?: number;
  row: number;
  col: number;
  helped?: boolean;
};

export type PassPayload = {
  requestId?: string | number;
  turn: number;
  board?: number;
  helped?: boolean;
};

export type ShowCluePayload = {
  requestId?: string | number;
  turn: number;
  helps?: boolean;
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

export type SkipPayload = {
  requestId?: string | number;
  turn: number;
  playerId: string;
};

export type PausePayload = {
  requestId?: string | number;
  paused: boolean;
};

export type HoldPayload = {
  requestId?: string | number;
  seconds: number;
  forTap?: boolean;
};

export type CardCountPayload = {
  requestId?: string | number;
  count: number;
};

export type CardPayload = {
  requestId?: string | number;
  own?: boolean;
  board?: number;
  cells?: unknown[][];
};

export type PaperSetPayload = {
  requestId?: string | number;
  count: number;
  easier?: number;
  set?: string;
};

export type PaperBoard = {
  number: number;
  cells: ((string | null)[])[];
};

export type PaperAddAck = {
  turn: number;
  set: string;
  boards: PaperBoard[];
};

export type PaperCheckPayload = {
  requestId?: string | number;
  number: number;
  name?: string;
};

export type PaperCheckAck = {
  turn: number;
  won: boolean;
  held?: boolean;
};

export type PaperNumberPayload = {
  requestId?: string | number;
  number: number;
};

export type SheetsAck = {
  set: string;
  boards: PaperBoard[];
  pool: string[];
  glossary: [string, Cue][];
  copies: number;
};

export type NearAck = {
  complete: number[];
  waiting: number[];
};

export type WholeRound = {
  number: number;
  prize: string;
  winners: RoundWinnerView[];
};

export type RoundsAck = {
  rounds: WholeRound[];
};

export type ShowPayload = {
  requestId?: string | number;
  key: string;
  showing: boolean;
};

export type LookPayload = {
  requestId?: string | number;
  animal?: number;
  colour?: number;
  playerId?: string;
};

export type ChatPayload = {
  requestId?: string | number;
  text: string;
};

export type ReactionPayload = {
  requestId?: string | number;
  reaction: "👍" | "👏" | "🎉" | "😂" | "😮" | "😢" | "😅" | "🤔" | "🔥" | "❤️" | "🙏" | "🍀";
};

export type BotPayload = {
  requestId?: string | number;
  name?: string;
  personality?: "beginner" | "steady" | "expert" | "hasty" | "rival" | "teacher" | "random";
};

export type BotAck = {
  turn: number;
  playerId: string;
};

export type Patch = {
  seq: number;
  ops: ([string, unknown] | [string])[];
};

export type Gone = {
  reason: "replaced" | "closed" | "expired" | "damaged" | "removed" | "revoked" | "locked";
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
  | "seat_removed"
  | "seat_cleared"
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
  | "all_marked"
  | "no_late_marks"
  | "not_available"
  | "nothing_to_undo"
  | "lobby_only"
  | "too_few_symbols"
  | "bad_word"
  | "not_a_syllable"
  | "needs_meanings"
  | "too_many_bots"
  | "cant_host"
  | "bad_key"
  | "bad_message"
  | "chat_off"
  | "muted"
  | "cards_fixed"
  | "card_shape"
  | "card_number"
  | "card_repeat"
  | "card_misplaced"
  | "card_row"
  | "card_column"
  | "card_order"
  | "too_many_cards"
  | "bad_set"
  | "other_set"
  | "paper_full"
  | "paper_too_late"
  | "paper_not_found"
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
  facts?: Record<string, number>;
};

export type Invite = {
  url: string;
  reachable: boolean;
  qr: string[];
};

export type About = {
  feedbackUrl: string | null;
  onlineUrl?: string | null;
};

export type DeckPreview = {
  deck: "letters" | "syllables" | "tones" | "topic" | "words" | "numbers";
  language: "th" | "vi" | "en";
  count: number;
  hasMore: boolean;
  symbols: [string, Cue][];
  alike: string[][];
  problem: ErrorView | null;
};

export type Meanings = {
  en: string;
  vi: string;
};

export type Part = {
  word: string;
  meanings: Meanings;
};

export type ReadWord = {
  word: string;
  cue: Cue;
  reading: Reading | null;
  parts?: Part[];
};

export type TextPiece = {
  text: string;
  kind: "word" | "number" | "other";
  cue?: Cue;
  reading?: Reading | null;
  parts?: Part[];
  value?: string;
  full?: string;
};

export type ReadText = {
  lines: TextPiece[][];
};

export type Network = {
  address: string;
  adapter: string;
};

export type HostStatus = {
  share: "off" | "starting" | "on" | "failing" | "missing";
  sharedUrl: string | null;
  networks: Network[];
  address: string | null;
  canQuit: boolean;
  system: string;
};

export type Role =
  | "word"
  | "meaning"
  | "spoken"
  | "roman"
  | "picture"
  | "ignored";

export type Cause =
  | "too_large"
  | "too_many_words"
  | "too_many_cells"
  | "too_much_text"
  | "no_words"
  | "wrong_format"
  | "needs_server"
  | "garbled"
  | "bad_quotes"
  | "bad_workbook"
  | "workbook_too_large"
  | "several_sheets"
  | "not_text"
  | "title_or_word"
  | "unclear_columns"
  | "no_word_column"
  | "repeated_column"
  | "extra_cell"
  | "mixed_separators"
  | "too_long"
  | "bad_marks"
  | "conflict"
  | "busy"
  | "wrong_roles"
  | "unknown_role"
  | "no_such_sheet";

export type RefusalView = {
  code: Cause;
  message: string;
  params: Record<string, string | number>;
};

export type ListRow = {
  line: number;
  cells: string[];
  isKept: boolean;
  isHeader?: boolean;
  doubt?: RefusalView;
};

export type ListTable = {
  sheets: string[];
  sheet: string;
  roles: Role[];
  rows: ListRow[];
  doubts: RefusalView[];
};

export type Word = {
  word: string;
  meaning?: string;
  spoken?: string;
  roman?: string;
  picture?: string;
};

export type ListWords = {
  words: Word[];
  used: number[];
  problems: [number, RefusalView][];
};

export type RosterColumn = {
  heading: string;
  isName: boolean;
  isNickname: boolean;
};

export type RosterRow = {
  cells: string[];
  isKept: boolean;
};

export type Roster = {
  sheets: string[];
  sheet: string;
  columns: RosterColumn[];
  rows: RosterRow[];
  isApart: boolean;
  isUnsure: boolean;
};

/** For each event: its payload, and what its ack adds. */
export type ClientEvents = {
  "room:create": [CreatePayload, SeatAck];
  "room:join": [JoinPayload, SeatAck];
  "room:rejoin": [RejoinPayload, SeatAck];
  "room:watch": [WatchPayload, ViewAck];
  "room:check": [CheckPayload, CheckAck];
  "room:peek": [TokenPayload, PeekAck];
  "room:leave": [Payload, Done];
  "room:close": [Payload, Done];
  "room:lock": [LockPayload, TurnAck];
  "room:voice": [VoicePayload, TurnAck];
  "room:settings": [SettingsPayload, TurnAck];
  "room:handover": [PlayerPayload, TurnAck];
  "room:rekey": [Payload, TurnAck];
  "room:report": [Payload, Report];
  "room:pupils": [PupilsPayload, TurnAck];
  "room:easier": [NamesPayload, TurnAck];
  "room:verses": [VersesPayload, TurnAck];
  "seat:boards": [PlayerPayload, BoardsAck];
  "room:words": [Payload, WordsAck];
  "room:export": [Payload, ExportAck];
  "seat:remove": [PlayerPayload, TurnAck];
  "seat:handBack": [HandBackPayload, TurnAck];
  "seat:readmit": [PlayerPayload, TurnAck];
  "seat:clearAbsent": [Payload, TurnAck];
  "seat:mute": [MutePayload, TurnAck];
  "seat:clue": [CluePayload, TurnAck];
  "state:sync": [Payload, ViewAck];
  "game:start": [Payload, TurnAck];
  "game:end": [Payload, TurnAck];
  "game:rematch": [RematchPayload, TurnAck];
  "game:another": [Payload, TurnAck];
  "game:match": [MatchPayload, MatchAck];
  "game:call": [CallPayload, TurnAck];
  "game:select": [SelectPayload, TurnAck];
  "game:pass": [PassPayload, TurnAck];
  "game:clue": [ShowCluePayload, TurnAck];
  "game:reveal": [TurnPayload, TurnAck];
  "game:mark": [MarkPayload, TurnAck];
  "game:undo": [TurnPayload, TurnAck];
  "game:skip": [SkipPayload, TurnAck];
  "game:replay": [TurnPayload, TurnAck];
  "game:pause": [PausePayload, TurnAck];
  "game:hold": [HoldPayload, TurnAck];
  "cards:count": [CardCountPayload, TurnAck];
  "cards:swap": [CardPayload, TurnAck];
  "paper:add": [PaperSetPayload, PaperAddAck];
  "paper:clear": [Payload, TurnAck];
  "paper:check": [PaperCheckPayload, PaperCheckAck];
  "paper:takeBack": [PaperNumberPayload, TurnAck];
  "paper:sheets": [Payload, SheetsAck];
  "paper:near": [Payload, NearAck];
  "game:breakTie": [Payload, TurnAck];
  "rounds:list": [Payload, RoundsAck];
  "screen:show": [ShowPayload, Done];
  "rounds:clear": [Payload, TurnAck];
  "player:look": [LookPayload, TurnAck];
  "chat:send": [ChatPayload, TurnAck];
  "reaction:send": [ReactionPayload, TurnAck];
  "bot:add": [BotPayload, BotAck];
};

export type ServerEvents = {
  "state:patch": Patch;
  "room:gone": Gone;
  "connection:refused": ErrorView;
};

export const DEFAULT_SETTINGS: SettingsView = {
  "variant": "thai",
  "mode": "consonants",
  "obsolete": false,
  "hints": true,
  "calling": "rotating",
  "hostPlays": true,
  "sound": "everyone",
  "sameScreen": false,
  "chat": true,
  "interval": 5,
  "autoMark": false,
  "byEar": false,
  "size": 5,
  "goal": "line",
  "letters": [],
  "wordCount": 0,
  "focus": [],
  "language": "auto",
  "syllables": {"initials": [], "vowels": [], "finals": [], "marks": []},
  "tones": [],
  "topic": "none",
  "task": "listen",
  "fit": false,
  "title": "",
  "prizes": [],
  "maxCards": 4,
  "keepCards": false,
  "greetings": false,
  "verses": "none",
  "numberWords": "plain",
  "autoReveal": false,
};

/** A list's `range` is of its length. Only what is `live` may change during a game. */
export const SETTINGS = {
  "variant": {"values": ["thai", "loto"]},
  "mode": {"values": ["consonants", "vowels", "mixed"], "variant": "thai"},
  "obsolete": {"variant": "thai"},
  "hints": {"live": true},
  "calling": {"values": ["rotating", "host", "auto", "none"], "live": true},
  "hostPlays": {},
  "sound": {"values": ["everyone", "caller", "screen"], "live": true},
  "sameScreen": {},
  "chat": {"live": true},
  "interval": {"range": [1, 60], "live": true},
  "autoMark": {"variant": "loto", "refusedElsewhere": true, "live": true},
  "byEar": {"variant": "thai", "refusedElsewhere": true},
  "size": {"values": [3, 4, 5], "variant": "thai"},
  "goal": {"values": ["line", "full"], "variant": "thai"},
  "letters": {"range": [0, 500], "variant": "thai"},
  "words": {"range": [0, 500], "variant": "thai"},
  "focus": {"range": [0, 500], "variant": "thai"},
  "language": {"values": ["auto", "th", "vi", "en"], "variant": "thai"},
  "syllables": {"variant": "thai"},
  "tones": {"range": [0, 20], "variant": "thai"},
  "topic": {"values": ["none", "animals", "food", "colours", "family", "body", "school", "numbers", "verbs"], "variant": "thai"},
  "task": {"values": ["listen", "picture", "read"], "variant": "thai"},
  "fit": {"variant": "thai"},
  "title": {"live": true},
  "prizes": {"range": [0, 50], "live": true},
  "maxCards": {"range": [1, 4], "variant": "loto"},
  "keepCards": {"variant": "loto", "live": true},
  "greetings": {"live": true},
  "verses": {"values": ["none", "spoken", "sung"], "variant": "loto", "live": true},
  "numberWords": {"values": ["plain", "southern", "northern"], "variant": "loto", "live": true},
  "autoReveal": {"variant": "thai", "live": true},
} as const;

/** How each variant may be called. The first is its default. */
export const CALLINGS = {
  "thai": ["rotating", "host", "auto"],
  "loto": ["host", "auto", "rotating", "none"],
} as const;
