import { type Placement, place } from '../shapes/svg';

export interface Inks {
  silhouette: string;
  /** A step lighter than the silhouette: an ear, a wing, the far legs. */
  detail: string;
  /** Where the light catches: a collar, a closed eye. */
  glint: string;
}

/** One animal in one pose, facing right, with its feet on y = 400 and its middle on x = 200. */
export interface Figure {
  habitat: 'ground' | 'air' | 'water';
  draw: (inks: Inks) => string[];
}

/** Draws the figure with the middle of its feet at the placement. At scale 1 it is up to 400 tall. */
export function placeFigure(figure: Figure, inks: Inks, placement: Placement): string {
  return place(place(figure.draw(inks).join(''), { x: -200, y: -400 }), placement);
}
