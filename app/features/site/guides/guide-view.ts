import type { SupportService } from '~/platform/content-folder.server';
import type { Guide, Section } from './guide';

/** Rendered from Markdown on the server. Source that contains raw HTML is rejected. */
export interface Html {
  html: string;
}

export type GuideSummary = Pick<Guide, 'slug' | 'label' | 'description' | 'theme' | 'animal'>;

export interface SectionView extends Section<Html> {
  id: string;
}

export interface GuideView extends Omit<Guide<Html>, 'sections' | 'supportLines'> {
  supportLines: SupportLinesView | null;
  sections: SectionView[];
  related: GuideSummary[];
  minutesToRead: number;
  structuredData: object[];
  origin: string;
}

export interface SupportLinesView {
  services: SupportService[];
  crisis: Html;
}

export interface GuideTopic {
  id: string;
  heading: string;
  guides: GuideSummary[];
}
