import type { HelpTopic } from '~/lib/help-topics';
import type { Prose } from '../guides/guide';

export interface HelpSection<Text = Prose> {
  heading: string;
  steps?: Text[];
  paragraphs?: Text[];
}

export interface HelpArticle<Text = Prose> {
  title: string;
  /** Plain text, since it is also the page's description and its line in the list. */
  answer: string;
  sections: HelpSection<Text>[];
}

export interface HelpSummary extends Pick<HelpArticle, 'title' | 'answer'> {
  topic: HelpTopic;
}

/** What differs between sites, and changes the advice. */
export interface SiteAbilities {
  sendsMail: boolean;
  hasContactAddress: boolean;
}
