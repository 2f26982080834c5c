import { createContext } from 'react';

/** Set only on the server, where it marks the inline scripts that the content security policy allows. */
export const ScriptMark = createContext<string | undefined>(undefined);
