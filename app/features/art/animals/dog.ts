import { disc, line, place, shape } from '../shapes/svg';
import type { Figure } from './figure';

const head = `M-50 10C-54-22-34-43-4-43C14-43 27-39 35-30C40-23 45-19 54-18L80-15C88-17 96-14 96-7
  C96-2 93 2 91 5C90 16 86 23 78 26C76 33 69 36 59 36C46 37 34 39 24 48L-20 60Z`;
const ear = 'M-4-26C-20-34-40-26-47-8C-54 10-52 34-40 48C-32 57-20 52-13 38C-5 22 4-10-4-26Z';
const body = `M184 74C182 104 174 126 162 148C146 178 118 206 99 248C84 282 74 320 77 354C79 382 90 404 114 404
  H206C213 393 205 382 189 381L178 380C193 367 202 349 204 328C212 324 219 318 224 310
  C228 332 233 356 232 378C230 388 230 399 236 404H279C284 392 276 383 263 381C262 350 266 312 272 276
  C278 266 283 254 285 242L288 247C293 232 294 218 293 205L297 209C296 178 282 156 275 136C271 124 269 112 273 98Z`;
const farLeg =
  'M250 270L281 250C282 300 282 345 286 378C299 380 307 390 303 402H262C264 360 256 320 250 270Z';
const tail = `M86 352C56 356 32 340 22 310C18 298 17 288 18 278C4 292-1 314 3 334L-2 331C0 348 8 363 19 373
  L12 373C30 394 66 404 104 398Z`;
const haunch = 'M128 282C166 272 198 294 203 328';
const collar = 'M177 123C204 144 244 151 276 142L272 130C244 139 208 132 181 112Z';

export const sittingDog: Figure = {
  habitat: 'ground',
  draw: ({ silhouette, detail, glint }) => [
    shape(farLeg, detail),
    shape(tail, silhouette),
    shape(body, silhouette),
    line(haunch, detail, 3),
    shape(collar, glint, 0.85),
    disc(263, 157, 7.5, glint),
    place(shape(head, silhouette) + shape(ear, detail) + line('M17-15Q25-8 34-13', glint, 2.6, 0.8), {
      x: 233,
      y: 68,
      turn: -15,
    }),
  ],
};
