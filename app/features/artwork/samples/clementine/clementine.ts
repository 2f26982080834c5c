import { disc, line, place, shape } from '../../shapes/svg';
import { oval, pair } from '../cutouts';

export const coat = {
  fur: '#dc8a45',
  shade: '#b8672f',
  white: '#fffaf0',
  crease: '#e3cdb8',
  pink: '#efa9a6',
  dark: '#3b2130',
};
export const springSky = ['#e9a9bd', '#f8d3d2', '#fff1d8'];
export const daylight = '#fffbea';
export const blossom = { trunk: '#7b4f5a', shade: '#dd8fa9', leaf: '#efaec0', lit: '#fcd9df' };

/** About 150 tall, rooted at the origin. */
function uprightEar(color = coat.fur): string {
  return (
    shape('M-15 8C-36-40-34-112 0-150C34-112 36-40 15 8Z', color) +
    shape('M-4-6C-18-44-18-94 0-124C18-94 18-44 4-6Z', coat.pink)
  );
}

function foldedEar(): string {
  return [
    shape('M-15 8C-28-22-30-58-20-88Q4-100 26-78C30-48 26-18 15 8Z', coat.fur),
    shape('M-4-6C-14-30-15-54-9-76L13-70C15-48 12-26 4-6Z', coat.pink),
    shape('M-21-86C-10-116 52-108 82-46C44-42 4-62-21-86Z', coat.shade),
  ].join('');
}

/** Seen from the front, about 150 wide, centered on the origin. Her left ear folds over. */
export function headFromFront(eyeSize = 10): string {
  const eyes = [-37, 37].map(
    (x) => oval(x, -2, eyeSize, eyeSize + 2, coat.dark) + disc(x + 3, -7, eyeSize * 0.33, '#ffffff'),
  );
  return [
    place(uprightEar(), { x: -25, y: -50, turn: -12 }),
    place(foldedEar(), { x: 25, y: -50, turn: 14 }),
    shape('M0-66C34-66 54-42 61-12C84 16 74 64 0 66C-74 64-84 16-61-12C-54-42-34-66 0-66Z', coat.fur),
    shape('M0-62C7-40 6-6 22 12C46 28 44 64 0 67C-44 64-46 28-22 12C-6-6-7-40 0-62Z', coat.white),
    pair(oval(52, 24, 12, 8, '#e8785f', 0.5)),
    ...eyes,
    shape('M-10 22Q0 17 10 22Q6 31 0 33Q-6 31-10 22Z', '#dc8590'),
    pair(
      line('M0 33V38Q6 48 16 42', '#94606a', 2) +
        line('M30 34Q64 26 96 30M31 40Q64 38 92 50', '#7b4f5a', 1.2, 0.6),
    ),
  ].join('');
}

/** In profile, facing right, with the skull centered on the origin. `earTurn` lays the ears back. */
export function headInProfile(eye: 'open' | 'closed', earTurn: number): string {
  return [
    place(foldedEar(), { x: -2, y: -36, turn: earTurn + 30, scale: 0.92 }),
    place(uprightEar(), { x: -24, y: -30, turn: earTurn, scale: 0.95 }),
    shape('M-56 0C-56-34-28-52 2-50C36-48 62-20 74 6C82 30 58 52 8 54C-32 54-56 34-56 0Z', coat.fur),
    shape('M14-49C42-42 63-18 74 6C82 30 58 52 14 54C24 42 40 34 42 14C44-10 34-32 14-49Z', coat.white),
    oval(10, 22, 13, 8, '#e8785f', 0.5),
    eye === 'open'
      ? oval(18, -6, 9, 11, coat.dark) + disc(21, -10, 3.2, '#ffffff')
      : line('M6-4Q17-16 29-4', coat.dark, 3.4),
    shape('M64 6Q72 1 77 8Q78 16 73 19Q66 15 64 6Z', '#dc8590'),
    line('M73 19Q72 34 56 31', '#94606a', 2),
    line('M50 22Q24 26 2 40M52 27Q34 38 22 56', '#7b4f5a', 1.2, 0.6),
  ].join('');
}

export function cottonTail(): string {
  return shape(
    'M-24-12A14 14 0 0 1-4-27A14 14 0 0 1 20-19A14 14 0 0 1 27 6A14 14 0 0 1 9 25A14 14 0 0 1-17 20A18 18 0 0 1-24-12Z',
    coat.white,
  );
}
