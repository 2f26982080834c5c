import { useEffect, useRef, useState } from 'react';
import { getJson, postJson } from '~/lib/browser/fetch-json';
import type { FilmFormat } from '../film-format';
import { filmVideoStatusPath } from '../film-paths';
import type { VideoStatus } from './video-status';

export type VideoIntent = 'make' | 'stop' | 'remove';

interface LiveStatus {
  status: VideoStatus;
  /** Why the last request, or the last look at the progress, failed. */
  error: string;
  send: (intent: VideoIntent) => void;
}

const pollEvery = 1500;

/** Starts from the page's status, and from each new one that the page loads. It follows a video that is being made. */
export function useVideoStatus(memorialId: string, format: FilmFormat, loaded: VideoStatus): LiveStatus {
  const path = filmVideoStatusPath(memorialId);
  const [latest, setLatest] = useState({ loaded, status: loaded, error: '' });
  const { status, error } = latest.loaded === loaded ? latest : { status: loaded, error: '' };
  const isSending = useRef(false);

  useEffect(() => {
    if (status.percent === null) return;
    let isWanted = true;
    const timer = setTimeout(() => {
      void getJson<VideoStatus>(path, { format }).then((reply) => {
        if (!isWanted) return;
        if (reply.ok) setLatest({ loaded, status: reply.data, error: '' });
        else setLatest({ loaded, status: { ...status }, error: reply.message });
      });
    }, pollEvery);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [path, format, loaded, status]);

  function send(intent: VideoIntent): void {
    if (isSending.current) return;
    isSending.current = true;
    void postJson<VideoStatus>(path, new URLSearchParams({ format, intent })).then((reply) => {
      isSending.current = false;
      setLatest({ loaded, status: reply.ok ? reply.data : status, error: reply.ok ? '' : reply.message });
    });
  }
  return { status, error, send };
}
