import { useEffect, useState } from 'react';
import { urlProblem } from '~/features/memorials/urls/custom-url';
import { getJson } from '~/lib/browser/fetch-json';

/** Null when unknown: there is nothing to check, or the check could not be made. */
export type UrlAvailability = null | 'checking' | boolean;

const debounceMs = 500;

export function useUrlAvailability(url: string, memorialId: string, original = ''): UrlAvailability {
  const [answer, setAnswer] = useState<{ url: string; free: boolean | null }>();
  const worthChecking = url !== '' && url !== original && !urlProblem(url);

  useEffect(() => {
    if (!worthChecking) return;
    let current = true;
    const timer = setTimeout(() => {
      void getJson<{ free: boolean }>('/custom-url', { url, memorial: memorialId }).then((reply) => {
        if (current) setAnswer({ url, free: reply.ok ? reply.data.free : null });
      });
    }, debounceMs);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [url, memorialId, worthChecking]);

  if (!worthChecking) return null;
  return answer?.url === url ? answer.free : 'checking';
}
