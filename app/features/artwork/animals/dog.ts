import { disc, line, place, shape } from '../shapes/svg';
import type { Figure } from './figure';

const head = `M-50 10C-54-22-34-43-4-43C14-43 27-39 35-30C40-23 45-19 54-18L79-14C87-15 94-12 94-6
  C94-1 92 3 90 6C88 17 83 24 75 26C72 32 66 34 57 35C42 36 27 38 21 56L-20 60Z`;
const ear = 'M-6-30C-20-40-42-34-52-16C-62 2-68 26-60 44C-54 57-40 56-29 43C-13 25 2-12-6-30Z';
const body = `M184 74C182 104 174 126 162 148C146 178 118 206 99 248C84 282 74 320 77 354C79 382 90 404 114 404
  H206C213 393 205 382 189 381L178 380C193 367 202 349 204 328C212 324 219 318 224 310
  C228 332 233 356 232 378C230 388 230 399 236 404H279C284 392 276 383 263 381C262 350 266 312 272 276
  C278 266 283 254 285 242L288 247C293 232 294 218 293 205L297 209C296 178 282 156 275 136C271 124 269 112 273 98Z`;
const farLeg =
  'M250 270L281 250C282 300 282 345 286 378C299 380 307 390 303 402H262C264 360 256 320 250 270Z';
const tail = `M86 352C56 356 32 340 22 310C18 298 17 288 18 278C4 292-1 314 3 334L-2 331C0 348 8 363 19 373
  L12 373C30 394 66 404 104 398Z`;
const nose = 'M78-14C87-15 94-12 94-6C94-1 92 3 89 5C81 3 76-5 78-14Z';
const mouth = 'M75 26Q52 28 38 17';
const haunch = 'M128 282C166 272 198 294 203 328';
const collar = 'M169 133C200 156 246 163 280 149L275 138C244 151 204 145 174 122Z';

export const sittingDog: Figure = {
  habitat: 'ground',
  draw: ({ silhouette, detail, glint }) => [
    shape(farLeg, detail),
    shape(tail, silhouette),
    shape(body, silhouette),
    line(haunch, detail, 3),
    shape(collar, glint, 0.85),
    disc(263, 165, 7.5, glint),
    place(
      shape(head, silhouette) +
        shape(ear, detail) +
        shape(nose, detail) +
        line(mouth, detail, 2.2) +
        line('M15-14Q23-6 33-11', glint, 2.4, 0.8),
      { x: 234, y: 62, turn: -12, scale: 1.13 },
    ),
  ],
};
