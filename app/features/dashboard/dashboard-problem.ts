/** Why a form on the dashboard changed nothing. */
export interface DashboardProblem {
  memorialId: string;
  message: string;
}
