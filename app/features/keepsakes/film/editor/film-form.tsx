import { t } from '@lingui/core/macro';
import type { ComponentProps, ReactNode } from 'react';
import { useFetcher, type FetcherWithComponents } from 'react-router';
import { FieldError } from '~/ui/field';
import type { FilmEditorView, FilmPart, FilmReply } from './film-editor-view';

export interface PartProps {
  view: FilmEditorView;
  /** The answer to a form that was sent without scripts. */
  sent: FilmReply | undefined;
}

export interface PartSender {
  fetcher: FetcherWithComponents<FilmReply>;
  reply: FilmReply | undefined;
  isBusy: boolean;
  /** Where its forms are posted, which is also what is shown afterwards without scripts. */
  action: string;
  fields: Record<string, string>;
}

/** Sends one part's forms without a navigation, so that the page stays where it is. */
export function usePartSender({ view, sent }: PartProps, part: FilmPart, action: string): PartSender {
  const fetcher = useFetcher<FilmReply>();
  return {
    fetcher,
    reply: fetcher.data ?? (sent?.part === part ? sent : undefined),
    isBusy: fetcher.state !== 'idle',
    action,
    fields: { part, format: view.storyboard.format },
  };
}

type FormProps = Pick<ComponentProps<'form'>, 'id' | 'ref' | 'className' | 'children' | 'onSubmit'> & {
  sender: PartSender;
  fields?: Record<string, string>;
};

export function FilmForm({ sender, fields, children, ...form }: FormProps): ReactNode {
  return (
    <sender.fetcher.Form method="post" action={sender.action} {...form}>
      {Object.entries({ ...sender.fields, ...fields }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </sender.fetcher.Form>
  );
}

/** What became of the last change. `children` is shown while there is nothing to say. */
export function ReplyNote({ sender, children }: { sender: PartSender; children?: string }): ReactNode {
  const { reply, isBusy } = sender;
  const problem = isBusy ? undefined : reply?.problem;
  const status = isBusy ? t`Saving...` : (reply?.done ?? children);
  return (
    <div className="min-w-0 flex-1">
      <p role="status" className="text-sm text-soft">
        {!problem && <span key={status}>{status}</span>}
      </p>
      {problem && <FieldError>{problem}</FieldError>}
    </div>
  );
}

export function UndoButton({ sender }: { sender: PartSender }): ReactNode {
  const undo = sender.isBusy ? undefined : sender.reply?.undo;
  return (
    undo && (
      <FilmForm sender={sender} fields={undo}>
        <button className="button-quiet">{t`Undo`}</button>
      </FilmForm>
    )
  );
}
