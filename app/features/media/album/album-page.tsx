import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { sceneUrl } from '~/features/memorials/memorial';
import { plural } from '~/lib/text';
import { Alert } from '~/ui/alert';
import { Icon } from '~/ui/icon';
import { Island } from '~/ui/island';
import { GentleSwitch } from '../gentle-mode/gentle-switch';
import SlideshowButton from '../viewer/slideshow-button.island';
import { AddToAlbum } from './add-to-album-panel';
import { arrangeQueryString, type AlbumSlice, type AlbumReply, type AlbumView } from './album';
import { AlbumGrid } from './album-grid';
import { AlbumPager } from './album-pager';
import { ArrangeAlbum } from './editing/arrange-album';
import { ItemEditor } from './editing/item-editor';
import { UndoRemoval } from './editing/undo-removal';
import { useAlbumChange } from './editing/use-album-change';
import { SoundList } from './sound-list';

/** `reply` is the action's result when a form was submitted without scripts. */
export function AlbumPage({ view, reply }: { view: AlbumView; reply: AlbumReply | undefined }): ReactNode {
  const { memorialId, petName, part, owned } = view;
  const change = useAlbumChange();
  const editing = owned?.editing;
  const arranging = owned?.arranging && part.total > 0;
  // A change can fail after the owner has left the view that would show its error.
  const viewShowsProblem = editing ? change.data?.item === editing.item.id : arranging;

  return (
    <>
      <img
        src={sceneUrl(view.pageTheme)}
        alt=""
        width={1600}
        height={420}
        className="h-28 w-full object-cover object-bottom sm:h-[max(11rem,15vw)]"
      />
      <div className="page grid grid-cols-1 gap-8">
        <div className="grid grid-cols-1 justify-items-center gap-1 text-center">
          <Link to={view.viewPath} className="button-quiet">
            <Icon name="left" />
            Back to the memorial
          </Link>
          <h1 className="title written">{`${petName}’s album`}</h1>
          <p key={part.total} className="text-soft">
            {contentsOf(part)}
          </p>
          {!editing && part.total > 0 && (
            <div className="mt-4 button-row">
              {!arranging && (
                <Island key={view.mediaRemovals} when="visible">
                  <SlideshowButton memorialId={memorialId} petName={petName} part={part} />
                </Island>
              )}
              {owned && (
                <Link
                  to={arranging ? '?page=1' : arrangeQueryString(part.start)}
                  preventScrollReset
                  className={arranging ? 'button' : 'button-outline'}
                >
                  <Icon name={arranging ? 'check' : 'pencil'} />
                  {arranging ? 'Done' : 'Edit album'}
                </Link>
              )}
            </div>
          )}
          {part.total > 0 && <GentleSwitch className="mt-2" />}
        </div>
        {view.canAdd && <AddToAlbum view={view} collapsed={Boolean(editing ?? arranging)} />}
        {change.data?.problem && !viewShowsProblem && (
          <Alert title="Your last change was not saved" scrollFor={change.data}>
            {change.data.problem}
          </Alert>
        )}
        {editing ? (
          <ItemEditor
            key={editing.item.id}
            {...editing}
            total={part.total}
            isCover={editing.item.id === owned.coverId}
            change={change}
            noScriptReply={reply}
          />
        ) : (
          <>
            {arranging ? (
              <ArrangeAlbum owned={owned} part={part} change={change} problem={reply?.problem} />
            ) : (
              <AlbumGrid
                key={view.mediaRemovals}
                memorialId={memorialId}
                petName={petName}
                part={part}
                canReport={view.canReport}
              />
            )}
            <AlbumPager part={part} arranging={Boolean(arranging)} />
            {owned && <SoundList sounds={owned.sounds} />}
          </>
        )}
        <UndoRemoval change={change} />
      </div>
    </>
  );
}

function contentsOf({ total, stills }: AlbumSlice): string {
  const counts = [stills && plural(stills, 'photo'), total > stills && plural(total - stills, 'video')];
  return counts.filter(Boolean).join(' and ') || 'There are no photos here yet.';
}
