import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SceneStrip } from '~/features/memorials/scene-strip';
import { Alert } from '~/ui/alert';
import { RefreshablePart } from '~/ui/refreshable-part';
import { GentleSwitch } from '../gentle-mode/gentle-switch';
import { AddToAlbum } from './add-to-album-panel';
import type { AlbumReply, AlbumView } from './album';
import { AlbumGrid } from './album-grid';
import { AlbumHeader } from './album-header';
import { AlbumPager } from './album-pager';
import { ChoosePhotos } from './choosing/choose-photos';
import { ArrangeAlbum } from './editing/arrange-album';
import { ItemEditor } from './editing/item-editor';
import { UndoRemoval } from './editing/undo-removal';
import { useAlbumChange, type AlbumChange } from './editing/use-album-change';
import { OwnAdditionList, SignAdditions } from './own-additions/own-additions';
import { SoundList } from './sound-list';

interface Props {
  view: AlbumView;
  /** The action's result when a form was submitted without scripts. */
  reply: AlbumReply | undefined;
}

/** What adds to the album stays mounted in every view, so that an upload or a recording carries on. */
export function AlbumPage({ view, reply }: Props): ReactNode {
  const { part, owned } = view;
  const change = useAlbumChange();
  const editing = owned?.editing;
  const choosing = part.total > 0 && !editing && owned?.choosing;
  const arranging = Boolean(owned?.arranging) && part.total > 0;
  const isBrowsing = !editing && !choosing && !arranging;
  // A change can fail after the owner has left the view that would show its error.
  const viewShowsProblem = editing ? change.data?.item === editing.item.id : arranging;

  const album = (
    <>
      {part.total > 0 && !choosing && view.pagePhase === 'memorial' && (
        <GentleSwitch className="justify-self-center sm:max-w-none" />
      )}
      {change.data?.problem && !viewShowsProblem && (
        <Alert title={t`Your last change was not saved`} scrollFor={change.data}>
          {change.data.problem}
        </Alert>
      )}
      {choosing ? (
        <ChoosePhotos view={view} items={owned.items} {...choosing} problem={reply?.problem} />
      ) : (
        <Contents {...{ view, reply, change, arranging }} />
      )}
    </>
  );

  return (
    <>
      {!choosing && <SceneStrip theme={view.pageTheme} />}
      <div className="page grid grid-cols-1 gap-4">
        <RefreshablePart name="header" contentKey={view.mediaRemovals}>
          {!choosing && <AlbumHeader view={view} arranging={arranging} />}
        </RefreshablePart>
        {view.own && view.canAdd && <SignAdditions memorialId={view.memorialId} own={view.own} />}
        {view.canAdd ? (
          <AddToAlbum view={view} collapsed={!isBrowsing}>
            {album}
          </AddToAlbum>
        ) : (
          album
        )}
        {view.own && <OwnAdditionList memorialId={view.memorialId} own={view.own} />}
        {!choosing && <UndoRemoval change={change} />}
      </div>
    </>
  );
}

function Contents({
  view,
  reply,
  change,
  arranging,
}: Props & { change: AlbumChange; arranging: boolean }): ReactNode {
  const { memorialId, petName, part, owned, canReport } = view;
  if (owned?.editing) {
    return (
      <ItemEditor
        key={owned.editing.item.id}
        {...owned.editing}
        memorialId={memorialId}
        theme={view.pageTheme}
        total={part.total}
        isCover={owned.editing.item.id === owned.coverId}
        change={change}
        noScriptReply={reply}
      />
    );
  }
  return (
    <>
      {owned && arranging ? (
        <ArrangeAlbum owned={owned} part={part} change={change} problem={reply?.problem} />
      ) : (
        <RefreshablePart name="photos" contentKey={view.mediaRemovals}>
          <AlbumGrid {...{ memorialId, petName, part, canReport }} />
        </RefreshablePart>
      )}
      <AlbumPager part={part} mode={arranging ? 'arrange' : undefined} />
      {owned && <SoundList sounds={owned.sounds} />}
    </>
  );
}
