import type { Notice } from '~/lib/notice';

export const welcomeBack: Notice = { title: 'Welcome back!', description: "You've successfully signed in" };

export const accountCreated: Notice = {
  title: 'Account created',
  description: 'Your account has been created successfully',
};

export const checkYourEmail: Notice = {
  title: 'Check your email',
  description: "If your email exists in our system, you'll receive a password reset link",
};

export const passwordUpdated: Notice = {
  title: 'Password updated',
  description: 'You are signed in here, and signed out on your other devices.',
};

export const passwordUpdatedSignedOut: Notice = {
  title: 'Please sign in',
  description: 'Your password was updated, but we could not sign you in.',
  tone: 'error',
};

export const invalidResetLink: Notice = {
  title: 'Invalid request',
  description:
    'Please use the reset password link sent to your email. If it has been used already, choose “Forgot password?” for another.',
  tone: 'error',
};

export const expiredResetLink: Notice = {
  title: 'That link has expired',
  description: 'A reset link works for one hour. We can send you another.',
  tone: 'error',
};

export const logOutFailed: Notice = {
  title: 'Error',
  description: 'Failed to log out. Please try again.',
  tone: 'error',
};

export const signUpClosed = 'This site is not taking new accounts or guests just now.';
