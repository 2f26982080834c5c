import { disc, group, idFor, place, shape } from './svg';

/** Fills an outline with colors that blend from its top to its bottom. */
export function verticalGradient(outline: string, colors: string[]): string {
  const id = idFor(outline + colors.join());
  const stops = colors.map(
    (color, index) => `<stop offset="${(index / (colors.length - 1)).toFixed(2)}" ${stopColor(color)}/>`,
  );
  return `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient>${shape(outline, `url(#${id})`)}`;
}

export function sun(x: number, y: number, radius: number, color: string): string {
  return group([
    glow(x, y, radius * 2 + 130, color, 0.7),
    disc(x, y, radius * 1.3 + 30, color, 0.12),
    disc(x, y, radius * 1.14 + 13, color, 0.2),
    disc(x, y, radius, color),
  ]);
}

export function crescent(x: number, y: number, scale: number, color: string): string {
  const moon = shape('M-3-20A20 20 0 1 0 19 7A17.5 17.5 0 0 1-3-20Z', color);
  return glow(x, y, 80 * scale, color, 0.4) + place(moon, { x, y, scale });
}

export function glow(x: number, y: number, radius: number, color: string, strength = 1): string {
  const id = idFor([x, y, radius, color].join());
  const stop = (offset: number, opacity: number): string =>
    `<stop offset="${offset}" stop-color="${color}" stop-opacity="${opacity}"/>`;
  const gradient = `<radialGradient id="${id}">${stop(0, 1)}${stop(0.5, 0.4)}${stop(0.8, 0.08)}${stop(1, 0)}</radialGradient>`;
  return gradient + disc(x, y, radius, `url(#${id})`, strength);
}

/** Shafts of light that fan down from a point and fade. Each slope is the run for one unit of fall. */
export function sunbeams(x: number, y: number, length: number, slopes: number[], color: string): string {
  const beams = slopes.map((slope) => `M${x} ${y}l${slope * length} ${length}h${length * 0.11}Z`);
  return verticalGradient(beams.join(''), [`${color}90`, `${color}50`, `${color}00`]);
}

export function firefly(color: string): string {
  return glow(0, 0, 11, color, 0.7) + disc(0, 0, 2, color);
}

// SVG 1.1 has no eight-digit colors, so the alpha pair becomes an opacity.
function stopColor(color: string): string {
  const alpha = color.slice(7);
  const opacity = alpha ? ` stop-opacity="${(parseInt(alpha, 16) / 255).toFixed(2)}"` : '';
  return `stop-color="${color.slice(0, 7)}"${opacity}`;
}
