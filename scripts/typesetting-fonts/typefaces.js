/**
 * @typedef {object} Typeface
 * @property {string} id The name that text.typ knows it by.
 * @property {string} from Its package.
 * @property {Record<string, string>} [faces] Each face's file in the package.
 * @property {boolean} [isSliced] It comes as slices of a variable font, which are merged into one face.
 * @property {RegExp} [without] Characters to remove from it.
 */

const [regular, italic] = ['400Regular', '400Regular_Italic'];
const scripts = [
  'hebrew',
  'devanagari',
  'thai',
  'armenian',
  'bengali',
  'georgian',
  'gujarati',
  'khmer',
  'malayalam',
  'sinhala',
  'tamil',
  'telugu',
];

/** @type {Typeface[]} */
export const typefaces = [
  {
    // Lora has a few Greek letters for mathematics, which would stand out in a Greek word.
    ...whole('serif', 'lora', 'Lora', [regular, italic, '500Medium', '500Medium_Italic']),
    without: /\p{Script=Greek}/u,
  },
  whole('sans', 'source-sans-3', 'SourceSans3', [regular, italic, '600SemiBold']),
  whole('extended', 'noto-serif', 'NotoSerif', [regular, italic, '500Medium']),
  whole('arabic', 'noto-naskh-arabic', 'NotoNaskhArabic'),
  ...scripts.map((script) => oneSubset(script, `noto-serif-${script}`, script)),
  ...['ethiopic', 'gurmukhi', 'kannada', 'lao'].map((script) =>
    oneSubset(script, `noto-sans-${script}`, script),
  ),
  whole('symbols', 'noto-sans-symbols', 'NotoSansSymbols'),
  whole('dingbats', 'noto-sans-symbols-2', 'NotoSansSymbols2'),
  oneSubset('math', 'noto-sans-math', 'latin'),
  ...['sc', 'tc', 'jp', 'kr'].map((id) => ({
    id,
    from: `@fontsource-variable/noto-serif-${id}`,
    isSliced: true,
  })),
  // Noto Color Emoji is newer, but Typst puts its flags on gray boxes in a PDF.
  { id: 'emoji', from: 'twemoji-colr-font', faces: { [regular]: 'twemoji.woff2' } },
];

/** @type {(id: string, name: string, file: string, faces?: string[]) => Typeface} */
function whole(id, name, file, faces = [regular]) {
  return {
    id,
    from: `@expo-google-fonts/${name}`,
    faces: Object.fromEntries(faces.map((face) => [face, `${face}/${file}_${face}.ttf`])),
  };
}

/** @type {(id: string, name: string, subset: string) => Typeface} */
function oneSubset(id, name, subset) {
  return {
    id,
    from: `@fontsource/${name}`,
    faces: { [regular]: `files/${name}-${subset}-400-normal.woff2` },
  };
}
