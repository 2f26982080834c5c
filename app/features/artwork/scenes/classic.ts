import { cloud, distantBird } from '../shapes/air';
import { grass, wildflower } from '../shapes/flowers';
import { band, hill } from '../shapes/land';
import { sun } from '../shapes/light';
import { at, scatter } from '../shapes/scatter';
import { disc, line, place, repeat, shape } from '../shapes/svg';
import { broadTree, roundTree } from '../shapes/trees';
import type { Landscape } from './landscape';

const afternoon = ['#a9c3bd', '#e4dfbb', '#fbe0a6'];
const light = '#fffae2';
const oak = { trunk: '#54452f', shade: '#586a3c', leaf: '#778848', lit: '#9da85e' };

export const classic: Landscape = {
  inks: { silhouette: '#2f311e', detail: '#4c4f31', glint: '#f4dd9f' },
  water: ['#ebeacb', '#aebf9c', '#607a5c'],
  banner: () => [
    band(1600, 0, 300, afternoon),
    sun(1076, 176, 38, light),
    repeat(cloud('#fffbee', 0.7), at([130, 120, 0.7], [880, 74, -0.6], [1340, 116, 0.9])),
    hill(1600, 320, [222, 206, 232, 240, 244, 240, 226, 204, 220], ['#c2c8a2', '#e6e0b4']),
    repeat(
      roundTree('#a3af80'),
      at([110, 260, 0.7], [152, 260, 0.5], [1290, 256, 0.7], [1336, 254, 0.95], [1384, 254, 0.55]),
    ),
    hill(1600, 420, [262, 254, 270, 276, 274, 270, 260, 252, 266], ['#cfcd8e', '#9fad69']),
    shape('M1060 272Q1100 290 1052 330L1020 390H1130L1104 330Q1124 290 1070 272Z', '#f3e6bd'),
    hill(1600, 420, [338, 332, 338, 346, 350, 350, 344, 334, 338], ['#8b9b5a00', '#7f9152']),
    fence(0, 1022),
    fence(1134, 1600),
    place(gate(), { x: 1078, y: 350 }),
    place(broadTree(oak), { x: 470, y: 368, scale: 1.2 }),
    line('M552 240V326M580 232V326', '#54452f', 1.6),
    line('M546 327h40', '#54452f', 5),
    repeat(
      roseBush(),
      at([1176, 366, 1], [1240, 372, -0.7], [1480, 380, 1.1], [130, 382, -1], [980, 366, 0.8]),
    ),
    repeat(grass('#66773f'), scatter(18, { x: [0, 1000], y: [378, 396], scale: [0.5, 0.9] })),
    repeat(distantBird('#7f8560'), at([1080, 84, 0.7], [1118, 68, 0.5])),
  ],
  backdrop: () => [
    band(800, 0, 560, afternoon),
    sun(400, 400, 170, light),
    repeat(cloud('#fffbee', 0.7), at([650, 220, -0.7], [260, 150, 0.5])),
    hill(800, 620, [496, 490, 524, 522, 492, 486], ['#c2c8a2', '#e6e0b4']),
    hill(800, 720, [540, 548, 556, 548, 536], ['#cfcd8e', '#8b9b5a']),
    place(broadTree(oak), { x: 40, y: 590, scale: 0.92 }),
    place(fence(56, 260) + place(gate(), { x: 0, y: 350 }), { x: 664, y: 348, scale: 0.66 }),
  ],
  dusk: () => [
    band(2000, 0, 250, ['#efeedb', '#c9d3c2', '#9db1a8', '#c4b78e', '#f6c880']),
    sun(1120, 200, 26, '#fff0c4'),
    repeat(
      cloud('#f8ecc8', 0.4),
      at([1200, 130, -0.55], [520, 128, 0.75], [1600, 120, 0.8], [160, 110, -0.6]),
    ),
    hill(2000, 290, [204, 190, 212, 198, 210, 218, 212, 196, 210, 192, 204], ['#87906c', '#b0a674']),
    repeat(
      roundTree('#636f4c'),
      at(
        [600, 234, 0.7],
        [640, 234, 0.5],
        [1400, 236, 0.66],
        [1444, 234, 0.9],
        [1490, 234, 0.55],
        [250, 236, 0.75],
        [1800, 234, 0.7],
      ),
    ),
    hill(2000, 340, [232, 240, 230, 236, 234, 240, 238, 234, 240, 230, 236], ['#5c6640', '#4c5635']),
    place(
      fence(0, 2050, '#9c9b7c', '#b9b592') +
        fence(2162, 3780, '#9c9b7c', '#b9b592') +
        place(gate('#d6cfaa', '#33301d'), { x: 2106, y: 350 }),
      { x: 0, y: 78, scale: 0.53 },
    ),
    hill(2000, 360, [260, 262, 260, 262, 260, 262, 263, 261, 262, 260, 262], ['#434d2e', '#4a5433']),
    place(
      broadTree({ trunk: '#292616', shade: '#303d25', leaf: '#43532f', lit: '#64713c' }) + swing('#292616'),
      { x: 880, y: 266, scale: 0.68 },
    ),
    repeat(
      roseBush('#354226', '#c98f80'),
      at([1186, 264, 0.6], [1050, 264, -0.45], [1540, 264, 0.65], [460, 264, -0.65], [700, 264, 0.5]),
    ),
    hill(2000, 420, [304, 294, 308, 296, 306, 310, 298, 306, 294, 306, 298], ['#343d24', '#3d462a']),
    hill(2000, 470, [346, 362, 348, 360, 350, 356, 364, 348, 360, 346, 356], ['#272d1b', '#2e3520']),
    repeat(grass('#1d2114'), scatter(22, { x: [0, 2000], y: [420, 428], scale: [0.6, 1.1] })),
  ],
  closing: () => [
    band(2000, 0, 150, ['#faf7ee', '#f1eed8', '#fbe8bd']),
    sun(1120, 106, 20, light),
    hill(2000, 170, [120, 108, 126, 114, 124, 130, 124, 112, 124, 110, 120], ['#d3d6b6', '#ebe6c2']),
    repeat(
      roundTree('#b5bf94'),
      at(
        [560, 144, 0.55],
        [592, 144, 0.4],
        [1420, 144, 0.5],
        [1454, 142, 0.7],
        [200, 144, 0.6],
        [1800, 144, 0.55],
      ),
    ),
    hill(2000, 220, [142, 148, 140, 146, 142, 148, 146, 142, 148, 140, 146], ['#cfcf98', '#a3b174']),
    place(fence(0, 2170) + fence(2282, 4000) + place(gate(), { x: 2226, y: 350 }), {
      x: 0,
      y: 6,
      scale: 0.5,
    }),
    place(broadTree(oak) + swing('#54452f'), { x: 880, y: 190, scale: 0.54 }),
    repeat(roseBush(), at([1180, 188, 0.55], [1046, 188, -0.42], [1540, 192, 0.6], [460, 192, -0.6])),
  ],
  plant: () => wildflower('#2f311e', '#fbf3d8', '#dda844') + grass('#2f311e'),
};

