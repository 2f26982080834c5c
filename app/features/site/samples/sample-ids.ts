import { href } from 'react-router';

export const sampleIds = ['sample-bella', 'sample-max', 'sample-buddy'] as const;

export type SampleId = (typeof sampleIds)[number];

export function isSampleId(value: unknown): value is SampleId {
  return sampleIds.includes(value as SampleId);
}

export function samplePath(id: SampleId): string {
  return href('/sample-memorial/:id', { id });
}
