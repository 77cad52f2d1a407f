// The messages of docs/protocol.md, for the type checker. This file is not served.

export type Color = "black" | "white";
export type ByColor<T> = Record<Color, T>;
export type Opponent = "friend" | "anyone" | "local" | "computer";

export type Start =
  | { kind: "classic" | "tournament" | "random_opening" }
  | { kind: "handicap"; corners: number }
  | { kind: "position"; board: string[]; turn: Color };

export type Clock =
  | { kind: "none" }
  | { kind: "fischer"; initial_ms: number; increment_ms: number }
  | { kind: "per_move"; move_ms: number };

export interface Settings {
  start: Start;
  clock: Clock;
  listed: boolean;
  hints: boolean;
}

export interface Outcome {
  result: Color | "draw" | "none";
  reason: string;
  official_score: ByColor<number> | null;
}

export interface State {
  status: "waiting" | "playing" | "ended";
  position: number;
  turn: Color | null;
  legal: string[];
  board: string[];
  score: ByColor<number>;
  clock: { black_ms: number; white_ms: number; running: Color | null } | null;
  outcome: Outcome | null;
}

export interface Move {
  color: Color;
  square: string;
  flipped: string[];
}

export interface Player {
  id: string;
  name: string | null;
}

export type Players = ByColor<Player | null>;

export interface Offer {
  offer: number;
  kind: string;
  color: Color;
}

export interface ChatLine {
  channel: "players" | "spectators";
  player: Player;
  text: string;
}

interface RoomFacts {
  room: string;
  players: Players;
  settings: Settings;
  opponent: Opponent;
  level: number | null;
  created_at: number;
}

export interface Snapshot extends RoomFacts {
  state: State;
  you: Color[];
  invite: string | null;
  history: Move[];
  preset_moves: number;
  opening: string | null;
  offers: Offer[];
  previous: string | null;
  next: string | null;
  chat: ChatLine[];
}

export interface RoomSummary
  extends RoomFacts,
    Pick<State, "status" | "turn" | "score" | "outcome"> {}

export interface RoomPage {
  rooms: RoomSummary[];
  next: string | null;
}

export interface Presence extends ByColor<boolean> {
  spectators: number;
}

export interface Welcome {
  player: Player | null;
  token?: string;
  features: string[];
  limits: { chat_chars: number; import_bytes: number; keep_games_ms: number | null };
  default_start: Start;
}

export type RoomEvent = { room: string } & (
  | ({ type: "snapshot" } & Snapshot)
  | { type: "joined"; players: Players; state: State }
  | ({ type: "moved"; opening: string | null; state: State } & Move)
  | { type: "passed"; color: Color; state: State }
  | { type: "ended" | "clock_adjusted"; state: State }
  | ({ type: "offered" } & Offer)
  | { type: "offer_closed"; offer: number; reason: string }
  | { type: "taken_back"; moves: number; opening: string | null; state: State }
  | { type: "rematch"; next: string }
  | ({ type: "presence" } & Presence)
  | { type: "renamed"; players: Players }
  | ({ type: "chat" } & ChatLine)
);

export type ServerEvent =
  | RoomEvent
  | ({ type: "welcome" } & Welcome)
  | ({ type: "lobby" } & RoomPage)
  | ({ type: "games" } & RoomPage)
  | { type: "device_code"; code: string; expires_in_ms: number }
  | { type: "pong" }
  | { type: "ok"; id: number }
  | { type: "error"; id?: number; code: string; message: string };

export type ClientRequest = { type: string } & Record<string, unknown>;

export interface PositionReport {
  start: Start;
  state: State;
  history: Move[];
  opening: string | null;
}

export interface Analysis {
  moves: { square: string; score: number }[];
  exact: boolean;
}

export interface ImportedGame {
  game: number;
  start: Start;
  transcript: string;
  finished: boolean;
  score: ByColor<number>;
  names: ByColor<string | null>;
}

export interface Import {
  games: ImportedGame[];
  errors: { game: number; message: string }[];
}
