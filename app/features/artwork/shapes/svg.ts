export function svgDocument(width: number, height: number, layers: string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${layers.join('')}</svg>`;
}

export function shape(outline: string, color: string, opacity = 1): string {
  return `<path d="${compact(outline)}" fill="${color}"${faded(opacity)}/>`;
}

export function line(course: string, color: string, width: number, opacity = 1): string {
  return `<path d="${compact(course)}" fill="none" stroke="${color}" stroke-width="${round(width)}" stroke-linecap="round" stroke-linejoin="round"${faded(opacity)}/>`;
}

export function disc(x: number, y: number, radius: number, color: string, opacity = 1): string {
  return `<circle cx="${round(x)}" cy="${round(y)}" r="${round(radius)}" fill="${color}"${faded(opacity)}/>`;
}

export function group(layers: string[], opacity = 1): string {
  return `<g${faded(opacity)}>${layers.join('')}</g>`;
}

export interface Placement {
  x: number;
  y: number;
  scale?: number;
  /** Degrees, clockwise. */
  turn?: number;
  mirrored?: boolean;
}

export function place(drawing: string, placement: Placement): string {
  return `<g transform="${transform(placement)}">${drawing}</g>`;
}

/** Defines a drawing once and repeats it with `<use>`, which keeps a whole forest to a few kilobytes. */
export function repeat(drawing: string, placements: Placement[]): string {
  const id = idFor(drawing + JSON.stringify(placements));
  const copies = placements.map((placement) => `<use href="#${id}" transform="${transform(placement)}"/>`);
  return `<defs><g id="${id}">${drawing}</g></defs>${copies.join('')}`;
}

/** An id hashed from the content, so that the same picture is always the same bytes. */
export function idFor(content: string): string {
  let hash = 0;
  for (const character of content) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  return `a${hash.toString(36)}`;
}

function transform({ x, y, scale = 1, turn = 0, mirrored = false }: Placement): string {
  const size = Number(scale.toFixed(2));
  const rotation = turn ? `rotate(${Math.round(turn)})` : '';
  const resize = mirrored ? `scale(${-size} ${size})` : size === 1 ? '' : `scale(${size})`;
  return `translate(${Math.round(x)} ${Math.round(y)})${rotation}${resize}`;
}

function compact(path: string): string {
  return path.replace(/\d+\.\d{2,}/g, (number) => String(round(Number(number)))).replace(/\s+/g, ' ');
}

function faded(opacity: number): string {
  return opacity === 1 ? '' : ` opacity="${opacity}"`;
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}
