import { replacePastedCharacters } from '~/lib/text/pasted-characters';
import type { FontIndex } from './font-index.server';

/**
 * The invisible characters that change how their neighbors are drawn: a place to break, the joiners of Persian, Hindi
 * and emoji, direction marks, the sign for a color emoji, and the letters of a flag such as Scotland's.
 */
const shapingControl = /[\u200B-\u200F]|\uFE0F|[\u{E0020}-\u{E007F}]/u;
const invisible = /[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\uFFFC]/gu;
/** A character and what attaches to it. Typst takes all of a cluster from one font. */
const cluster = /.(?:[\p{M}\p{Emoji_Modifier}\u{E0020}-\u{E007F}]|\u200D\p{Extended_Pictographic}?)*/gu;

interface Reduced {
  drawn: string;
  leftOut: string[];
}

/** Reduces text to what the fonts can draw. Searching them is slow, so use one for all of a document. */
export class DrawableText {
  private readonly known = new Map<string, Reduced>();

  constructor(private readonly fonts: FontIndex['fonts']) {}

  of(text: string): string {
    return normalize(text).replace(cluster, (found) => this.reduced(found).drawn);
  }

  /** The same, but a name that a translated sentence has isolated stays so. A mark without its partner is dropped. */
  keepingIsolates(text: string): string {
    return text
      .split(/\u2068([^\u2068\u2069\n]*)\u2069/)
      .map((piece, index) => (index % 2 ? `\u2068${this.of(piece)}\u2069` : this.of(piece)))
      .join('');
  }

  /** Each character that `of` leaves out, once. */
  leftOutOf(text: string): string[] {
    const clusters = [...new Set(normalize(text).match(cluster))];
    return [...new Set(clusters.flatMap((found) => this.reduced(found).leftOut))];
  }

  private reduced(found: string): Reduced {
    const reduced = this.known.get(found) ?? reduce(found, this.fonts);
    this.known.set(found, reduced);
    return reduced;
  }
}

/** A letter stays when one of its marks cannot be drawn on it. A mark goes with its letter. */
function reduce(found: string, fonts: FontIndex['fonts']): Reduced {
  const leftOut: string[] = [];
  let drawn = '';
  for (const character of found) {
    const having = shapingControl.test(character)
      ? fonts
      : fonts.filter(({ characters }) => characters.includes(character));
    if (having.length > 0) {
      fonts = having;
      drawn += character;
    } else if (drawn) {
      leftOut.push(character);
    } else {
      return { drawn, leftOut: [found] };
    }
  }
  return { drawn, leftOut };
}

function normalize(text: string): string {
  return replacePastedCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n\u00A0\u3000\uFEFF]/g, ' ')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(invisible, (found) => (found === '\n' || shapingControl.test(found) ? found : ''))
    .normalize('NFC');
}
