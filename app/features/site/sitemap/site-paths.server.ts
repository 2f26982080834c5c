import { href } from 'react-router';
import { helpPath, helpTopics } from '~/lib/help-topics';
import { guides, isGuideTranslated } from '../guides/guides.server';
import { policies } from '../policies/policy';
import { sampleIds } from '../samples/sample-ids';

/** The pages that every site has, whatever its memorials. */
export const sitePaths = [
  '/',
  '/gallery',
  '/resources',
  '/for-practices',
  '/help',
  ...helpTopics.map(helpPath),
  ...guides.map(({ slug }) => href('/:slug', { slug })),
  ...sampleIds.map((id) => href('/sample-memorial/:id', { id })),
  ...Object.keys(policies).map((name) => `/${name}`),
];

/** Those of them that are only in English. */
export const untranslatedPaths = guides
  .filter(({ slug }) => !isGuideTranslated(slug))
  .map(({ slug }) => href('/:slug', { slug }));
