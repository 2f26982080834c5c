import { sparkle, wisp } from '../shapes/air';
import { grass } from '../shapes/flowers';
import { band, hill } from '../shapes/land';
import { firefly, glow } from '../shapes/light';
import { at, scatter } from '../shapes/scatter';
import { disc, group, line, place, repeat, shape } from '../shapes/svg';
import { roundTree } from '../shapes/trees';
import type { Landscape } from './landscape';

const dark = ['#141939', '#2d336b', '#7773ad'];
const moonlight = '#fbf1d5';

export const night: Landscape = {
  inks: { silhouette: '#11142d', detail: '#292e58', glint: '#f3d99c' },
  water: ['#a3a3d0', '#7276b4', '#30366c'],
  banner: () => [
    band(1600, 0, 330, dark),
    glow(420, 120, 320, '#8a7fc4', 0.25),
    stars(1600, 215, 84),
    moon(1076, 116, 54),
    line('M470 132L506 92L552 100L586 62L640 48', moonlight, 0.8, 0.3),
    repeat(
      sparkle(moonlight),
      at(
        [470, 132, 0.6],
        [506, 92, 0.8],
        [552, 100, 0.55],
        [586, 62, 0.7],
        [640, 48, 0.55],
        [210, 70, 0.9],
        [1350, 60, 0.8],
        [1490, 150, 0.6],
        [880, 40, 0.6],
      ),
    ),
    repeat(wisp('#8b8bbf', 0.45), at([1160, 164, 0.9], [260, 176, -1.1])),
    hill(1600, 360, [244, 222, 256, 244, 272, 262, 238, 256, 226], ['#3c417b', '#4f5490']),
    hill(1600, 400, [280, 300, 284, 290, 312, 304, 296, 276, 292], ['#323769', '#3e4379']),
    repeat(roundTree('#282d59'), at([480, 292, 0.9], [300, 298, 0.7], [1290, 290, 1], [1340, 284, 0.7])),
    cottage(),
    hill(1600, 420, [336, 326, 346, 336, 350, 346, 334, 344, 324], ['#242950', '#20244a']),
    repeat(grass('#161a33'), scatter(18, { x: [0, 1600], y: [380, 396], scale: [0.7, 1.2] })),
    repeat(firefly('#f9dd96'), scatter(16, { x: [60, 1540], y: [296, 364], scale: [0.6, 1.2] })),
  ],
  backdrop: () => [
    band(800, 0, 580, dark),
    stars(800, 470, 48),
    moon(400, 398, 204),
    repeat(sparkle(moonlight), at([170, 200, 1.1], [610, 160, 0.8], [690, 330, 0.7], [330, 124, 0.6])),
    hill(800, 640, [498, 488, 540, 548, 504, 492], ['#51569a', '#6a6ca8']),
    hill(800, 720, [556, 570, 582, 568, 548], ['#3e4380', '#323769']),
    repeat(firefly('#f9dd96'), at([120, 520, 1.2], [180, 566, 0.9], [640, 548, 1.2], [700, 500, 0.9])),
  ],
  dusk: () => [
    band(2000, 0, 260, ['#161a33', '#1d2249', '#30366e', '#6663a0']),
    stars(2000, 200, 96),
    place(moon(0, 0, 54), { x: 1106, y: 128, scale: 0.66 }),
    line('M800 150L828 116L866 122L894 90L938 78', moonlight, 0.8, 0.3),
    repeat(
      sparkle(moonlight),
      at(
        [800, 150, 0.5],
        [828, 116, 0.7],
        [866, 122, 0.5],
        [894, 90, 0.65],
        [938, 78, 0.5],
        [500, 96, 0.8],
        [1440, 84, 0.7],
        [1720, 140, 0.6],
        [220, 130, 0.6],
      ),
    ),
    repeat(wisp('#8b8bbf', 0.4), at([1180, 162, 0.7], [560, 168, -1])),
    hill(2000, 310, [210, 190, 220, 200, 214, 230, 208, 220, 194, 216, 200], ['#3c417b', '#4f5490']),
    hill(2000, 350, [244, 256, 238, 250, 240, 254, 258, 244, 254, 238, 248], ['#2c3162', '#383d73']),
    repeat(
      roundTree('#1e2349'),
      at(
        [832, 240, 0.85],
        [1196, 256, 0.6],
        [480, 240, 0.9],
        [522, 244, 0.6],
        [1470, 246, 0.95],
        [1516, 248, 0.65],
        [1820, 238, 0.8],
      ),
    ),
    place(cottage(), { x: 396, y: -20, scale: 0.9 }),
    hill(2000, 420, [304, 290, 308, 294, 306, 298, 290, 306, 292, 306, 296], ['#20244d', '#292e5c']),
    hill(2000, 470, [346, 362, 346, 360, 348, 358, 364, 346, 360, 344, 356], ['#161a3a', '#1c2044']),
    repeat(grass('#0d1027'), scatter(22, { x: [0, 2000], y: [420, 428], scale: [0.6, 1.1] })),
  ],
  closing: () => [
    band(2000, 0, 160, ['#161a33', '#1f244c', '#474a86']),
    stars(2000, 110, 52),
    place(moon(0, 0, 54), { x: 1110, y: 86, scale: 0.4 }),
    hill(2000, 200, [124, 108, 130, 114, 126, 138, 122, 130, 110, 128, 116], ['#363b73', '#454a85']),
    hill(2000, 220, [152, 162, 148, 158, 150, 160, 164, 152, 162, 148, 156], ['#292e5c', '#303569']),
    repeat(
      roundTree('#20254b'),
      at([842, 152, 0.7], [1220, 162, 0.5], [460, 150, 0.7], [1500, 156, 0.75], [1538, 158, 0.5]),
    ),
    place(cottage(), { x: 486, y: -66, scale: 0.75 }),
    repeat(grass('#161a33'), scatter(22, { x: [0, 2000], y: [196, 204], scale: [0.5, 0.9] })),
    repeat(firefly('#f9dd96'), scatter(16, { x: [60, 1940], y: [156, 184], scale: [0.5, 0.9] })),
  ],
  plant: () =>
    grass('#11142d') + line('M0 0Q-2-40 8-70', '#11142d', 1.8) + place(firefly('#fbe7ae'), { x: 9, y: -74 }),
};

/** Stands on (538, 298). */
function cottage(): string {
  return [
    glow(540, 286, 44, '#f6c877', 0.5),
    shape('M514 298V276L538 256L550 266V256h7v16l5 4v22Z', '#20254b'),
    shape('M532 276h12v12h-12Z', '#f9d58c'),
  ].join('');
}

function stars(width: number, height: number, count: number): string {
  return repeat(
    disc(0, 0, 1.3, moonlight, 0.8),
    scatter(count, { x: [0, width], y: [8, height], scale: [0.5, 1.4] }),
  );
}

function moon(x: number, y: number, radius: number): string {
  const seas = [
    disc(-38, -40, 19, '#efe1bd'),
    disc(46, -18, 12, '#efe1bd'),
    disc(20, 48, 22, '#efe1bd'),
    disc(-58, 20, 9, '#efe1bd'),
    disc(14, -68, 7, '#efe1bd'),
  ];
  return [
    glow(x, y, radius * 1.5 + 130, '#c9c4e6', 0.6),
    disc(x, y, radius * 1.06 + 10, moonlight, 0.12),
    disc(x, y, radius, moonlight),
    place(group(seas, 0.55), { x, y, scale: radius / 100 }),
  ].join('');
}
