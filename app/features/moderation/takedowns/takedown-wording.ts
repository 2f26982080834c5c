import { select, t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';
import type { TargetNoun } from './moderation-target';

/** How an owner is told which thing was taken down. */
export function nameTakenDown(noun: TargetNoun, phase: Phase, petName: string): string {
  const thing = thingFor(noun, phase);
  return select(thing, {
    page: `${petName}’s page`,
    memorial: `${petName}’s memorial`,
    story: `A story on ${petName}’s page`,
    memory: `A memory on ${petName}’s page`,
    video: `A video on ${petName}’s page`,
    recording: `A recording on ${petName}’s page`,
    other: `A photo on ${petName}’s page`,
  });
}

type News = Record<'subject' | 'news', string>;

/** The reason follows `news`. */
export function takenDownWording(noun: TargetNoun, phase: Phase, petName: string): News {
  const thing = thingFor(noun, phase);
  const news = select(thing, {
    page: `${petName}’s page has been taken down by the people who run this site.`,
    memorial: `${petName}’s memorial has been taken down by the people who run this site.`,
    story: `A story on ${petName}’s page has been taken down by the people who run this site.`,
    memory: `A memory on ${petName}’s page has been taken down by the people who run this site.`,
    video: `A video on ${petName}’s page has been taken down by the people who run this site.`,
    recording: `A recording on ${petName}’s page has been taken down by the people who run this site.`,
    other: `A photo on ${petName}’s page has been taken down by the people who run this site.`,
  });
  return {
    subject: select(thing, {
      page: `${petName}’s page was taken down`,
      memorial: `${petName}’s memorial was taken down`,
      story: `A story on ${petName}’s page was taken down`,
      memory: `A memory on ${petName}’s page was taken down`,
      video: `A video on ${petName}’s page was taken down`,
      recording: `A recording on ${petName}’s page was taken down`,
      other: `A photo on ${petName}’s page was taken down`,
    }),
    news: [
      t`We are sorry to bring this news.`,
      news,
      t({ message: 'They gave this reason:', comment: 'The people who run this site' }),
    ].join(' '),
  };
}

export function putBackWording(noun: TargetNoun, phase: Phase, petName: string): News {
  const thing = thingFor(noun, phase);
  const news = select(thing, {
    page: `${petName}’s page has been put back as it was.`,
    memorial: `${petName}’s memorial has been put back as it was.`,
    story: `A story on ${petName}’s page has been put back as it was.`,
    memory: `A memory on ${petName}’s page has been put back as it was.`,
    video: `A video on ${petName}’s page has been put back as it was.`,
    recording: `A recording on ${petName}’s page has been put back as it was.`,
    other: `A photo on ${petName}’s page has been put back as it was.`,
  });
  return {
    subject: select(thing, {
      page: `${petName}’s page is back`,
      memorial: `${petName}’s memorial is back`,
      story: `A story on ${petName}’s page is back`,
      memory: `A memory on ${petName}’s page is back`,
      video: `A video on ${petName}’s page is back`,
      recording: `A recording on ${petName}’s page is back`,
      other: `A photo on ${petName}’s page is back`,
    }),
    news: [news, t`We are sorry for the trouble.`].join(' '),
  };
}

function thingFor(noun: TargetNoun, phase: Phase): TargetNoun | 'page' | 'story' {
  if (phase === 'living' && noun === 'memorial') return 'page';
  return phase === 'living' && noun === 'memory' ? 'story' : noun;
}
