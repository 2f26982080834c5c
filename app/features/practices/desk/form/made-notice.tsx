import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { HowToFold } from '~/features/keepsakes/print/handover/how-to-fold';
import { Icon } from '~/ui/icon';
import type { DeskView } from '../list/desk-view';
import { PaperField, PrintForm } from '../printing/print-form';
import type { Paper } from '../printing/print-queue';

export function MadeNotice({
  made,
  paper,
}: {
  made: NonNullable<DeskView['made']>;
  paper: Paper;
}): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-3 rounded-2xl bg-tint p-4">
      <p id={`made-${made.id}`} tabIndex={-1} className="flex scroll-my-40 gap-2 font-semibold outline-none">
        <Icon name="check" className="mt-0.5 size-6 text-accent" />
        <span className="written">{t`The page and card for ${{ petName: made.petName }} are ready.`}</span>
      </p>
      <PrintForm>
        <input type="hidden" name="card" value={made.id} />
        <div className="flex flex-wrap items-center gap-2">
          <button className="button px-3 max-sm:grow sm:px-6">{t`Print this card`}</button>
          <PaperField paper={paper} />
          <Link
            to={href('/practice/pages/:handoverId', { handoverId: made.id })}
            className="button-quiet max-sm:w-full"
          >{t`Sign or correct it`}</Link>
        </div>
        <HowToFold className="mt-3 text-sm text-soft" />
      </PrintForm>
    </div>
  );
}
