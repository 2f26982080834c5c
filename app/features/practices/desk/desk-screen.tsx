import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ExpiringNotice } from './erasing/expiring-notice';
import { NewPageForm } from './form/new-page-form';
import { CardList } from './list/card-list';
import type { DeskReply, DeskView } from './list/desk-view';
import { GiveAll } from './list/give-all';
import { PrintPanel } from './printing/print-panel';

export function DeskScreen({
  desk,
  reply = {},
}: {
  desk: DeskView;
  reply: DeskReply | undefined;
}): ReactNode {
  const isAboutARow = reply.list && !reply.list.intent.includes('all');
  return (
    <div className="grid grid-cols-1 gap-6">
      <h1 className="sr-only">{t`The desk`}</h1>
      <ExpiringNotice expiring={desk.expiring} reply={reply.list} />
      <div className="mb-4 grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_21.5rem]">
        <NewPageForm key={desk.practiceId} desk={desk} failure={reply.form} />
        <section aria-labelledby="printing" className="rounded-card bg-tint p-5 max-sm:-mx-2 sm:py-7">
          <h2 id="printing" className="mb-2 text-2xl">{t`Today’s cards`}</h2>
          <PrintPanel queue={desk.printing} />
          <GiveAll toGive={desk.toGive} reply={reply.list} />
        </section>
      </div>
      <CardList list={desk.list} problem={isAboutARow ? reply.list?.problem : undefined} />
    </div>
  );
}
