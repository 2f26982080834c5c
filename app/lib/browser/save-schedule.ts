import { postJson, type JsonReply } from './fetch-json';

const debounceMs = 500;
const retryDelayMs = 3000;

/** Decides when something that is saved as it is typed is sent. */
export class SaveSchedule {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private sending: Promise<void> = Promise.resolve();

  constructor(private readonly send: () => Promise<void>) {}

  afterPause(): void {
    this.start(debounceMs);
  }

  retry(): void {
    this.start(retryDelayMs);
  }

  sendNow(send = this.send): Promise<void> {
    this.cancel();
    return (this.sending = send());
  }

  /** Sends any pending change. Resolves once the request has finished, whether or not it succeeded. */
  flush(): Promise<void> {
    return this.timer === undefined ? this.sending : this.sendNow();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Flushes whenever the tab is hidden or shown. The function that it returns flushes once more, with no retry. */
  flushOnLeaving(): () => void {
    const flush = (): void => void this.flush();
    document.addEventListener('visibilitychange', flush);
    return () => {
      document.removeEventListener('visibilitychange', flush);
      void this.flush().then(this.cancel.bind(this));
    };
  }

  private start(delay: number): void {
    this.cancel();
    this.timer = setTimeout(() => void this.flush(), delay);
  }
}

/** Posts so that the request outlives its page, if it is within the 64 KB that browsers allow for that. */
export function postSave<Data>(path: string, body: URLSearchParams): Promise<JsonReply<Data>> {
  return postJson(path, body, { keepalive: body.toString().length < 30_000 });
}
