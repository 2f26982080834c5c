export const sampleIds = ['sample-bella', 'sample-max', 'sample-buddy'] as const;

export type SampleId = (typeof sampleIds)[number];

export function isSampleId(value: unknown): value is SampleId {
  return sampleIds.includes(value as SampleId);
}

export function samplePath(id: SampleId): string {
  return `/sample-memorial/${id}`;
}
