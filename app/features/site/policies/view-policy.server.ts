import type { Platform } from '~/platform/platform.server';
import { readMarkdownPage } from '../guides/markdown.server';
import { withSiteName } from '../guides/with-site-name';
import { fillStorageDetails } from './fill-storage-details.server';
import type { PolicyName, PolicyView } from './policy';
import privacy from './privacy.md?raw';
import terms from './terms.md?raw';

const builtInPolicies = { privacy: readMarkdownPage(privacy), terms: readMarkdownPage(terms) };

export function viewPolicy({ baseUrl, config, replacements }: Platform, name: PolicyName): PolicyView {
  const { title, html } = replacements.policies[name] ?? builtInPolicies[name];
  const page = withSiteName({ title, html: fillStorageDetails(html, config) }, config.SITE_NAME);
  return { name, origin: baseUrl, ...page };
}
