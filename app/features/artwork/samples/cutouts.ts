import { line, place, shape } from '../shapes/svg';

export function oval(x: number, y: number, across: number, down: number, color: string, opacity = 1): string {
  return shape(
    `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0Z`,
    color,
    opacity,
  );
}

export function box(x: number, y: number, width: number, height: number, color: string, corner = 0): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" fill="${color}"/>`;
}

/** A drawing and its reflection in x = 0. */
export function pair(drawing: string): string {
  return drawing + place(drawing, { x: 0, y: 0, mirrored: true });
}

/** A stem about 150 tall, rooted at the origin. */
export function leafyStem(color: string): string {
  const leaves = [0, 1, 2, 3].map(
    (row) => `M${row * row * 0.7} ${-28 - row * 28}q-26 0-32-26q26 0 32 26m1-12q4-26 32-24q-6 24-32 24`,
  );
  return (
    line('M0 0Q-2-70 10-128', color, 3) + shape(`${leaves.join('')}M10-126q-12-18 4-34q10 18-4 34`, color)
  );
}
