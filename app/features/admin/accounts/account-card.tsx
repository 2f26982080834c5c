import type { ReactNode } from 'react';
import { ActionButton, ReasonForm } from '../console/console-forms';
import { UtcTime } from '../console/console-parts';
import type { AccountView } from './read-accounts.server';

export function AccountCard({
  account: { id, label, joined, isOperator, suspension },
}: {
  account: AccountView;
}): ReactNode {
  return (
    <article className="card p-5 sm:p-7">
      {(suspension ?? isOperator) && <p className="badge mb-2">{suspension ? 'Suspended' : 'Operator'}</p>}
      <h3 className="written text-xl">{label}</h3>
      <p className="text-sm text-soft">
        {suspension ? 'Suspended ' : 'Joined '}
        <UtcTime time={suspension?.time ?? joined} />
      </p>
      {suspension && (
        <p dir="auto" className="written mt-3 border-s-2 border-accent ps-4">
          {suspension.reason}
        </p>
      )}
      {!isOperator && (
        <div className="mt-4">
          {suspension ? (
            <ActionButton intent="unsuspend" subject={id}>
              Unsuspend
            </ActionButton>
          ) : (
            <ReasonForm
              intent="suspend"
              subject={id}
              opener="Suspend"
              hint="They will read this when they try to sign in."
              submitLabel="Suspend this account"
            />
          )}
        </div>
      )}
    </article>
  );
}
