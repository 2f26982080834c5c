import { select, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { FoldedWall, LettersOffer } from '~/features/journal/letters/letters-offer';
import { AlbumSection, hasPicturesToShow } from '~/features/media/album/album-section';
import { AudioSection } from '~/features/media/recording/players/audio-section';
import { answersTitle } from '~/features/memorials/life/prompt-wording';
import type { Pet } from '~/features/memorials/memorial';
import { SectionInvitation, type SectionEdit } from '~/features/memorials/section-heading';
import { countWaiting } from '~/features/tributes/memories/memory';
import { hasButtons } from '~/features/tributes/memories/memory-cards';
import TributeWall from '~/features/tributes/memories/tribute-wall.island';
import WallWithButtons from '~/features/tributes/memories/wall-with-buttons.island';
import { wallWords } from '~/features/tributes/memories/wall-words';
import type { TributeFailure } from '~/features/tributes/tribute-reply';
import { Island } from '~/ui/island';
import { RefreshablePart } from '~/ui/refreshable-part';
import { BeforeIForget } from './life/before-i-forget';
import { FavoriteThings } from './life/favorite-things';
import { Story } from './life/story';
import { lightsOrLove } from './lights-or-love';
import { tributePageOf, type MemorialView } from './memorial-view';
import type { SectionEdits } from './owner/section-edits';
import type { PageSection } from './page-section';
import { LeftOutNote } from './timeline/left-out-note';
import { TimelineSection } from './timeline/timeline-section';

function wording({
  name: petName,
  gender,
  phase,
}: Pet): Record<'storyLink' | 'addFavorites' | 'addMilestones', string> {
  return phase === 'living'
    ? {
        storyLink: t({
          message: 'About',
          context: 'the pet’s life story',
          comment: 'A short link to a section of the pet’s page',
        }),
        addFavorites: select(gender, { other: `Add the things that ${petName} loves` }),
        addMilestones: t`Add the days that matter`,
      }
    : {
        storyLink: t({
          message: 'Story',
          context: 'the pet’s life story',
          comment: 'A short link to a section of the pet’s page',
        }),
        addFavorites: select(gender, { other: `Add the things that ${petName} loved` }),
        addMilestones: t`Add the days that mattered`,
      };
}

/** The sections below the opening, in order. An empty one is nothing to a visitor, and an invitation to an owner. */
export function pageSections(
  view: MemorialView,
  edits: SectionEdits | undefined,
  wallFailure: TributeFailure | undefined,
  film: PageSection | undefined,
): PageSection[] {
  const { pet, life, shows } = view;
  const remembered = written('before-i-forget', life.remembered.length > 0 && answersTitle(pet.phase), {
    content: (
      <BeforeIForget phase={pet.phase} remembered={life.remembered} edit={edits?.['before-i-forget']} />
    ),
    edit: edits?.['before-i-forget'],
    invitation: t`Note the little things`,
  });

  return [
    // With no tribute, "Before I Forget" moves up to take its place.
    !pet.tribute && remembered,
    written('story', life.story !== '' && wording(pet).storyLink, {
      content: <Story story={life.story} petName={pet.name} edit={edits?.story} />,
      edit: edits?.story,
      invitation: t`Tell the story of ${{ petName: pet.name }}`,
    }),
    photos(view),
    ...(film ? [film] : []),
    audio(view, edits),
    shows.timeline && timeline(view, edits),
    shows.favorites &&
      written('favorites', Object.values(life.favorites).some(Boolean) && t`Favorites`, {
        content: <FavoriteThings favorites={life.favorites} edit={edits?.favorites} />,
        edit: edits?.favorites,
        invitation: wording(pet).addFavorites,
      }),
    pet.tribute !== '' && remembered,
    lightsOrLove(view),
    view.owned?.privacy === 'private' && letters(view),
    shows.tributes && !view.isAtDesk && foldIfUnused(wall(view, edits, wallFailure), view, wallFailure),
  ].filter((section) => section !== false);
}

function written(
  anchor: string,
  label: string | false,
  { content, edit, invitation }: { content: ReactNode; edit: SectionEdit | undefined; invitation: string },
): PageSection {
  const invite = edit && (
    <SectionInvitation id={anchor} path={edit.path}>
      {invitation}
    </SectionInvitation>
  );
  return { anchor, label, content: label ? content : invite };
}

function photos({ id, pet, album, albumLink, can, mediaRemovals, owned }: MemorialView): PageSection {
  return {
    anchor: 'photos',
    label: hasPicturesToShow(album) && t`Photos`,
    content: (
      <RefreshablePart name="photos" contentKey={mediaRemovals}>
        <AlbumSection
          memorialId={id}
          petName={pet.name}
          part={album}
          link={albumLink}
          canReport={Boolean(can.report)}
          canChoose={owned !== null}
        />
      </RefreshablePart>
    ),
  };
}

function audio(view: MemorialView, edits: SectionEdits | undefined): PageSection {
  return {
    anchor: 'audio',
    label: view.audio.length > 0 && t`Audio`,
    // Keyed by its own sounds, so that a picture's removal does not stop one that is playing.
    content: (
      <RefreshablePart name="audio" contentKey={view.audio.map(({ id }) => id).join()}>
        <AudioSection audio={view.audio} edit={edits?.audio} />
      </RefreshablePart>
    ),
  };
}

function timeline(view: MemorialView, edits: SectionEdits | undefined): PageSection {
  const { id, pet, life, can, leftOutOfTimeline } = view;
  const { content, ...section } = written('timeline', life.timeline.length > 0 && t`Timeline`, {
    content: (
      <TimelineSection
        entries={life.timeline}
        petName={pet.name}
        canReport={can.report}
        edit={edits?.milestones}
      />
    ),
    edit: edits?.milestones,
    invitation: wording(pet).addMilestones,
  });
  return {
    ...section,
    content: (
      <RefreshablePart name="timeline" contentKey={view.mediaRemovals}>
        {content && (
          <div className="grid grid-cols-1">
            {content}
            {life.timeline.length > 0 && leftOutOfTimeline && (
              <LeftOutNote phase={pet.phase} memorialId={id} leftOut={leftOutOfTimeline} />
            )}
          </div>
        )}
      </RefreshablePart>
    ),
  };
}

function letters({ id, pet }: MemorialView): PageSection {
  return {
    anchor: 'letters',
    label: t({ message: 'Letters', comment: 'Written to the pet' }),
    content: <LettersOffer memorialId={id} pet={pet} />,
  };
}

/** A private page offers letters in the wall's place, so its wall is folded until there is something on it. */
function foldIfUnused(
  section: PageSection,
  view: MemorialView,
  failure: TributeFailure | undefined,
): PageSection {
  const isUsed =
    view.wall.memories.length > 0 ||
    view.wall.thanks !== undefined ||
    failure !== undefined ||
    view.opened?.way !== undefined;
  if (view.owned?.privacy !== 'private' || isUsed) return section;
  return { ...section, label: false, content: <FoldedWall>{section.content}</FoldedWall> };
}

function wall(
  view: MemorialView,
  edits: SectionEdits | undefined,
  failure: TributeFailure | undefined,
): PageSection {
  const { can } = view;
  const words = wallWords(view.pet);
  const Wall = hasButtons(can, view.wall.memories) ? WallWithButtons : TributeWall;
  return {
    anchor: 'wall',
    label: (can.write || view.wall.memories.length > 0 || view.wall.thanks !== undefined) && words.list,
    content: (
      <Island when="idle">
        <Wall
          {...{ words, can, failure }}
          page={tributePageOf(view)}
          wall={view.wall}
          opened={view.opened ?? {}}
          namesWaiting={countWaiting(view.dedications)}
          edit={edits?.wall}
        />
      </Island>
    ),
  };
}
