import { helpTopics, type HelpTopic } from '~/lib/help-topics';
import type { Platform } from '~/platform/platform.server';
import type { Html } from '../guides/guide-view';
import { proseAsHtml } from '../guides/markdown.server';
import type { HelpArticle, HelpSummary, SiteAbilities } from './help-article';
import { gettingBackInArticle } from './topics/getting-back-in.server';
import { anotherDeviceArticle } from './topics/another-device.server';
import { invitingPeopleArticle } from './topics/inviting-people.server';
import { approvingArticle } from './topics/approving.server';
import { whoCanSeeArticle } from './topics/who-can-see.server';
import { videoArticle } from './topics/video.server';
import { downloadingArticle } from './topics/downloading.server';
import { undoingADeletionArticle } from './topics/undoing-a-deletion.server';
import { languagesArticle } from './topics/languages.server';

const articles: Record<HelpTopic, (site: SiteAbilities) => HelpArticle> = {
  'getting-back-in': gettingBackInArticle,
  'another-device': anotherDeviceArticle,
  'inviting-people': invitingPeopleArticle,
  approving: approvingArticle,
  'who-can-see': whoCanSeeArticle,
  video: videoArticle,
  downloading: downloadingArticle,
  'undoing-a-deletion': undoingADeletionArticle,
  languages: languagesArticle,
};

function articleOn({ config }: Platform, topic: HelpTopic): HelpArticle {
  return articles[topic]({
    sendsMail: Boolean(config.SMTP_URL),
    hasContactAddress: Boolean(config.CONTACT_EMAIL),
  });
}

export function listHelp(platform: Platform): HelpSummary[] {
  return helpTopics.map((topic) => {
    const { title, answer } = articleOn(platform, topic);
    return { topic, title, answer };
  });
}

export function viewHelp(platform: Platform, topic: HelpTopic): HelpArticle<Html> {
  const article = articleOn(platform, topic);
  const sections = article.sections.map(({ heading, steps = [], paragraphs = [] }) => ({
    heading,
    steps: steps.map(proseAsHtml),
    paragraphs: paragraphs.map(proseAsHtml),
  }));
  return { ...article, sections };
}