function fence(from: number, to: number, rails = '#e9e3c8', paint = '#fbf7e6'): string {
  const pickets = 'l5-7 5 7v44h-10v-44m20 0'.repeat(Math.ceil((to - from) / 20));
  return (
    shape(`M${from} 316H${to}v5H${from}ZM${from} 336H${to}v5H${from}Z`, rails) +
    shape(`M${from} 306${pickets}`, paint)
  );
}

function gate(posts = '#fffdf2', bars = '#7a6543'): string {
  return (
    line('M-50 0V-70M50 0V-70', posts, 10) +
    disc(-50, -80, 7, posts) +
    disc(50, -80, 7, posts) +
    line('M-42-52Q0-82 42-52M-42-10H42M-42-10L42-50M-32-4V-58M-16-4V-65M0-4V-67M16-4V-65M32-4V-58', bars, 4)
  );
}

/** Hangs from a `broadTree` that is rooted at the origin. */
function swing(color: string): string {
  return line('M68-112V-35M92-124V-35', color, 1.8) + line('M63-34h34', color, 5);
}

function roseBush(leaves = '#64773f', blooms = '#efb9a8'): string {
  const roses = 'M-26-22h.1M-10-40h.1M8-24h.1M20-40h.1M32-16h.1M-8-10h.1';
  return (
    shape('M-44 10A22 22 0 0 1-34-32A24 24 0 0 1 4-50A22 22 0 0 1 36-32A22 22 0 0 1 44 10Z', leaves) +
    line(roses, blooms, 8)
  );
}
