import { useEffect, useEffectEvent } from 'react';
import { getJson } from '~/lib/browser/fetch-json';
import type { FormState } from '../fields/form-state';
import { hasSuggestedUrl, needsUrlSuggestion, suggestionBasis } from './drafts/draft';

/** Fetches a suggested custom URL. If the request fails, the server suggests one when publishing. */
export function useUrlSuggestion(form: FormState, active: boolean, taken: boolean): void {
  const wanted = needsUrlSuggestion(form.fields) || (taken && hasSuggestedUrl(form.fields));
  const basis = active && wanted ? suggestionBasis(form.fields) : null;
  const fetchSuggestion = useEffectEvent(() => {
    const { petName, passingDate, privacy } = form.fields;
    return getJson<{ url: string }>('/custom-url', { petName, passingDate, privacy });
  });
  const { change } = form;

  useEffect(() => {
    if (!basis) return;
    let current = true;
    void fetchSuggestion().then((reply) => {
      if (current && reply.ok)
        change({ customUrl: reply.data.url, suggestedUrl: reply.data.url, suggestedFor: basis });
    });
    return () => {
      current = false;
    };
  }, [basis, change]);
}
