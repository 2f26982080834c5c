import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { FieldError } from '~/ui/field';
import { DedicationForm } from '../dedications/dedication-form';
import { useLiveTributes } from '../live/use-live-tributes';
import type { WallRights } from '../memories/memory';
import type { TributeFailure } from '../tribute-reply';
import { tributeSender, type TributePage } from '../tribute-sender';
import { useForgetTributesOnLeaving, useTributeState } from '../tribute-store';
import type { Offering, OfferingCounts } from './offering';
import { OfferingButton } from './offering-button';
import type { OfferingWords } from './offering-words';
import { addOwnOfferings, useOwnOfferings } from './use-own-offerings';

interface Props {
  page: TributePage;
  offered: OfferingWords[];
  /** What has no button here, and may still take a name. */
  alsoNamed: OfferingWords[];
  counts: OfferingCounts;
  can: WallRights;
  /** What was left, or what went wrong, without scripts. */
  justOffered: Offering | undefined;
  failure: TributeFailure | undefined;
}

/** The buttons for a candle and a flower, or for love, and the form that follows a tap on one. */
export default function Offerings({
  page,
  offered,
  can,
  justOffered,
  failure,
  ...rendered
}: Props): ReactNode {
  useForgetTributesOnLeaving();
  const counts = useTributeState('counts', rendered.counts);
  const own = useOwnOfferings(page, justOffered?.kind);
  const stopped = useLiveTributes(page);
  const [problem, setProblem] = useState(failure?.offering ? undefined : failure?.message);
  const [unnamed, setUnnamed] = useState([failure?.offering ?? justOffered].flatMap((one) => one ?? []));
  const send = tributeSender(page, 'dedications');

  return (
    <div id="offerings" className="mx-auto flex w-full max-w-md scroll-mt-60 flex-col items-center">
      <div className="grid w-full auto-cols-fr grid-flow-col gap-2.5 *:only:mx-auto *:only:w-56 sm:gap-4">
        {offered.map(({ kind, ...words }) => (
          <OfferingButton
            key={kind}
            words={{ kind, ...words }}
            count={(kind === 'love' ? counts.love : counts[`${kind}s`]) ?? 0}
            isLeft={own.includes(kind)}
            send={send}
            onProblem={setProblem}
            onLeft={(key) => {
              addOwnOfferings(page, [kind]);
              setUnnamed((earlier) => [{ kind, key }, ...earlier.filter((other) => other.kind !== kind)]);
            }}
          />
        ))}
      </div>
      {problem && (
        <div ref={scrollIntoView}>
          <FieldError>{problem}</FieldError>
        </div>
      )}
      {(can.write || failure?.offering) && (
        <DedicationForm
          {...{ page, can, send, unnamed }}
          offered={[...offered, ...rendered.alsoNamed]}
          initialFailure={failure?.offering && failure}
          onUnnamed={setUnnamed}
        />
      )}
      {stopped && (
        <p className="mt-3 text-center text-sm text-soft">
          {t`This page has stopped updating. Its sharing may have changed, or you may be signed out.`}
        </p>
      )}
    </div>
  );
}

/** On a phone, the buttons can be at the very bottom of the screen, with the error below them. */
function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
