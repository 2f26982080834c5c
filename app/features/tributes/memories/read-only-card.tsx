import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Heart } from '../answers/heart';
import type { SendTribute, TributeFailure } from '../tribute-reply';
import type { TributePage } from '../tribute-sender';
import type { Memory, WallRights } from './memory';
import { MemoryContent } from './memory-content';

export interface ListedMemoryProps {
  page: TributePage;
  memory: Memory;
  can: WallRights;
  send: SendTribute;
  reportPath: string | undefined;
  /** Reply was pressed, or its form was refused, without scripts. */
  replying?: { failure?: TributeFailure | undefined } | undefined;
}

/** For a viewer who can do nothing with this memory, as most can not. */
export function ReadOnlyCard({
  page,
  memory,
  can,
  reportPath,
}: Pick<ListedMemoryProps, 'page' | 'memory' | 'can' | 'reportPath'>): ReactNode {
  const { id, status, replies, loved } = memory;
  return (
    <article id={`memory-${id}`} tabIndex={-1} className={cardClass(memory, Boolean(memory.replyTo))}>
      {status === 'waiting' && <p className="badge mb-3">{t`Waiting for approval`}</p>}
      <MemoryContent {...{ memory, reportPath }} phase={page.phase} canReport={Boolean(can.report)} />
      <Replies to={memory}>
        {replies?.map((reply) => (
          <ReadOnlyCard key={reply.id} memory={reply} {...{ page, can, reportPath }} />
        ))}
      </Replies>
      {loved && <Heart />}
    </article>
  );
}

export function Replies({ to, children = [] }: { to: Memory; children: ReactNode[] | undefined }): ReactNode {
  if (children.length === 0) return null;
  return (
    <div
      role="group"
      aria-label={t`Replies to ${{ personName: to.name }}`}
      className="mt-4 grid grid-cols-1 gap-4"
    >
      {children}
    </div>
  );
}

export function cardClass({ offering }: Memory, isNested: boolean | undefined): string {
  if (isNested) return 'border-s-3 border-accent ps-4';
  return `card break-inside-avoid px-5 sm:px-7 ${offering ? 'py-3' : 'py-5'}`;
}
