import { sparkle } from '../../shapes/air';
import { band } from '../../shapes/land';
import { glow } from '../../shapes/light';
import { scatter } from '../../shapes/scatter';
import { disc, line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { box, oval } from '../cutouts';
import { bellaHead, coat } from './bella';

export function bellaKitten(): string {
  return svgDocument(900, 900, [
    band(900, 0, 620, ['#3b4085', '#8f89c1']),
    repeat(sparkle('#d5cdea'), scatter(20, { x: [20, 880], y: [30, 480], scale: [0.5, 1.2] })),
    glow(430, 440, 430, '#fbe3bd', 0.95),
    band(900, 610, 900, ['#5a5896', '#2f3268']),
    box(0, 590, 900, 24, '#c4bbd9'),
    oval(450, 740, 420, 104, '#a493bf'),
    oval(450, 738, 380, 86, '#d8c3cd'),
    oval(450, 736, 330, 68, '#b6a3c6'),
    oval(370, 732, 170, 16, '#545090', 0.45),
    oval(668, 736, 70, 11, '#545090', 0.45),
    place(batting(), { x: 366, y: 730, scale: 1.36 }),
    line('M650 728C600 790 500 750 430 774S330 820 300 790S380 760 340 800S200 812 150 770', '#4673c0', 5),
    place(wool(), { x: 664, y: 664, turn: 16 }),
  ]);
}

function batting(): string {
  return [
    line('M-92-50C-160-56-176-110-154-156C-146-174-148-190-160-200', coat.fur, 22),
    line('M-155-195l-5-5', coat.white, 22),
    shape('M-10-190C-30-150-96-140-112-76C-122-30-100 0-60 0H0C20-30 70-70 84-120L90-170Z', coat.fur),
    line('M66-140Q116-114 166-126', coat.fur, 35),
    line('M162-125Q174-128 184-122', coat.white, 36),
    line('M188-108l-4-9m14 2l-6-8', '#b3aecb', 2),
    shape('M14-170C10-130 30-104 48-84C72-104 84-136 82-170Z', coat.white),
    line('M6-104Q20-60 34-20', coat.fur, 38),
    line('M-66-96C-26-96-10-60-24-30', coat.sheen, 3),
    shape('M16 2Q10-14 14-28Q32-38 50-30Q70-20 64 2Z', coat.white),
    shape('M-56 2Q-58-22-30-22Q-2-22-2 2Z', coat.white),
    place(oval(0, 30, 40, 27, coat.fur) + bellaHead('wide'), { x: 52, y: -218, turn: 14, scale: 1.3 }),
  ].join('');
}

function wool(): string {
  return [
    disc(0, 0, 72, '#4673c0'),
    line(
      'M-64-26Q-10-44 40-56M-69-8Q0-26 56-42M-68 12Q10-6 66-24M-56 18Q-50 40-38 57M-36 14Q-28 44-14 67M-16 10Q-6 42 10 67M12 28Q44 18 69 0M20 46Q48 36 66 22M-44-52Q-20-62 6-68',
      '#9dbbee',
      4,
    ),
  ].join('');
}
