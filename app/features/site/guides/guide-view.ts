import type { SupportService } from '~/platform/content-folder.server';
import type { Guide, Section } from './guide';

/** Rendered from Markdown on the server. Source that contains raw HTML is rejected. */
export interface Html {
  html: string;
}

export interface GuideSummary extends Pick<Guide, 'slug' | 'label' | 'description' | 'theme' | 'animal'> {
  /** Its text is in English, and the reader's language is another. */
  isForeign: boolean;
}

export interface SectionView extends Section<Html> {
  id: string;
}

export interface GuideView extends Omit<Guide<Html>, 'sections' | 'supportLines'> {
  supportLines: SupportLinesView | null;
  isForeign: boolean;
  sections: SectionView[];
  related: GuideSummary[];
  minutesToRead: number;
  structuredData: object[];
  origin: string;
}

export interface SupportGroup {
  /** A country's name, or empty for an operator's own list. */
  heading: string;
  services: SupportService[];
}

export interface SupportLinesView {
  shown: SupportGroup[];
  otherCountries: SupportGroup[];
  online?: SupportGroup;
  /** The operator's own advice. */
  crisis: Html | null;
}

export interface GuideTopic {
  id: string;
  heading: string;
  guides: GuideSummary[];
}
