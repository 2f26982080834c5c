// For secrets other than an account's own password, such as the password on a page.
export { hashPassword, verifyPassword } from 'better-auth/crypto';
