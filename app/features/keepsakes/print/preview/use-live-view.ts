import { useEffect, useState } from 'react';
import { href } from 'react-router';
import { getJson } from '~/lib/browser/fetch-json';
import type { PrintView } from '../printed-keepsake';

const pauseInTyping = 600;

export interface LiveView {
  view: PrintView;
  isUpdating: boolean;
  /** Why the preview is missing or out of date. */
  problem: string | null;
  retry: () => void;
}

interface Answer {
  loaded: PrintView;
  request: string;
  view: PrintView;
  problem: string | null;
}

/**
 * The view for the choices in `query`, once they have stopped changing. The last one stays until then.
 * `loaded` came with the page, for the choices in `loadedQuery`.
 */
export function useLiveView(loaded: PrintView, loadedQuery: string, query: string): LiveView {
  const [tries, setTries] = useState(0);
  const [answer, setAnswer] = useState<Answer>();
  const request = `${tries} ${query}`;
  const first = { request: `0 ${loadedQuery}`, view: loaded, problem: loaded.preview.problem };
  const shown = answer?.loaded === loaded ? answer : first;
  const isUpdating = shown.request !== request;
  const { view } = shown;

  useEffect(() => {
    if (!isUpdating) return;
    let isWanted = true;
    const path = href('/memorial/:id/print/:keepsake/preview', {
      id: loaded.memorial.id,
      keepsake: loaded.keepsake,
    });
    const timer = setTimeout(() => {
      void getJson<PrintView>(path, Object.fromEntries(new URLSearchParams(query))).then((reply) => {
        if (!isWanted) return;
        const next = reply.ok
          ? { view: reply.data, problem: reply.data.preview.problem }
          : { view, problem: reply.message };
        setAnswer({ loaded, request, ...next });
      });
    }, pauseInTyping);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [isUpdating, loaded, query, request, view]);

  return {
    view,
    isUpdating,
    problem: shown.problem,
    retry: () => {
      setTries(tries + 1);
    },
  };
}
