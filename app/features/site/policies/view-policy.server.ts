import { currentLanguage } from '~/lib/language/current-language';
import { i18n } from '~/lib/language/format-message';
import { inLanguage } from '~/lib/language/in-language.server';
import { sourceLanguage } from '~/lib/language/languages';
import { replacementsInLanguage } from '~/platform/content-folder.server';
import type { Platform } from '~/platform/platform.server';
import { headingsOf, readMarkdownPage } from '../guides/markdown.server';
import { site, withSiteName } from '../guides/with-site-name';
import { fillSiteDetails } from './fill-site-details.server';
import type { PolicyName, PolicyView } from './policy';
import privacy from './privacy.md?messages';
import terms from './terms.md?messages';

/** These are filled in after the Markdown is rendered, as in an operator's own file. */
const values = { site, software: '{software}', storage: '{storage}', backups: '{backups}' };

export function viewPolicy({ baseUrl, config, replacements }: Platform, name: PolicyName): PolicyView {
  const own = replacementsInLanguage(replacements).policies[name];
  const { title, html } = own ?? builtInPolicy(name);
  const page = withSiteName({ title, html: fillSiteDetails(html, config) }, config.SITE_NAME);
  const isGeneral = own && own === replacements.policies[name];
  const language = isGeneral ? config.DEFAULT_LANGUAGE : currentLanguage();
  return { name, origin: baseUrl, language, isOurTranslation: !own && language !== sourceLanguage, ...page };
}

function builtInPolicy(name: PolicyName): { title: string; html: string } {
  const markdown = (): string =>
    ({ privacy, terms })[name]
      .map(({ before, ...message }) => before + i18n._({ ...message, values }))
      .join('');
  // Links such as /privacy#practices work in every language.
  return readMarkdownPage(markdown(), headingsOf(inLanguage(sourceLanguage, markdown)));
}
