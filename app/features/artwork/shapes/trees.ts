import { scatter } from './scatter';
import { line, repeat, shape } from './svg';

export function pine(color: string): string {
  return shape(
    `M0-120Q4-104 13-93L7-94Q12-80 21-71L12-72Q18-56 29-47L17-48Q24-32 36-23L22-24Q30-14 41-8Q20-5 3-9V14H-3V-9
    Q-20-5-40-10Q-28-16-21-26L-35-25Q-23-34-16-50L-28-49Q-17-58-11-74L-20-73Q-11-82-6-95L-12-94Q-4-104 0-120Z`,
    color,
  );
}

export function cypress(color: string): string {
  return shape('M0-100C8-82 14-52 13-28Q12-6 2-2V8H-2V-2Q-12-6-13-28C-13-52-7-82 0-100Z', color);
}

export function roundTree(color: string): string {
  return shape(
    `M-3 10L-1.5-10Q-8-7-13-11A9 9 0 0 1-24-24A9 9 0 0 1-19-39A10 10 0 0 1-8-51A10 10 0 0 1 10-50A9 9 0 0 1 20-38
    A9 9 0 0 1 24-23A9 9 0 0 1 12-11Q7-8 1.5-10L3 10Z`,
    color,
  );
}

interface Foliage {
  trunk: string;
  shade: string;
  leaf: string;
  lit: string;
}

/** A spreading tree about 340 wide and 290 tall. */
export function broadTree({ trunk, shade, leaf, lit }: Foliage): string {
  const wood = `M-36 6C-16-8-14-40-16-70C-30-96-66-104-108-132L-104-138C-70-118-42-114-16-96C-18-126-34-150-46-182L-38-184
    C-26-158-10-140 0-116C8-142 22-164 38-186L44-182C28-154 18-128 16-96C44-112 76-116 110-142L114-136C82-106 38-100 19-68C16-40 18-8 40 6Z`;
  const boughs = (spots: [number, number, number][], color: string): string =>
    repeat(
      bough(color),
      spots.map(([x, y, scale], index) => ({ x, y, scale, mirrored: index % 2 === 1 })),
    );
  return [
    boughs(
      [
        [-116, -140, 1],
        [118, -144, 1],
        [-50, -172, 1.2],
        [56, -176, 1.2],
      ],
      shade,
    ),
    shape(wood, trunk),
    boughs(
      [
        [-100, -168, 1.1],
        [102, -172, 1.1],
        [0, -208, 1.45],
        [-142, -148, 0.62],
        [146, -154, 0.6],
      ],
      leaf,
    ),
    boughs(
      [
        [-56, -228, 0.9],
        [22, -254, 0.9],
        [82, -216, 0.75],
        [-122, -196, 0.55],
      ],
      lit,
    ),
    repeat(shape('M0 0Q3-6 9-5Q7 1 0 0Z', lit), scatter(18, { x: [-150, 150], y: [-196, -140], lean: 70 })),
  ].join('');
}

function bough(color: string): string {
  return shape(
    `M-50 14A13 13 0 0 1-50-11A16 16 0 0 1-29-27A18 18 0 0 1 1-33A17 17 0 0 1 30-26A15 15 0 0 1 49-9A13 13 0 0 1 48 15
    A15 15 0 0 1 24 23A17 17 0 0 1-3 25A16 16 0 0 1-28 22A14 14 0 0 1-50 14Z`,
    color,
  );
}

/** A trunk 620 tall that leaves the top of the picture, with a few hanging twigs. */
export function birch(bark: string, marks: string, leaves: string): string {
  const strands = [
    [36, -240, 3],
    [54, -253, 5],
    [74, -257, 4],
    [92, -244, 5],
    [-30, -300, 3],
    [-48, -316, 5],
    [-68, -320, 4],
    [-84, -304, 4],
  ] as const;
  const foliage = strands.map(
    ([x, y, count]) => `M${x} ${y}${'q-9 3-8 12q8-3 8-12m0 6q9 3 8 12q-8-3-8-12m0 7'.repeat(count - 1)}`,
  );
  return [
    line('M4-190Q30-250 70-258Q88-256 92-244M-2-260Q-26-312-62-322Q-80-318-84-304', marks, 1.4),
    shape('M-13 10C-6-120-12-260-4-400L0-620H8L9-400C5-260 11-120 13 10Z', bark),
    shape(
      `M-11-30l14 2-14 4ZM11-62l-13 3 13 3ZM-9-98l10 2-10 3ZM-9-108l15 1-15 3ZM9-146l-11 3 11 4ZM8-192l-13 4 13 5Z
      M-9-224l10 2-10 3ZM-8-264l12 3-12 4ZM8-306l-10 2 10 3ZM-6-350l10 2-10 3ZM9-396l-9 2 9 3Z`,
      marks,
    ),
    shape(foliage.join(''), leaves),
  ].join('');
}
