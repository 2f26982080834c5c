import { second } from '~/lib/dates/time';

/**
 * Two heartbeat intervals plus a margin. A phone that changes network gets no error for its dead connection,
 * so only silence reveals it.
 */
const silenceTimeout = 50 * second;
const maxRetryDelay = 20 * second;
const resetBackoffAfter = 10 * second;

export interface EventStreamHandlers {
  /**
   * Handlers by event name, run one at a time in order. `signal` aborts when the connection closes. A handler
   * that fails causes a reconnect.
   */
  events: Record<string, (data: never, signal: AbortSignal) => void | Promise<void>>;
  onNotFound(): void;
}

/**
 * Keeps a stream of server-sent events open while the tab is visible, and returns a function that stops it.
 * EventSource's own retries have no backoff and end at the first error status, so they are not used.
 */
export function connectEventStream(url: string, handlers: EventStreamHandlers): () => void {
  let connection = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function connect(): void {
    disconnect();
    if (document.hidden) return;
    connection = new AbortController();
    const { signal } = connection;
    const source = new EventSource(url);
    signal.addEventListener('abort', source.close.bind(source));
    const began = Date.now();
    let handled = Promise.resolve();

    const fail = (): void => {
      if (signal.aborted) return;
      disconnect();
      const wait = Math.min(second * 2 ** failures++, maxRetryDelay);
      // Jitter keeps all clients from reconnecting at the same instant after a server restart.
      timer = setTimeout(connect, wait * (0.5 + Math.random() / 2));
    };
    timer = setTimeout(fail, silenceTimeout);

    for (const name of ['heartbeat', ...Object.keys(handlers.events)]) {
      source.addEventListener(name, ({ data }: MessageEvent<string>) => {
        clearTimeout(timer);
        timer = setTimeout(fail, silenceTimeout);
        if (Date.now() - began > resetBackoffAfter) failures = 0;
        handled = handled
          .then(() =>
            signal.aborted ? undefined : handlers.events[name]?.(JSON.parse(data) as never, signal),
          )
          .catch(fail);
      });
    }

    source.addEventListener('error', () => {
      if (source.readyState !== EventSource.CLOSED) {
        fail();
        return;
      }
      // EventSource does not expose the HTTP status, so a HEAD request finds it out.
      fetch(url, { method: 'HEAD', signal }).then(({ status }) => {
        if (status === 404) giveUp();
        else fail();
      }, fail);
    });
  }

  function giveUp(): void {
    disconnect();
    handlers.onNotFound();
  }

  function disconnect(): void {
    clearTimeout(timer);
    connection.abort();
  }

  function startOver(): void {
    failures = 0;
    connect();
  }

  const listening = new AbortController();
  document.addEventListener('visibilitychange', startOver, { signal: listening.signal });
  window.addEventListener('online', startOver, { signal: listening.signal });
  connect();
  return () => {
    listening.abort();
    disconnect();
  };
}
