import type { Theme } from '~/features/memorials/themes';
import { palettes } from '~/lib/palettes';

/** Hex colors. In a template, `paper-colors` turns them into Typst's. */
export interface PaperColors {
  ink: string;
  soft: string;
  accent: string;
  /** Hairlines. */
  line: string;
  /** A faint wash. */
  tint: string;
}

/** Paper is always white, so a dark theme's background colors are used for the text. */
export function paperColors(theme: Theme): PaperColors {
  const { scheme, ink, soft, accent, paper, line, tint } = palettes[theme];
  if (scheme === 'dark') return { ink: paper, soft: line, accent: tint, line: soft, tint: ink };
  return { ink, soft, accent, line, tint };
}
