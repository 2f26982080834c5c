import { line, place, shape } from '../shapes/svg';
import { daisy } from '../shapes/flowers';
import type { Figure } from './figure';

const body = `M176 168C192 148 220 140 246 146C272 152 294 170 312 190C320 198 317 208 309 213C304 228 292 240 278 247
  C282 256 285 264 287 272C298 268 308 263 316 266C326 270 324 283 315 289C307 295 298 299 290 302
  C294 336 284 368 262 388C277 387 289 393 287 404H134C106 402 92 388 86 376C74 380 64 376 64 369C64 363 72 361 80 359
  C70 304 94 250 136 214C150 200 162 184 176 168Z`;
const nearEar = 'M180 182C158 176 149 152 158 136C167 121 190 123 201 138C210 150 210 164 204 176Z';
const innerEar = 'M185 168C171 163 165 150 170 142C176 135 187 138 193 147Q198 158 194 166Z';
const farEar = 'M214 154C206 136 214 120 229 120C245 121 252 138 246 156Z';
const limbs = 'M228 280Q250 304 288 301M140 318C176 306 208 330 206 362Q205 378 196 388H232';
const whiskers = 'M302 204Q328 190 352 192M302 208Q330 206 352 214M300 212Q322 220 336 232';
const stem = 'M303 308Q318 268 356 256';

export const sittingHamster: Figure = {
  habitat: 'ground',
  draw: ({ silhouette, detail, glint }) => [
    shape(farEar, silhouette),
    shape(body, silhouette),
    shape(nearEar, silhouette),
    shape(innerEar, detail),
    line(limbs, detail, 3),
    line(whiskers, silhouette, 1.5),
    line('M250 186Q258 196 270 192', glint, 2.8, 0.8),
    line(stem, silhouette, 3),
    place(daisy(silhouette, glint), { x: 364, y: 252, scale: 1.4 }),
  ],
};
