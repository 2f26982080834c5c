import { line, place, shape } from '../shapes/svg';
import type { Figure } from './figure';

const head = `M-55-10C-60-34-58-60-51-80Q-49-84-45-81C-33-73-23-62-16-50Q0-54 16-50C23-62 33-73 45-81Q49-84 51-80
  C58-60 60-34 55-10C59 0 61 10 66 17L59 18L61 25C46 44 22 52 0 52C-22 52-46 44-61 25L-59 18L-66 17C-61 10-59 0-55-10Z`;
const innerEars = 'M-46-67Q-51-48-47-30L-27-45Q-35-58-46-67ZM46-67Q51-48 47-30L27-45Q35-58 46-67Z';
const eyes = 'M-36 0Q-25 10-14 3M36 0Q25 10 14 3';
const nose = 'M-6 18Q0 16 6 18Q4 24 0 25Q-4 24-6 18Z';
const whiskers =
  'M-50 20Q-76 12-100 16M-50 26Q-76 24-98 34M-46 32Q-68 36-86 50M50 20Q76 12 100 16M50 26Q76 24 98 34M46 32Q68 36 86 50';
const body = `M200 140C198 166 190 184 174 204C142 240 116 280 114 332C113 372 130 404 164 404H294
  C298 393 292 384 281 383C279 350 283 312 291 278C304 244 306 214 296 186C290 168 288 152 290 134Z`;
const tail = `M150 402C104 406 62 390 54 348C48 316 70 292 68 264C67 248 58 240 47 240C33 239 33 219 48 218
  C74 217 91 238 91 266C91 298 73 320 78 344C83 368 106 377 138 373Z`;
const legs =
  'M166 298C204 292 230 324 222 358Q218 374 208 382C224 381 232 388 231 398M258 300Q254 344 256 382Q266 386 265 398';

export const sittingCat: Figure = {
  habitat: 'ground',
  draw: ({ silhouette, detail, glint }) => [
    shape(tail, silhouette),
    shape(body, silhouette),
    line(legs, detail, 3),
    place(
      shape(head, silhouette) +
        shape(innerEars, detail) +
        line(whiskers, silhouette, 1.6) +
        line(eyes, glint, 2.6, 0.8) +
        shape(nose, glint, 0.6),
      { x: 246, y: 122, turn: 8, scale: 1.16 },
    ),
  ],
};
