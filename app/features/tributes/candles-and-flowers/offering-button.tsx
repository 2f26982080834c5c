import { plural } from '@lingui/core/macro';
import {
  useEffect,
  useId,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
  type SubmitEvent,
} from 'react';
import { randomId } from '~/lib/browser/random-id';
import { announceToScreenReader } from '~/ui/announce-to-screen-reader';
import type { SendTribute } from '../tribute-reply';
import { Blossom, offeringIcons, SmallHeart, Sparkle } from './offering-icons';
import type { OfferingWords } from './offering-words';

const effectDurationMs = 2000;

const particles = { candle: Sparkle, flower: Blossom, love: SmallHeart };

const particleOffsets = [
  [-26, -46],
  [-8, -72],
  [14, -56],
  [34, -78],
  [46, -40],
  [-38, -18],
] as const;

interface Props {
  words: OfferingWords;
  count: number;
  /** This browser has left one. */
  isLeft: boolean;
  send: SendTribute;
  onProblem: (message: string | undefined) => void;
  onLeft: (key: string) => void;
}

export function OfferingButton({ words, count, isLeft, send, onProblem, onLeft }: Props): ReactNode {
  const { kind, intent, label, thanks } = words;
  const Picture = offeringIcons[kind];
  const Particle = particles[kind];
  const countId = useId();
  const [saving, setSaving] = useState(false);
  const [effect, setEffect] = useState<string>();
  // The idempotency key. It is kept until a request succeeds, so that a retry cannot count the tap twice.
  const key = useRef<string>(undefined);

  useEffect(() => {
    if (!effect) return;
    const timer = setTimeout(setEffect, effectDurationMs, undefined);
    return () => {
      clearTimeout(timer);
    };
  }, [effect]);

  async function offer(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    key.current ??= randomId();
    setSaving(true);
    onProblem(undefined);
    const { failure } = await send({ intent, key: key.current });
    setSaving(false);
    const message = failure && (failure.message || words.failure);
    onProblem(message);
    if (!message) {
      announceToScreenReader(thanks);
      setEffect(key.current);
      onLeft(key.current);
      key.current = undefined;
    }
  }

  return (
    <form method="post" action="#offerings" onSubmit={(event) => void offer(event)} className="text-center">
      <button
        name="intent"
        value={intent}
        disabled={saving}
        aria-describedby={countId}
        className="button-outline min-h-14 w-full gap-0.5 rounded-full px-1.5 py-0 not-[:lang(en)]:gap-2 not-[:lang(en)]:px-3 max-[24rem]:text-[1.0625rem] sm:gap-2 disabled:opacity-100 print:hidden"
      >
        <span className="relative -ms-1.5 -me-0.5 shrink-0 *:first:h-11 *:first:w-8" aria-hidden="true">
          {/* It catches at the tap, and goes out again if the server does not take it. */}
          <Picture isLit={isLeft || saving} />
          {effect &&
            particleOffsets.map(([x, y]) => (
              <span
                key={`${effect}${x}`}
                data-effect={kind}
                className="pointer-events-none absolute start-2 top-1 animate-drift motion-reduce:translate-x-[calc(var(--drift-x)/2)] motion-reduce:translate-y-[calc(var(--drift-y)/3)]"
                style={{ '--drift-x': `${x}px`, '--drift-y': `${y}px` } as CSSProperties}
              >
                <Particle />
              </span>
            ))}
        </span>
        <span className="leading-tight text-balance">{label}</span>
      </button>
      <p id={countId} key={count} className="mt-1.5 text-sm text-soft">
        {countLabel(kind, count)}
      </p>
    </form>
  );
}

function countLabel(kind: OfferingWords['kind'], count: number): string {
  if (kind === 'love') return plural(count, { one: '# heart', other: '# hearts' });
  return kind === 'candle'
    ? plural(count, { one: '# candle', other: '# candles' })
    : plural(count, { one: '# flower', other: '# flowers' });
}
