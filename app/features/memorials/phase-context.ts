import { createContext } from 'react';
import type { Phase } from './memorial';

/** The route's `pagePhase`, for controls that many screens share. It does not reach an island. */
export const PhaseContext = createContext<Phase>('memorial');
