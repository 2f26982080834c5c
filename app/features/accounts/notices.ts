import { t } from '@lingui/core/macro';
import type { Notice } from '~/lib/notice';

export function welcomeBack(): Notice {
  return { title: t`Welcome back!`, description: t`You've successfully signed in` };
}

export function accountCreated(): Notice {
  return {
    title: t`Account created`,
    description: t`Your account has been created successfully`,
  };
}

export function checkYourEmail(): Notice {
  return {
    title: t`Check your email`,
    description: t`If your email exists in our system, you'll receive a password reset link`,
  };
}

export function passwordUpdated(): Notice {
  return {
    title: t`Password updated`,
    description: t`You are signed in here, and signed out on your other devices.`,
  };
}

export function passwordUpdatedSignedOut(): Notice {
  return {
    title: t`Please sign in`,
    description: t`Your password was updated, but we could not sign you in.`,
    tone: 'error',
  };
}

export function invalidResetLink(): Notice {
  return {
    title: t`Invalid request`,
    description: t`Please use the reset password link sent to your email. If it has been used already, choose “Forgot password?” for another.`,
    tone: 'error',
  };
}

export function expiredResetLink(): Notice {
  return {
    title: t`That link has expired`,
    description: t`A reset link works for one hour. We can send you another.`,
    tone: 'error',
  };
}

export function logOutFailed(): Notice {
  return {
    title: t`Error`,
    description: t`Failed to log out. Please try again.`,
    tone: 'error',
  };
}

export function signUpClosed(): string {
  return t`This site is not taking new accounts or guests just now.`;
}
