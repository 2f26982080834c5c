import { href } from 'react-router';

export const memorialSampleIds = ['sample-bella', 'sample-max', 'sample-buddy'] as const;

/** Never shown beside the memorials, where she would seem to have died. */
export const livingSampleId = 'sample-clementine';

export const sampleIds = [...memorialSampleIds, livingSampleId] as const;

export type SampleId = (typeof sampleIds)[number];

export function isSampleId(value: unknown): value is SampleId {
  return sampleIds.includes(value as SampleId);
}

export function samplePath(id: SampleId): string {
  return href('/sample-memorial/:id', { id });
}
