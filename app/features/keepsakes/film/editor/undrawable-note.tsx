import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import type { UndrawableText } from './film-editor-view';

export function UndrawableNote({ texts }: { texts: UndrawableText[] }): ReactNode {
  if (texts.length === 0) return null;
  return (
    <Alert tone="note" title="The video leaves out a few characters" className="max-sm:-mx-2">
      <p className="text-sm">We have no font for these. Everything around them stays.</p>
      <dl className="mt-2 text-sm">
        {texts.map(({ where, characters }, at) => (
          <div key={at} className="flex flex-wrap gap-x-3">
            <dt>{where}</dt>
            <dd translate="no" className="font-serif">
              {`“${characters.join(' ')}”`}
            </dd>
          </div>
        ))}
      </dl>
    </Alert>
  );
}
