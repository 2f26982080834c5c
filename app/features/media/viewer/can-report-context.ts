import { createContext } from 'react';

/** Whether the pictures inside this provider can be reported. Those on a private page cannot. */
export const CanReportContext = createContext(false);
