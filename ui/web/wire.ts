// What the host sends. app/match/seat_json.cpp and app/web/study_pages.cpp write it.

export type Cell = [ x: number, y: number, z: number ];
export type Size = [ width: number, height: number, depth: number ];
/** A color, and one or two cells. */
export type Piece = [ string, ...(Cell|"half")[] ];
export type WallBrick = [ color: string, position: number, layer: number, length: number, isWrong: boolean ];
/** The client passes an action on without looking into it. */
export type Action = {
    action: string
}&Record<string, unknown>;

export interface Card {
    seat: string;
    mirrored: boolean;
    goal: WallBrick[];
    built: WallBrick[];
    complete: boolean;
}

export interface Moved {
    move: {kind: string, cell: Cell};
    pieces: Piece[];
    refusal?: string|null;
}

export interface Feedback {
    outcome: string|null;
    points: number;
    missing: Piece[];
    wrong: Piece[];
}

export interface Stage {
    world: "speaker"|"director";
    size: Size;
    seats: string[];
    wall_cells: Record<string, Cell[]>;
    turn_name: string;
    turn: number;
    turn_limit: number;
    board: Piece[];
    board_title: string;
    goal: Piece[]|null;
    cards: Card[];
    callout: string;
    ringed: Cell[];
    notes: string[];
    oracle: Moved[];
    tries: Moved[];
    choices: {words: string, pieces: Piece[]}[];
    score: number|null;
    feedback?: Feedback;
}

export interface Building {
    colors: string[];
    large_pieces: boolean;
    one_move: boolean;
    needs_rating: boolean;
    takes_lists: boolean;
    has_tries: boolean;
}

export interface Controls {
    prompt: string;
    speech: string|null;
    hint: string;
    word_cap: number|null;
    may_speak: boolean;
    may_pass: boolean;
    may_decline: boolean;
    may_finish: boolean;
    may_pick: boolean;
    building?: Building;
}

export interface View {
    seat: string;
    stage: Stage;
    steps: number;
    active_seat: string|null;
    over: boolean;
    controls: Controls;
    request: number|null;
    status: string;
    may_go_on: boolean;
    ran_out_of_time: boolean;
}

export interface Line {
    step: number;
    kind: string;
    who: string;
    player: string;
    text: string;
    outcome: string|null;
}

export interface Draft {
    board: Piece[];
    removed: Piece[];
    refusal: string|null;
    empty: boolean;
    kept: number;
    may_keep: boolean;
    action: Action|null;
    trial: Action|null;
}

export interface Question {
    kind: string;
    text: string;
    optional: boolean;
    low: string;
    high: string;
    min: number;
    max: number;
    decimals: boolean;
    slot: number;
    options: string[];
    parts: {text: string, slot: number}[];
}

export type Prose = {
    plain: string
}|{html : string};

interface AnyPage {
    id: string;
    title: string;
    revision?: string;
    progress?: number;
    may_leave?: boolean;
    nudge?: boolean;
    let_down?: boolean;
    trouble?: boolean;
    report_ms?: number;
    clocks?: {turn?: number, lobby?: number};
}

export interface ConsentPage extends AnyPage {
    kind: "consent";
    text: Prose;
    notice: string;
    boxes: {text: string, optional: boolean}[];
}

export interface TextPage extends AnyPage {
    kind: "text";
    text: Prose;
}

export interface WaitPage extends AnyPage {
    kind: "wait";
    note: string;
}

export interface TutorialPage extends AnyPage {
    kind: "tutorial";
    size: Size;
    board: Piece[];
    hidden: string;
    choices: string[];
}

export interface QuestionsPage extends AnyPage {
    kind: "questions";
    slots: number;
    questions: Question[];
}

export interface GamePage extends AnyPage {
    kind: "game";
    guest?: boolean;
    view: View;
    first_step: number;
    lines: Line[];
}

export interface EndPage extends AnyPage {
    kind: "end";
    reason?: string;
    text?: Prose;
    notes: string[];
    code?: string;
    redirect?: string;
    stays?: boolean;
}

export type Page = ConsentPage|TextPage|WaitPage|TutorialPage|QuestionsPage|GamePage|EndPage;

export interface Greeting {
    language: string;
    phrases: Record<string, string>;
    /** Without a page the browser holds a seat, and asks for its page next. */
    page: Page|null;
    /** The token belongs to someone else who used this browser. */
    needs_new_token?: boolean;
}

export interface Answer {
    refused?: boolean;
    draft?: Draft|null;
    faults?: Record<string, string>;
}
