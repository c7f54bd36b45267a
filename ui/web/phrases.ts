// Every word that a participant reads comes from the host, so that a study can choose it.

let phrases: Record<string, string> = {};

export function setPhrases(all: Record<string, string>): void
{
    phrases = all;
}

export function say(key: string, values: Record<string, string|number> = {}): string
{
    return (phrases[key] ?? key.slice(key.indexOf(".") + 1))
        .replace(/\{(\w+)\}/g, (slot: string, name: string) => String(values[name] ?? slot));
}

export function capitalised(text: string): string
{
    return text.charAt(0).toUpperCase() + text.slice(1);
}
