import { disc, line, place, shape } from '../../shapes/svg';
import { oval } from '../cutouts';

export const coat = {
  fur: '#b5612f',
  shade: '#8c4328',
  light: '#e3a262',
  dark: '#3a1f2b',
  collar: '#3f7f86',
};
export const evening = ['#c9788b', '#ee9f88', '#fac88f', '#fee6b0'];
export const sunlight = '#fff5d6';

const ears = {
  hanging: 'M-2-34C-18-46-44-38-54-18C-64 4-72 34-62 54C-56 68-40 66-28 52C-10 30 6-14-2-34Z',
  flying: 'M-2-32C-14-52-44-52-68-46C-90-42-112-46-118-34C-120-16-90 6-60 4C-34 2-4-12-2-32Z',
};

/** In profile, facing right, with the skull centered on the origin. */
export function maxHead(ear: keyof typeof ears): string {
  return [
    shape('M24 10L80 22L70 42L24 40Z', coat.dark),
    shape('M24 14Q44 36 74 38Q76 50 58 51Q40 50 22 48Z', coat.light),
    shape('M44 27Q66 26 78 34C90 44 86 60 75 59C64 58 66 40 44 33Z', '#e8808a'),
    shape(
      'M-52 14C-58-22-36-48-2-48C18-48 32-42 40-31C45-24 52-21 62-20L84-17C96-16 100-8 97 2C95 18 88 28 74 28Q48 28 32 16Q26 34 27 54L-40 44Z',
      coat.fur,
    ),
    shape('M62-20L84-17C96-16 100-8 97 2C95 18 88 28 74 28Q48 28 32 16C40 0 58 0 62-20Z', coat.light),
    shape('M80-18C92-19 101-15 100-6Q99 3 93 6C84 4 77-8 80-18Z', coat.dark),
    line('M46 24Q34 20 28 11', coat.dark, 2.4),
    shape(ears[ear], coat.shade),
    oval(25, -16, 6, 6.5, coat.dark),
    disc(27, -18, 1.9, sunlight),
    line('M16-29Q23-34 31-30', coat.light, 3),
  ].join('');
}

/** Facing right, about 420 tall, seated on the origin. */
export function sittingMax(headTurn: number): string {
  return [
    shape(
      'M-104-46C-140-36-176-50-196-96C-212-78-212-56-204-40l-9-2q8 20 26 28l-9 3C-168 4-130 4-92-2Z',
      coat.shade,
    ),
    shape('M50-150L90-160C88-100 88-60 92-26Q114-24 112 0H66Z', coat.shade),
    shape(
      `M-16-330C-22-290-30-262-48-230C-84-184-124-130-126-66C-126-24-112 0-84 0H10C16-14 6-24-14-24C0-40 6-60 8-78L22-88
      Q32-54 30-24Q28-6 36 0H82C86-16 76-24 64-25C62-60 68-100 76-128C106-170 104-220 84-260Q72-284 76-310Z`,
      coat.fur,
    ),
    shape(
      'M78-262C90-246 104-226 104-198l-6-6q2 26-8 48l-4-9q-4 26-20 44l-2-14-10 8C34-170 32-220 46-258Z',
      coat.light,
    ),
    line('M-76-126C-34-136 4-110 8-76M-14-24H-44M22-88Q14-116 12-144', coat.shade, 3.5),
    line('M58-1v-9m11 9v-9M-12-1v-8m10 8v-8', coat.shade, 2.5),
    line('M-24-272Q26-244 80-262', coat.collar, 14),
    disc(62, -240, 9, '#fde3a2'),
    place(maxHead('hanging'), { x: 36, y: -340, turn: headTurn, scale: 1.14 }),
  ].join('');
}

export function tennisBall(): string {
  return disc(0, 0, 24, '#d9d273') + line('M-17-15Q-2 0-17 15M17-15Q2 0 17 15', sunlight, 3);
}
