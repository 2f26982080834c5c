import { t } from '@lingui/core/macro';
import { useId, type ReactNode } from 'react';
import { Form, href, useNavigation } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { ConfirmButton } from '~/ui/confirm-button';
import type { MadeCopy } from './copy';
import { copiedWording } from './copy-wording';
import type { Question } from '~/ui/confirm-dialog';

interface Props {
  letterId: string;
  phase: Phase;
  copies: MadeCopy[];
}

const takeBack = (): string => t`Take these words off the page`;

const wallQuestion = (): Question => ({
  question: t`Take these words off the wall?`,
  detail: t`Any replies to them go too. Your letter stays as it is.`,
  confirmLabel: t({ message: 'Yes, take them off', comment: 'The words' }),
});

export function MadeCopyList({ copies, ...letter }: Props): ReactNode {
  if (copies.length === 0) return null;
  return (
    <ul aria-label={t`Copied to the page`} className="mt-8 grid grid-cols-1 gap-3 print:hidden">
      {copies.map((copy) => (
        <Entry key={JSON.stringify(copy)} {...letter} {...copy} />
      ))}
    </ul>
  );
}

function Entry({ letterId, phase, to, onPage }: Omit<Props, 'copies'> & MadeCopy): ReactNode {
  const id = useId();
  const button = {
    disabled: useNavigation().state !== 'idle',
    'aria-describedby': id,
    className: 'button-outline',
  };
  return (
    <li className="rounded-2xl bg-tint p-4">
      <p id={id} className="font-semibold">
        {copiedWording()[phase][to]}
      </p>
      {onPage ? (
        <Form method="post" action={href('/letters/:letterId/copy', { letterId })}>
          {Object.entries({ intent: 'undo', to, ...onPage }).map(([name, value]) => (
            <input key={name} type="hidden" name={name} value={value} />
          ))}
          <blockquote dir="auto" className="written mt-2 mb-3 line-clamp-4 font-serif">
            {onPage.words}
          </blockquote>
          {to === 'wall' ? (
            <ConfirmButton {...wallQuestion()} {...button}>
              {takeBack()}
            </ConfirmButton>
          ) : (
            <button {...button}>{takeBack()}</button>
          )}
        </Form>
      ) : (
        <p className="mt-1">{t`Those words have since been changed or removed there.`}</p>
      )}
    </li>
  );
}
