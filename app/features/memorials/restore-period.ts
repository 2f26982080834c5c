export const restoreDays = 30;
