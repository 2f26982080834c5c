import { useEffect, useRef, type ReactNode } from 'react';
import { href } from 'react-router';
import { withReturnPath } from '~/features/accounts/return-path';
import type { Fields } from '~/features/memorials/fields/fields';
import { Alert } from '~/ui/alert';
import { Facts } from '~/ui/facts';
import { fieldsWhere } from '../fields/field-details';
import type { EditReply } from './edit-reply';
import { labelFields } from './label-fields';

const comparedFields = fieldsWhere(({ label }) => label !== null);

interface Props {
  reply: EditReply;
  fields: Fields;
  formId: string;
  editPath: string;
  onDiscard: () => void;
}

export function EditProblem(props: Props): ReactNode {
  const notice = useRef<HTMLDivElement>(null);
  // The Save Changes bar is sticky, so this message may be off screen. Focusing it scrolls it into view.
  useEffect(() => {
    if (notice.current?.hasChildNodes()) notice.current.focus();
  }, [props.reply]);
  return (
    <div ref={notice} tabIndex={-1} className="empty:hidden">
      <Explanation {...props} />
    </div>
  );
}

function Explanation({ reply, fields, formId, editPath, onDiscard }: Props): ReactNode {
  if (reply.problem === 'failed') return <Alert title="Error">{reply.message}</Alert>;
  if (reply.problem === 'signed-out') {
    return (
      <Alert title="Please sign in again">
        <p>Your sign-in has ended. Your changes are kept in this tab, and will be here when you come back.</p>
        <a href={withReturnPath(href('/login'), editPath)} className="button mt-3">
          Sign in again
        </a>
      </Alert>
    );
  }

  const { newer } = reply;
  if (!newer) return null;
  const mine = labelFields(fields, comparedFields);
  const differences = Object.entries(labelFields(newer.fields, comparedFields))
    .filter(([label, value]) => value !== mine[label])
    .map(([label, value]): [string, string] => [label, value || '(empty)']);

  return (
    <Alert title="This memorial was changed somewhere else">
      <p className="mb-2">
        Another tab or person saved it after you opened this form, so your changes have not been saved yet.
        The newer version has:
      </p>
      <Facts facts={Object.fromEntries(differences)} />
      <div className="mt-3 flex flex-wrap gap-2">
        <a href={editPath} onClick={onDiscard} className="button-outline">
          Load the newer version
        </a>
        <button form={formId} name="overwrite" value={newer.revision} className="button-outline">
          Keep my version
        </button>
      </div>
    </Alert>
  );
}
