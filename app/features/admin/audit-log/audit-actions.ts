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
  'approve-practice': 'Approved the practice',
  'withdraw-approval': 'Withdrew approval of the practice',
  'suspend-practice': 'Suspended the practice',
  'unsuspend-practice': 'Lifted the suspension of the practice',
  retry: 'Retried',
  discard: 'Discarded',
};

export type AuditAction = keyof typeof auditActionLabels;
