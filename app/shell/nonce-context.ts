import { createContext } from 'react';

/**
 * The placeholder nonce for inline scripts that the content security policy allows. Set only on the server.
 */
export const NonceContext = createContext<string | undefined>(undefined);
