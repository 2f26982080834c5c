import { disc, line, shape } from '../shapes/svg';
import type { Figure } from './figure';

const body = `M386 236C378 200 340 164 286 160C236 156 196 186 166 220Q156 228 144 228V258Q158 256 168 264
  C196 298 236 318 284 314C332 310 370 284 384 252L376 245Z`;
const tail = `M160 230C134 180 84 136 6 138C26 152 32 172 38 194C44 218 60 236 84 246C54 256 40 282 34 308C29 330 18 346 2 358
  C78 366 136 316 162 256Z`;
const fins = `M306 164C290 122 244 100 182 108C202 122 204 138 198 154Q192 176 180 208Z
  M282 308C278 340 256 364 222 372C232 352 232 330 240 306ZM212 296C202 320 182 334 158 336C170 316 172 294 176 268Z`;
const rays = `M140 230Q100 174 48 156M130 238Q92 214 62 196M132 250Q84 268 60 304M142 258Q108 322 44 346
  M272 156Q252 126 218 118M240 162Q232 144 218 136`;
const sideFin = 'M304 262C290 288 264 298 240 294C248 272 274 256 304 262Z';
const scales = `M320 198Q300 232 318 272M280 192Q264 205 278 220Q262 234 276 248M250 200Q235 213 248 227Q233 241 247 255
  M220 214Q207 226 218 238Q206 250 218 262`;

export const swimmingFish: Figure = {
  habitat: 'water',
  draw: ({ silhouette, detail, glint }) => [
    shape(tail, detail),
    shape(fins, detail),
    line(rays, silhouette, 2.2),
    shape(body, silhouette),
    shape(sideFin, detail),
    line(scales, detail, 3),
    disc(346, 222, 7, glint, 0.85),
    disc(347, 222, 4, silhouette),
  ],
};
