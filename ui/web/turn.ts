import {Stopwatch} from "./memory";
import {Visit} from "./screen";
import {Action, Answer, GamePage} from "./wire";

/** One chance to act. It times the person, and sends at most one action. */
export class Turn {
    readonly stopwatch: Stopwatch;
    isSending = false;

    constructor(private readonly visit: Visit, page: GamePage, readonly request: number,
                private readonly onChange: (wasRefused: boolean) => void)
    {
        this.stopwatch = new Stopwatch(visit.unsent, "turn", `${page.id}/${request}`);
    }

    async send(action: Action): Promise<void>
    {
        if (this.isSending) {
            return;
        }
        this.isSending = true;
        this.onChange(false);
        const {refused} = await this.ask({do : "act", ...this.stopwatch.times(), ...action});
        if (refused) {
            this.isSending = false;
            this.onChange(true);
        }
    }

    ask(deed: object): Promise<Answer>
    {
        return this.visit.act({...deed, request : this.request});
    }
}
