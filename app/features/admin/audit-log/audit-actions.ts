/** These keys are stored in the `deed` column of `operator_log`, so they must never be renamed. */
export const auditActionLabels = {
  link: 'Made an operator link',
  join: 'Became an operator',
  remove: 'Removed the operator',
  dismiss: 'Dismissed reports on',
  'take-down': 'Took down',
  reinstate: 'Reinstated',
  suspend: 'Suspended',
  unsuspend: 'Unsuspended',
  retry: 'Retried',
  discard: 'Discarded',
};

export type AuditAction = keyof typeof auditActionLabels;
