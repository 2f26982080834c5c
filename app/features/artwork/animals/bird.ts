import { line, repeat, shape } from '../shapes/svg';
import type { Figure } from './figure';

const body = `M296 112L322 118L297 130C294 140 293 148 295 160C302 206 276 254 226 266C202 272 180 270 162 268
  L92 336Q84 340 78 334Q68 332 66 322L130 240C148 204 172 168 202 144C208 136 210 126 214 116C222 94 242 84 262 86C278 88 291 98 296 112Z`;
const wing =
  'M232 160C256 172 256 206 232 226C206 248 160 260 122 262C140 230 166 196 194 172C206 161 220 155 232 160Z';
const feathers = 'M212 200Q186 230 148 250M228 206Q208 230 180 244M140 270L86 324';
const legs = 'M208 266L216 308M206 312Q216 302 228 310M234 260L242 304M232 308Q242 298 254 305';
const branch = `M-220 372C-100 372-20 348 80 332C160 318 230 308 290 298C340 290 380 272 420 246C386 278 344 298 292 308
  C230 320 160 332 84 349C-20 372-100 400-220 404Z`;
const twigs = 'M-10 356Q10 310-2 262M286 303Q330 312 362 338M346 288Q356 258 350 232';
const leaf = 'M0 0C10-16 34-18 54-2C36 14 12 14 0 0Z';

export const perchedBird: Figure = {
  habitat: 'air',
  draw: ({ silhouette, detail, glint }) => [
    shape(branch, silhouette),
    line(twigs, silhouette, 4),
    repeat(shape(leaf, silhouette), [
      { x: 416, y: 249, turn: -40 },
      { x: 386, y: 272, turn: 14, scale: 0.85 },
      { x: 350, y: 234, turn: -92, scale: 0.8 },
      { x: 360, y: 336, turn: 38, scale: 0.85 },
      { x: 326, y: 316, turn: 84, scale: 0.7 },
      { x: -2, y: 264, turn: -100 },
      { x: 2, y: 304, turn: -40, scale: 0.85 },
      { x: 0, y: 322, turn: -150, scale: 0.9 },
      { x: -70, y: 370, turn: -124 },
    ]),
    line(legs, silhouette, 4),
    shape(body, silhouette),
    shape(wing, detail),
    line(feathers, silhouette, 2.4),
    line('M262 114Q269 121 278 116', glint, 2.6, 0.8),
  ],
};
