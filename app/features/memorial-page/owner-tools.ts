export { RecoveryCard } from '~/features/accounts/guests/recovery-card';
export { EmptyPartsHint } from './life/empty-parts-hint';
export { OwnerBar } from './owner-bar';
export { shareNote } from './share-note';
