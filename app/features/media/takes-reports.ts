import { createContext } from 'react';

/** Whether the pictures below this point can be reported. Those of a private page cannot. */
export const TakesReports = createContext(false);
