import { repeat, shape } from '../shapes/svg';
import type { Figure } from './figure';

const pad = `M200 200C226 200 240 218 252 238C262 254 286 266 286 294C286 320 266 332 246 330C228 328 216 321 200 321
  C184 321 172 328 154 330C134 332 114 320 114 294C114 266 138 254 148 238C160 218 174 200 200 200Z`;
const toe = 'M0-44C18-44 30-16 30 8C30 30 16 42 0 42C-16 42-30 30-30 8C-30-16-18-44 0-44Z';
const heart = 'M200 292C170 272 174 250 188 250Q196 250 200 259Q204 250 212 250C226 250 230 272 200 292Z';

export const pawPrint: Figure = {
  habitat: 'air',
  draw: ({ silhouette, glint }) => [
    shape(pad, silhouette),
    repeat(shape(toe, silhouette), [
      { x: 98, y: 204, turn: -26, scale: 0.9 },
      { x: 161, y: 138, turn: -9 },
      { x: 239, y: 138, turn: 9 },
      { x: 302, y: 204, turn: 26, scale: 0.9 },
    ]),
    shape(heart, glint, 0.9),
  ],
};
