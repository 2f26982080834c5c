import type { Phase } from '~/features/memorials/memorial';
import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';
import type { Theme } from '~/features/memorials/themes';
import type { GuideSlug } from './related-reading';

/** Plain text, in which `**bold**`, `*italic*` and `[a link](/path)` are understood. */
export type Prose = string;

export interface Quote {
  text: string;
  /** Defaults to Pawlight. */
  author?: string;
  /** A real work that inspired the line, such as "Thomas Hardy, Last Words to a Dumb Friend". */
  after?: string;
}

/** Invented, and always shown with an "Example" label. */
export interface ExampleStory {
  petName: string;
  petType: string;
  story: string;
  theme: Theme;
}

export interface Poem {
  title: string;
  author: string;
  note: string;
  stanzas: string[][];
}

export type Block<Text = Prose> =
  | Text
  | { list: Text[] }
  /** Shown with boxes to tick. */
  | { checklist: Text[] }
  /** Numbered, and also published as HowTo structured data. At most one per guide. */
  | { steps: { title: string; text: Text }[] }
  | { cards: { title: string; text: Text; points?: Text[] }[] }
  | { table: { columns: string[]; rows: Text[][] } }
  /** Each has Copy and "Use in my memorial". */
  | { quotes: Quote[]; featured?: boolean }
  /** Words to borrow for a card, a message or a conversation. Each has Copy. */
  | { wording: { when: string; text: string }[] }
  | { examples: ExampleStory[] }
  /** Also published as FAQPage structured data. At most one per guide. */
  | { faq: { question: string; answer: Text }[] }
  | { poem: Poem }
  /** A short aside that must not be missed. */
  | { note: Text; title: string }
  | { show: 'themes' | 'samples' };

export interface Section<Text = Prose> {
  heading: string;
  blocks: Block<Text>[];
}

export type Topic = 'grief' | 'words' | 'ideas' | 'keepsakes' | 'pawlight';

export interface Guide<Text = Prose> {
  /** Its URL path, without the leading slash. */
  slug: GuideSlug;
  /** All of its text is marked for translation. Otherwise only `label` and `description` are. */
  translated?: true;
  /** Other slugs, which redirect here permanently. */
  aliases?: string[];
  /** The page's heading. */
  title: string;
  /** For the breadcrumb and related links. */
  label: string;
  /** For search results, in about 50 characters. */
  searchTitle: string;
  /** For search results and its card, in about 150 characters. */
  description: string;
  keywords: string[];
  topic: Topic;
  /** `living` if the reader's pet is still here, so that the navigation bar does not offer a memorial. */
  phase?: Phase;
  theme: Theme;
  animal: AnimalKind;
  lead: Text;
  /** Overrides for when an operator has replaced its quotes or poem, since the usual text calls them ours. */
  whenReplaced?: Partial<Pick<Guide, 'searchTitle' | 'description' | 'lead'>>;
  /** Sentences that are untrue while sign-up is closed, each with what to say instead. */
  whenSignUpClosed?: Record<string, string>;
  sections: Section<Text>[];
  /** Whether it ends with the support lines. */
  supportLines: boolean;
  /** The call to action at the end. The first button is the main one. */
  closing: { heading: string; text: string; buttons: { label: string; to: string }[] };
}
