// What a browser keeps, so that a reload or a second tab comes back to the same place.

/** A browser may refuse all storage. The page then works until it is reloaded. */
export function recall<Value>(kind: "localStorage"|"sessionStorage", key: string): Value|null
{
    try {
        return JSON.parse(window[kind].getItem(key) ?? "null") as Value | null;
    } catch {
        return null;
    }
}

/** Null forgets the key. Returns whether the browser allowed it. */
export function remember(kind: "localStorage"|"sessionStorage", key: string, value: unknown): boolean
{
    try {
        if (value === null) {
            window[kind].removeItem(key);
        } else {
            window[kind].setItem(key, JSON.stringify(value));
        }
        return true;
    } catch {
        return false;
    }
}

/**
 * Keeps what a person has begun but not sent. Each thing belongs to an occasion, and is forgotten at the
 * next.
 */
export class Unsent {
    private readonly key: string;

    constructor(token: string)
    {
        this.key = `tacit-unsent-${token.slice(0, 8)}`;
    }

    get<Value>(name: string, occasion: string): Value|undefined
    {
        const [own, value] = this.all()[name] ?? [];
        return own === occasion ? value as Value : undefined;
    }

    set(name: string, occasion: string, value: unknown): void
    {
        remember("localStorage", this.key, {...this.all(), [name] : [ occasion, value ]});
    }

    clear(): void
    {
        remember("localStorage", this.key, null);
    }

    private all(): Record<string, [ string, unknown ]>
    {
        return recall("localStorage", this.key) ?? {};
    }
}

/**
 * Times one page or one turn in the browser, so that the network does not count. It stands still while no
 * tab is open.
 */
export class Stopwatch {
    private readonly start: number;
    private firstInput: number|null;

    constructor(private readonly unsent: Unsent, private readonly name: string, readonly occasion: string)
    {
        const [elapsed, firstInput] = unsent.get<[ number, number | null ]>(name, occasion) ?? [ 0, null ];
        this.start = performance.now() - elapsed;
        this.firstInput = firstInput;
    }

    elapsed(): number
    {
        const day = 24 * 3600 * 1000;
        return Math.min(day, Math.round(performance.now() - this.start));
    }

    noteInput(): void
    {
        this.firstInput = this.firstInput ?? this.elapsed();
        this.save();
    }

    times(): {thinking_ms: number, typing_ms: number}
    {
        const elapsed = this.elapsed();
        const thinking = this.firstInput ?? elapsed;
        return {thinking_ms : thinking, typing_ms : elapsed - thinking};
    }

    save(): void
    {
        this.unsent.set(this.name, this.occasion, [ this.elapsed(), this.firstInput ]);
    }
}
