// Each theme's colors, for what is drawn without the style sheet: pictures, PDFs and email.

export interface Palette {
  paper: string;
  card: string;
  ink: string;
  /** Secondary text. */
  soft: string;
  /** Hairlines. */
  line: string;
  /** Form control borders. */
  field: string;
  accent: string;
  onAccent: string;
  /** A faint wash of the accent. */
  tint: string;
  danger: string;
  /** The dark earth that the candles stand on. */
  ground: string;
  scheme: 'light' | 'dark';
}

export const palettes = {
  lavender: {
    paper: '#faf6ef',
    card: '#fffdf9',
    ink: '#2f2838',
    soft: '#625a6d',
    line: '#e7dfd3',
    field: '#8a8194',
    accent: '#5d4a8c',
    onAccent: '#ffffff',
    tint: '#f0eaf3',
    danger: '#a8323e',
    ground: '#241b3d',
    scheme: 'light',
  },
  blue: {
    paper: '#f4f7f9',
    card: '#fdfeff',
    ink: '#1f2f40',
    soft: '#506174',
    line: '#d9e2ea',
    field: '#768798',
    accent: '#2d5f8b',
    onAccent: '#ffffff',
    tint: '#e5eef6',
    danger: '#a8323e',
    ground: '#11223a',
    scheme: 'light',
  },
  floral: {
    paper: '#fdf6f3',
    card: '#fffdfb',
    ink: '#3a2830',
    soft: '#6e5760',
    line: '#efdcd9',
    field: '#98808a',
    accent: '#9c3f62',
    onAccent: '#ffffff',
    tint: '#fae9eb',
    danger: '#a82f2a',
    ground: '#2e1a2c',
    scheme: 'light',
  },
  sky: {
    paper: '#f7fafd',
    card: '#ffffff',
    ink: '#22324a',
    soft: '#53637a',
    line: '#dce6f0',
    field: '#7a8aa0',
    accent: '#28679e',
    onAccent: '#ffffff',
    tint: '#e7f1fa',
    danger: '#a8323e',
    ground: '#182648',
    scheme: 'light',
  },
  beige: {
    paper: '#f9f3e8',
    card: '#fffcf6',
    ink: '#382e24',
    soft: '#6a5c4b',
    line: '#e7dbc6',
    field: '#8f806b',
    accent: '#7d5630',
    onAccent: '#ffffff',
    tint: '#f2e8d6',
    danger: '#a3322f',
    ground: '#2b1f19',
    scheme: 'light',
  },
  night: {
    paper: '#161a33',
    card: '#202545',
    ink: '#f3eee2',
    soft: '#b9bad4',
    line: '#363c63',
    field: '#8387b0',
    accent: '#efce8c',
    onAccent: '#1d1f3a',
    tint: '#2a2f55',
    danger: '#ffa9a6',
    ground: '#0d1027',
    scheme: 'dark',
  },
  gray: {
    paper: '#f5f5f3',
    card: '#fdfdfc',
    ink: '#2a2d30',
    soft: '#5a5f64',
    line: '#dfe0de',
    field: '#81868b',
    accent: '#4a5a66',
    onAccent: '#ffffff',
    tint: '#e9ebeb',
    danger: '#a3323a',
    ground: '#1d242b',
    scheme: 'light',
  },
  sunset: {
    paper: '#fdf5ec',
    card: '#fffcf7',
    ink: '#3b2630',
    soft: '#6f5658',
    line: '#f0dcca',
    field: '#987e7b',
    accent: '#a04431',
    onAccent: '#ffffff',
    tint: '#fbe8d9',
    danger: '#a3263f',
    ground: '#2f1930',
    scheme: 'light',
  },
  forest: {
    paper: '#f5f6ed',
    card: '#fdfef8',
    ink: '#21332c',
    soft: '#516258',
    line: '#dde2d1',
    field: '#78887c',
    accent: '#30634e',
    onAccent: '#ffffff',
    tint: '#e7eedf',
    danger: '#a3322f',
    ground: '#10241f',
    scheme: 'light',
  },
  classic: {
    paper: '#faf7ee',
    card: '#fffef9',
    ink: '#2b2a24',
    soft: '#605d50',
    line: '#e5dfcc',
    field: '#878370',
    accent: '#575c28',
    onAccent: '#ffffff',
    tint: '#f0edda',
    danger: '#9f2f2f',
    ground: '#1d2114',
    scheme: 'light',
  },
} satisfies Record<string, Palette>;

export type PaletteName = keyof typeof palettes;
