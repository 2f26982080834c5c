import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { sceneUrl } from '~/features/memorials/memorial';
import { Icon } from '~/ui/icon';
import { firstLetterPath, lettersPath, type LetterPage } from '../letter';
import { LettersFrame } from '../letters-frame';
import { EarlierLetters } from './letter-list';
import type { LetterList } from './list-letters.server';
import { PrintLink } from './print-link';

interface Props {
  pages: LetterPage[];
  withoutPage: LetterList;
  supportLines: ReactNode;
}

export function ChoosePage({ pages, withoutPage, supportLines }: Props): ReactNode {
  return (
    <LettersFrame
      theme={undefined}
      back={{ to: href('/dashboard'), label: t`Dashboard` }}
      title={t`Your letters`}
      supportLines={supportLines}
    >
      {pages.length > 0 ? (
        <ul className="mt-6 grid grid-cols-1 gap-4 sm:grid-cols-2">
          {pages.map(({ id, name, theme }) => (
            <li key={id}>
              <Link to={lettersPath(id)} className="card block overflow-hidden hover:border-field">
                <img src={sceneUrl(theme)} alt="" className="h-20 w-full object-cover object-bottom" />
                <span className="flex items-center justify-between gap-3 px-5 py-4">
                  <span className="written min-w-0 font-serif text-xl">{t`Write to ${{ petName: name }}`}</span>
                  <Icon name="right" className="size-5 text-accent" />
                </span>
              </Link>
            </li>
          ))}
        </ul>
      ) : (
        <Link to={firstLetterPath} className="button-outline mt-6">
          {t`Begin a private page to write on`}
        </Link>
      )}
      <EarlierLetters title={t`Letters that stay with you`} list={withoutPage} namesPets>
        <p className="mt-2 text-soft">
          {t`You wrote these on a page that you can no longer manage. They are still yours to read, print or delete.`}
        </p>
        <PrintLink of={{}} className="link-faint">
          {t`Print all of your letters, as a PDF`}
        </PrintLink>
      </EarlierLetters>
    </LettersFrame>
  );
}
