import { line, shape } from '../shapes/svg';
import type { Figure } from './figure';

const body = `M236 176C244 158 262 150 282 153C308 157 330 178 342 200C348 212 342 226 330 234C322 240 312 243 303 245
  C311 268 309 296 296 318C290 338 288 362 291 383C305 384 313 393 309 404H268C262 392 258 376 254 362
  C248 370 240 376 231 381C245 384 252 394 248 404H130C94 404 76 374 77 336C78 276 124 232 186 228
  C204 227 218 222 226 210C229 198 231 186 236 176Z`;
const nearEar = 'M246 184C214 160 182 112 180 62C180 48 188 44 198 52C236 80 264 122 272 164Z';
const innerEar = 'M248 160C224 138 200 104 195 70C222 94 242 126 248 160Z';
const farEar = 'M262 164C244 128 236 80 248 40C252 28 261 28 267 39C286 76 291 122 284 164Z';
const tail = `M88 342C82 330 66 328 59 338C46 337 39 349 43 359C35 368 40 382 50 384C54 396 70 398 77 391
  C88 395 100 386 98 374Z`;
const haunch = 'M150 296C194 286 226 322 214 358Q210 372 198 381H226';
const whiskers = 'M332 216Q356 208 376 212M332 220Q356 222 372 232M330 224Q348 232 358 246';

export const sittingRabbit: Figure = {
  habitat: 'ground',
  draw: ({ silhouette, detail, glint }) => [
    shape(farEar, detail),
    shape(tail, detail),
    shape(body, silhouette),
    shape(nearEar, silhouette),
    shape(innerEar, detail),
    line(haunch, detail, 3),
    line(whiskers, silhouette, 1.5),
    line('M286 190Q294 200 306 196', glint, 2.6, 0.8),
  ],
};
