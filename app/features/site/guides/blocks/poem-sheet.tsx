import { t } from '@lingui/core/macro';
import { useId, type ReactNode } from 'react';
import CopyButton from '~/ui/copy-button.island';
import { Island } from '~/ui/island';
import type { Poem } from '../guide';
import { readerLanguage } from '../text-language';

export function PoemSheet({ poem: { title, author, note, stanzas } }: { poem: Poem }): ReactNode {
  const id = useId();
  const whole = [title, ...stanzas.map((lines) => lines.join('\n')), `— ${author}`].join('\n\n');
  return (
    <div className="card rounded-t-[5rem] px-3 pt-12 pb-4 text-center shadow-lift max-sm:-mx-2.5 sm:rounded-t-[10rem] sm:px-10 sm:pt-16">
      <h3 id={id} className="heading">
        {title}
      </h3>
      <p {...readerLanguage()} className="mt-1 text-sm text-soft">
        {t({ message: `by ${author}`, comment: 'Under a poem’s title' })}
      </p>
      <div dir="auto" className="mx-auto mt-8 w-fit space-y-6 text-start font-serif max-sm:text-[1.0625rem]">
        {stanzas.map((lines, stanza) => (
          <p key={stanza}>
            {lines.map((line, index) => (
              <span key={index} className="block ps-5 -indent-5">{`${line}\n`}</span>
            ))}
          </p>
        ))}
      </div>
      <div className="mt-8 border-t border-line pt-5">
        {note && <p className="text-sm text-soft">{note}</p>}
        <div {...readerLanguage()}>
          <Island when="visible">
            <CopyButton text={whole} describedBy={id} />
          </Island>
        </div>
      </div>
    </div>
  );
}
