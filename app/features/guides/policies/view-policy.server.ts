import type { Platform } from '~/platform/platform.server';
import { readMarkdownPage } from '../markdown.server';
import type { PolicyName, PolicyView } from './policy';
import privacy from './privacy.md?raw';
import terms from './terms.md?raw';

const ours = { privacy: readMarkdownPage(privacy), terms: readMarkdownPage(terms) };

export function viewPolicy({ baseUrl, replacements }: Platform, name: PolicyName): PolicyView {
  return { name, origin: baseUrl, ...(replacements.policies[name] ?? ours[name]) };
}
