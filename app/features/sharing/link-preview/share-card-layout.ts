import type { Box } from '~/features/media/compose/collage-as-jpeg.server';

export const cardSize = { width: 1200, height: 630 };

export interface CardLayout {
  picture: Box;
  words: Box;
  /** The most of the text box's height that the name may take. */
  nameHeight: number;
}

interface Shape {
  width: number;
  height: number;
}

const panoramaRatio = 2;
const margin = 64;
const narrowestColumn = 400;

/** The picture keeps its aspect ratio. The text goes on the plain background below the landscape. */
export function layOutCard(shape: Shape): CardLayout {
  if (shape.width / shape.height >= panoramaRatio) {
    const size = fit(shape, 1040, 320);
    return {
      picture: centered(size, cardSize.width / 2, Math.max(208, 340 - size.height / 2)),
      words: { left: margin, top: 392, width: cardSize.width - 2 * margin, height: 216 },
      nameHeight: 104,
    };
  }
  const size = fit(shape, 560, 502);
  const column = Math.max(size.width, narrowestColumn);
  const left = margin + column + 52;
  return {
    picture: centered(size, margin + column / 2, cardSize.height / 2),
    words: { left, top: 330, width: cardSize.width - left - 40, height: 264 },
    nameHeight: 150,
  };
}

function fit({ width, height }: Shape, maxWidth: number, maxHeight: number): Shape {
  const scale = Math.min(maxWidth / width, maxHeight / height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

function centered({ width, height }: Shape, x: number, y: number): Box {
  return { left: Math.round(x - width / 2), top: Math.round(y - height / 2), width, height };
}
