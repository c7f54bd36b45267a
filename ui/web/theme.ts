import dark from "../../resources/themes/dark.json";
import light from "../../resources/themes/light.json";

export type Rgb = [ number, number, number ];

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const bricks: Record<string, string> = {
    red : "#de3a3e",
    blue : "#2f72e0",
    green : "#2da557",
    yellow : "#f6d030",
    purple : "#9150d6",
    orange : "#f5862a"
};

/** Returns the colors of the desktop's theme. */
export function theme(): typeof light
{
    return prefersDark.matches ? dark : light;
}

export function onThemeChange(act: () => void): void
{
    prefersDark.addEventListener("change", act);
}

/** Gives the style sheet the theme's colors as variables. */
export function applyTheme(): void
{
    const apply = (): void => Object.entries(theme()).forEach(
        ([ name, color ]) => document.documentElement.style.setProperty(`--${name}`, color));
    apply();
    onThemeChange(apply);
}

export function brickColor(name: string): string
{
    return bricks[name];
}

export function brickInk(name: string): string
{
    return name === "yellow" || name === "orange" ? "#2a2100" : "#ffffff";
}

export function rgbOf(hex: string): Rgb
{
    const part = (at: number): number => parseInt(hex.slice(at, at + 2), 16) / 255;
    return [ part(1), part(3), part(5) ];
}

export function mixed(from: Rgb, to: Rgb, share: number): Rgb
{
    return from.map((own, index) => own + (to[index] - own) * share) as Rgb;
}
