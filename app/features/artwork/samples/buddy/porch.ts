import { fern } from '../../shapes/flowers';
import { band, hill } from '../../shapes/land';
import { sun, verticalGradient } from '../../shapes/light';
import { at, scatter } from '../../shapes/scatter';
import { line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { pine } from '../../shapes/trees';
import { box, oval } from '../cutouts';
import { air, buddyHead, coat, daylight } from './buddy';

export function buddyPorch(): string {
  return svgDocument(1200, 800, [
    band(1200, 0, 520, air),
    sun(880, 210, 66, daylight),
    repeat(pine('#9dbfa6'), scatter(11, { x: [300, 1200], y: [468, 484], scale: [1.3, 2.2] })),
    hill(1200, 560, [440, 430, 446, 424, 440], ['#85ac80', '#5f8f6e']),
    ...porch(),
    verticalGradient('M520 540H1100L940 800H150Z', ['#fff3b870', '#fff3b820']),
    oval(620, 668, 340, 62, '#35634f'),
    oval(620, 666, 306, 50, '#6c9a74'),
    oval(620, 664, 272, 40, '#41715d'),
    place(dozing(), { x: 590, y: 672, scale: 1.3 }),
    repeat(
      fern('#1b382f'),
      at([1070, 590, 1.7], [1060, 590, -1.5, -10], [1076, 590, 1.2, 34], [1056, 590, -1.1, -40]),
    ),
    shape('M1014 596h104l-14 84h-76Z', '#b56a48'),
    box(1006, 580, 120, 24, '#c98158', 5),
    line('M180 748L290 730L400 742M290 730l40-22', '#5d4130', 11),
  ]);
}

function porch(): string[] {
  return [
    repeat(
      box(0, 0, 16, 180, '#35634f'),
      Array.from({ length: 14 }, (_, post) => ({ x: 320 + post * 64, y: 350 })),
    ),
    line('M280 346H1200M280 516H1200', '#41715d', 20),
    box(1130, 0, 40, 540, '#35634f'),
    box(0, 0, 280, 540, '#41715d'),
    line([1, 2, 3, 4, 5, 6, 7, 8].map((board) => `M0 ${board * 60}H280`).join(''), '#2b5444', 3),
    box(40, 110, 160, 230, '#f5f0d8', 4),
    box(54, 124, 132, 202, '#eed48e'),
    line('M120 124V326M54 224H186', '#f5f0d8', 8),
    box(262, 0, 30, 540, '#35634f'),
    box(0, 0, 1200, 40, '#2b5444'),
    band(1200, 536, 800, ['#b0916a', '#846648']),
    line('M0 570H1200M0 614H1200M0 668H1200M0 734H1200', '#5d4130', 3, 0.35),
  ];
}

function dozing(): string {
  return [
    shape('M-136-30C-170-16-200-24-222-50l2 18-8-2q8 16 20 22l-8 4Q-170 8-126-4Z', coat.tan),
    line('M110-24H204', coat.shade, 28),
    shape(
      'M-120 0C-160-20-156-76-116-102l-4-8 16 1C-60-130-10-112 30-114Q70-120 100-100L110 0H30l-10 5-6-5-14 5-6-5Z',
      coat.fur,
    ),
    shape(
      'M-90-115C-54-126-10-112 24-114Q34-92 24-74l-7-7-5 17-9-11-9 15-7-13-12 11-4-14-14 7 0-13-14 2Q-80-94-90-115Z',
      coat.tan,
    ),
    line(
      'M-112-70C-76-80-50-56-56-26H-30Q-12-22-16-2M36-50Q30-30 44-22M-122-44l-3 12m14-8-2 11',
      coat.shade,
      3,
    ),
    line('M56-8H170', coat.fur, 28),
    line('M174 3v-8m-11 9v-8', coat.shade, 2.5),
    line('M66-110Q44-76 70-40', coat.collar, 12),
    place(buddyHead('closed'), { x: 112, y: -78, turn: 8, scale: 1.06 }),
  ].join('');
}
