import type { ReactNode } from 'react';
import { redirect, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { MemorialView } from '~/features/memorial-page/memorial-view';
import { dailyQuote } from '~/features/memorials/daily-quote.server';
import type { Theme } from '~/features/memorials/themes';
import { isSampleId } from '~/features/site/samples/sample-ids';
import { SamplePage } from '~/features/site/samples/sample-page';
import { samplePets } from '~/features/site/samples/sample-pets';
import { viewSample } from '~/features/site/samples/view-sample.server';
import type { TributeFailure } from '~/features/tributes/tribute-reply';
import { today } from '~/lib/dates/time';
import { readForm, textOf } from '~/lib/form';
import { pageMeta } from '~/lib/page-meta';
import { pageToRead } from '~/shell/page-kind';
import type { Route } from './+types/sample-memorial';

export const handle = pageToRead;

export function meta({ loaderData: { view } }: Route.MetaArgs): MetaDescriptor[] {
  const { name, species, theme } = view.pet;
  return pageMeta({
    title: `${name}: a sample ${species} memorial`,
    description: `An example of a free ${species} memorial page in the ${theme} theme, with pictures of ${name}, a tribute, favorite things and shared memories.`,
    keywords: [`${species} memorial example`, 'sample pet memorial', `${theme} memorial theme`],
    url: view.shareUrl,
    image: view.imageUrl,
  });
}

export function loader({ params: { id }, context, url }: Route.LoaderArgs): {
  view: MemorialView;
  pageTheme: Theme;
} {
  if (!isSampleId(id)) throw redirect('/');
  const { species, theme } = samplePets[id].pet;
  const quote = dailyQuote(species, today(), getRequestContext(context).replacements.dailyQuotes);
  return { view: viewSample(id, url.origin, quote), pageTheme: theme };
}

/** Reached only without scripts. With scripts, a sample simulates tributes in the browser. */
export async function action({ request }: Route.ActionArgs): Promise<TributeFailure> {
  const form = await readForm(request);
  const message = 'This is a sample, so nothing is saved. On a real memorial it would be.';
  return form.has('text')
    ? { message, typed: { name: textOf(form, 'name'), text: textOf(form, 'text') } }
    : { message };
}

export default function Sample({ loaderData: { view }, actionData }: Route.ComponentProps): ReactNode {
  return <SamplePage key={view.id} view={view} failure={actionData} />;
}
