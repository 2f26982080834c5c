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
import { plural } from '~/lib/text';
import { announceToScreenReader } from '~/ui/announce-to-screen-reader';
import { FieldError } from '~/ui/field';
import type { Tributes } from '../use-tributes';
import { offeringFailures, type OfferingKind } from './offering';
import { Blossom, CandleIcon, FlowerIcon, Sparkle } from './offering-icons';

const effectDurationMs = 2000;

const kinds = {
  candle: { label: 'Light a candle', thanks: 'You lit a candle.', Picture: CandleIcon, Particle: Sparkle },
  flower: { label: 'Leave a flower', thanks: 'You left a flower.', Picture: FlowerIcon, Particle: Blossom },
};

const particleOffsets = [
  [-26, -46],
  [-8, -72],
  [14, -56],
  [34, -78],
  [46, -40],
  [-38, -18],
] as const;

export function OfferingButtons({
  tributes,
  failure,
}: {
  tributes: Tributes;
  failure?: string | undefined;
}): ReactNode {
  const [problem, setProblem] = useState(failure);
  return (
    <div className="flex flex-col items-center">
      <div className="grid w-full max-w-md grid-cols-2 gap-3 sm:gap-4">
        <OfferingButton
          kind="candle"
          count={tributes.counts.candles}
          tributes={tributes}
          onProblem={setProblem}
        />
        <OfferingButton
          kind="flower"
          count={tributes.counts.flowers}
          tributes={tributes}
          onProblem={setProblem}
        />
      </div>
      {problem && (
        <div ref={scrollIntoView}>
          <FieldError>{problem}</FieldError>
        </div>
      )}
      {tributes.stopped && (
        <p className="mt-3 max-w-md text-center text-sm text-soft">
          This page has stopped updating. Its sharing may have changed, or you may be signed out.
        </p>
      )}
    </div>
  );
}

interface Props {
  kind: OfferingKind;
  count: number;
  tributes: Tributes;
  onProblem: (message: string | undefined) => void;
}

function OfferingButton({ kind, count, tributes, onProblem }: Props): ReactNode {
  const { label, thanks, Picture, Particle } = kinds[kind];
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
    const { failure } = await tributes.send({ intent: kind, key: key.current });
    setSaving(false);
    const message = failure && (failure.message || offeringFailures[kind]);
    onProblem(message);
    if (!message) {
      announceToScreenReader(thanks);
      setEffect(key.current);
      key.current = undefined;
    }
  }

  return (
    <form
      method="post"
      onSubmit={(event) => void offer(event)}
      className="card relative flex flex-col items-center px-2 py-3 leading-snug outline-offset-2 outline-accent transition-colors hover:border-field focus-inside:outline-3 sm:flex-row sm:gap-3.5 sm:px-4 sm:py-2.5"
    >
      <span className="relative" aria-hidden="true">
        <Picture />
        {effect &&
          particleOffsets.map(([x, y]) => (
            <span
              key={`${effect}${x}`}
              data-effect={kind}
              className="pointer-events-none absolute top-2 left-3.5 animate-drift motion-reduce:translate-x-[calc(var(--drift-x)/2)] motion-reduce:translate-y-[calc(var(--drift-y)/3)]"
              style={{ '--drift-x': `${x}px`, '--drift-y': `${y}px` } as CSSProperties}
            >
              <Particle />
            </span>
          ))}
      </span>
      <span className="text-center sm:text-left">
        <button
          name="intent"
          value={kind}
          disabled={saving}
          aria-describedby={countId}
          className="font-bold outline-none after:absolute after:inset-0"
        >
          {label}
        </button>
        <span id={countId} key={count} className="block text-soft">
          {plural(count, kind)}
        </span>
      </span>
    </form>
  );
}

/** On a phone, the buttons can be at the very bottom of the screen, with the error below them. */
function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
