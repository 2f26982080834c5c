import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { redirect, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { MemorialView } from '~/features/memorial-page/memorial-view';
import { dailyQuote } from '~/features/memorials/daily-quote.server';
import type { Phase } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import { isSampleId } from '~/features/site/samples/sample-ids';
import { sampleMeta } from '~/features/site/samples/sample-meta';
import { SamplePage } from '~/features/site/samples/sample-page';
import { samplePets } from '~/features/site/samples/sample-pets';
import { viewSample } from '~/features/site/samples/view-sample.server';
import type { TributeFailure } from '~/features/tributes/tribute-reply';
import { today } from '~/lib/dates/time';
import { readForm, textOf } from '~/lib/form';
import { replacementsInLanguage } from '~/platform/content-folder.server';
import { pageToRead } from '~/shell/page-kind';
import type { Route } from './+types/sample-memorial';

export const handle = pageToRead;

function nothingSaved(phase: Phase): string {
  return {
    living: t`This is a sample, so nothing is saved. On a real page it would be.`,
    memorial: t`This is a sample, so nothing is saved. On a real memorial it would be.`,
  }[phase];
}

export function meta({ loaderData: { view } }: Route.MetaArgs): MetaDescriptor[] {
  return sampleMeta(view);
}

export function loader({ params: { id }, context, url }: Route.LoaderArgs): {
  view: MemorialView;
  pageTheme: Theme;
  pagePhase: Phase;
} {
  if (!isSampleId(id)) throw redirect('/');
  const { species, theme, phase } = samplePets()[id].pet;
  const quote =
    phase === 'living'
      ? null
      : dailyQuote(
          species,
          today(),
          replacementsInLanguage(getRequestContext(context).replacements).dailyQuotes,
        );
  return { view: viewSample(id, url.origin, quote), pageTheme: theme, pagePhase: phase };
}

/** Reached only without scripts. With scripts, a sample simulates tributes in the browser. */
export async function action({ params: { id }, request }: Route.ActionArgs): Promise<TributeFailure> {
  if (!isSampleId(id)) throw redirect('/');
  const form = await readForm(request);
  const message = nothingSaved(samplePets()[id].pet.phase);
  return form.has('text')
    ? { message, typed: { name: textOf(form, 'name'), text: textOf(form, 'text') } }
    : { message };
}

export default function Sample({ loaderData: { view }, actionData }: Route.ComponentProps): ReactNode {
  return <SamplePage key={view.id} view={view} failure={actionData} />;
}
