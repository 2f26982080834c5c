import { disc, line, shape } from '../../shapes/svg';
import { oval, pair } from '../cutouts';

export const coat = { fur: '#191b38', sheen: '#383d6b', white: '#f8efdd', pink: '#dc9aa6' };
export const moonlight = '#fbf1d5';

export const headOutline = `M0-52Q10-52 18-50C25-62 35-72 48-79Q53-82 55-78C62-60 62-34 58-8Q62 8 69 17L61 19L63 27C46 46 22 52 0 52
  C-22 52-46 46-63 27L-61 19L-69 17Q-62 8-58-8C-62-34-62-60-55-78Q-53-82-48-79C-35-72-25-62-18-50Q-10-52 0-52Z`;

const eyes = {
  open:
    pair(shape('M14 4C14-14 36-18 43-6C42 8 26 12 14 4Z', '#eed27f') + oval(28, -3, 7, 9, coat.fur)) +
    disc(-25, -7, 2.4, '#ffffff') +
    disc(31, -7, 2.4, '#ffffff'),
  wide:
    pair(disc(28, 1, 14, '#eed27f')) +
    [-25, 31].map((x) => disc(x, 2, 10.5, coat.fur) + disc(x + 3, -3, 3.4, '#ffffff')).join(''),
  closed: pair(line('M16 2Q28 11 41 0', '#e6d3a4', 2.8)),
};

/** Seen from the front, about 140 wide, centered on the origin. */
export function bellaHead(look: keyof typeof eyes): string {
  return [
    shape(headOutline, coat.fur),
    pair(shape('M49-66Q54-48 50-28L29-44Q37-58 49-66Z', '#94688a')),
    shape('M0-18C4 2 9 12 19 18C34 27 28 51 0 53C-28 51-34 27-19 18C-9 12-4 2 0-18Z', coat.white),
    eyes[look],
    shape('M-7 18Q0 15 7 18Q5 25 0 26Q-5 25-7 18Z', coat.pink),
    pair(
      line('M0 26Q2 36 12 32', '#94688a', 1.7) +
        line('M26 26Q58 16 88 20M27 31Q58 27 86 36M26 36Q52 38 74 50', '#b3aecb', 1.2),
    ),
  ].join('');
}
