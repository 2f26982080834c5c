import { disc, line, shape } from '../../shapes/svg';

export const coat = {
  fur: '#f6ead0',
  shade: '#d6bf97',
  tan: '#bd8c55',
  brown: '#845c3b',
  dark: '#26261f',
  collar: '#c4553f',
};
export const air = ['#93baad', '#c8dbbd', '#f6edc4'];
export const daylight = '#fffadc';

/** In profile, facing right, with the skull centered on the origin. One ear stands and one folds. */
export function buddyHead(eye: 'open' | 'closed'): string {
  return [
    shape('M-12-36Q-10-66 4-80Q28-76 40-56Q28-52 20-58L22-30Z', coat.brown),
    shape(
      'M-48 6C-50-22-30-42-4-43l3-10 7 9 9-7 2 10C34-36 42-26 46-14L40 40L-4 48l1-9-18 7 2-10-19 2 6-11-17-2 8-9-12-4Z',
      coat.tan,
    ),
    shape('M-44-14C-56-40-54-72-44-96C-22-82-8-60-4-38Z', coat.tan),
    shape('M-37-28Q-46-52-41-77Q-24-62-18-40Z', coat.brown),
    shape(
      'M38-20Q52-12 76-10C88-8 90 4 87 14l6 14-10-4q3 10-1 19l-8-9q0 11-6 19l-7-13q-3 11-11 16l-4-14q-5 9-14 12l0-13q-7 7-17 7l4-12-12 1C8 18 18 8 30 2Q38-4 38-20Z',
      coat.fur,
    ),
    line('M74 22Q52 31 34 18', coat.brown, 2.6),
    shape('M72-12C84-15 94-10 92 0Q90 8 83 9C74 6 69-4 72-12Z', coat.dark),
    eye === 'open'
      ? disc(20, -11, 7, coat.dark) + disc(22, -13, 2.2, '#ffffff')
      : line('M10-10Q19-2 29-9', coat.dark, 3),
    shape('M4-22Q14-36 32-33l12-3-5 7 9 4-12 2 2 6Q22-27 4-22Z', coat.fur),
  ].join('');
}

/** Facing right, without head or neckwear, standing on the origin. The neck ends at (84, -180). */
export function trottingBody(): string {
  return [
    shape('M-112-116C-142-132-152-170-138-210l7 14 5-7q2 16 10 24l4-7q4 24 24 40Z', coat.tan),
    shape(
      'M-96-80L-46-70Q-44-46-56-34L-44-18Q-24-18-24 0H-60L-88-32ZM36-70L80-70L58-20Q74-16 72 0H34Q24-10 30-26Z',
      coat.shade,
    ),
    shape(
      `M-112-130C-80-150-30-132 10-140Q38-148 48-190L116-170Q114-150 122-132l-8-2q8 14 4 30l-5-5-1 13L140-80Q154-74 154-60L156-38
      Q152-20 132-28L124-48L80-50l-12 8-3-9-16 10-2-10-18 9-1-10-18 7 0-11-18 4 2-10-18 1Q-40-72-56-70Q-70-46-104-40L-120-18Q-106-10-114 0H-142
      Q-154-8-148-22L-134-56l-8 0 10-16-8-2 9-14Q-132-116-112-130Z`,
      coat.fur,
    ),
    shape(
      'M-92-139C-60-143-24-134 10-140Q22-120 12-102l-7-7-5 17-9-11-9 15-7-13-12 11-4-14-14 7 0-13-14 2Q-90-122-92-139Z',
      coat.tan,
    ),
    line(
      'M-56-70q6-10 4-20M80-50q-14-10-16-28M-106-100l-5 11m14-5-4 11M84-112l3 11m9-15 3 11',
      coat.shade,
      3,
    ),
  ].join('');
}

/** Facing right, without head or neckwear, seated on the origin. The neck ends at (24, -210). */
export function sittingBody(): string {
  return [
    shape('M-84-20C-128-24-152-58-150-104l10 12 4-8q6 16 16 22l2-8q12 24 40 30Z', coat.tan),
    shape('M40-110L78-116L80-24Q102-22 100 0H54Z', coat.shade),
    shape(
      `M-22-220Q-24-186-40-162l-12 6 4 4Q-76-124-90-92l-10 6 6 3C-108-40-98 0-64 0H4Q10-20-14-22Q2-34 6-52l10 6 2-8L22-22Q18-6 26 0H70
      Q74-20 56-24l5-12-5-2 8-18-5-2 9-28 8 4 0-16 11 2-3-16 11-2-7-14 9-6-10-12 6-8Q70-184 70-216Z`,
      coat.fur,
    ),
    shape(
      'M-36-168Q-10-160-6-136l-9-4 1 17-11-8-3 17-9-10-8 14-6-11-13 11-3-9-14 5Q-72-132-36-168Z',
      coat.tan,
    ),
    line(
      'M-56-80C-24-88 2-72 6-50M18-54Q12-76 14-96M-14-22H-36M48-136l2 13m11-18 3 12M46-1v-8m11 8v-8M-74-48l-2 12m12-8-1 11',
      coat.shade,
      3,
    ),
  ].join('');
}
